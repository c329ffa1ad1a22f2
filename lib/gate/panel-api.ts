import { type Browser, browser } from 'wxt/browser';
import { enrol, passkeyChallenge, removeCredential } from '@/lib/approvals/step-up/enrolment';
import { ProofNeeded } from '@/lib/approvals/step-up/step-up';
import { messageOf } from '@/lib/messages/errors';
import { EXTENSION_ORIGIN, PANEL_URL } from '@/lib/messages/extension-id';
import {
  PANEL_REQUESTS,
  PanelMessage,
  type PanelReply,
  type PanelRequest,
  type PanelRequestName,
  type PanelResponse,
} from '@/lib/messages/panel';
import { approveProposal, denyProposal } from './agent-tools/proposing';
import { approve, approveGroup, deny, forgetShape } from './answers';
import { meters, previewChange, proposal } from './envelope-api';
import type { Everyday } from './everyday/everyday';
import { dismissNotice, startGuarding, stopGuarding } from './everyday/guard-api';
import type { LauncherLink } from './launcher-link';
import { budgetsInUse, pruneReceipts, type Reload, restoreBackup } from './ledger-api';
import type { Parts } from './parts';
import { authorise, importPack, saveChatSite } from './widening';
import { fetchManifest } from './site-manifest';

type Handlers = {
  [N in PanelRequestName]: (request: PanelRequest<N>) => Promise<PanelReply<N> | void> | PanelReply<N> | void;
};

/** The panel's page can also be opened in a tab, where an agent could click. Then the sender has a `tab`. */
export function isSidePanel({ tab, origin, url }: Browser.runtime.MessageSender = {}): boolean {
  return tab === undefined && origin === EXTENSION_ORIGIN && url?.split('#')[0] === PANEL_URL;
}

/** What the worker has besides the gate's parts. */
interface Worker {
  link: LauncherLink;
  reload: Reload;
  /** Throws in a sealed browser. */
  everyday: () => Everyday;
}

function handlers(parts: Parts, { link, reload, everyday }: Worker): Handlers {
  const { standing, driving, denials, run, ledger } = parts;
  return {
    approve: (request) => approve(parts, request),
    approveGroup: (request) => approveGroup(parts, request),
    authorise: (request) => authorise(parts, request),
    revokeGrant: ({ id }) => standing.grants.revoke(id).finally(standing.onChange),
    forgetShape: ({ shape }) => forgetShape(parts, shape),
    deny: (request) => deny(parts, request),
    passkeyChallenge: () => passkeyChallenge(parts),
    enrol: (request) => enrol(parts, request),
    removeCredential: (request) => removeCredential(parts, request),
    liftDenial: ({ ticket }) => denials.lift(ticket),
    setStopped: ({ stopped }) => standing.setStopped(stopped),
    setDriving: (request) =>
      request.driving
        ? driving.start(request.tabId, parts.book.all())
        : driving.end(({ tabId }) => tabId === request.tabId),
    startGuarding: ({ scope }) => startGuarding(parts, everyday(), scope),
    stopGuarding: (request) => stopGuarding(parts, everyday(), request),
    guardAgain: () => everyday().guard.rearm(),
    dismissNotice: (request) => dismissNotice(everyday(), request),
    endRun: () => run.end('The owner ended the run'),
    saveSettings: (changes) => standing.saveSettings(changes),
    importPack: (request) => importPack(parts, request),
    removePack: ({ name }) => standing.setPack(name, null),
    previewEnvelopes: ({ edits }) => previewChange(parts, edits),
    saveEnvelopes: ({ edits, digest, proofs }) => parts.envelopes.save(edits, digest, proofs),
    discardWaitingEnvelopes: () => parts.envelopes.discardWaiting(),
    proposeEnvelope: ({ id }) => proposal(parts, id),
    meters: (of) => meters(parts, of),
    fetchManifest: ({ tabId, origin }) => fetchManifest(tabId, origin),
    openDelegation: async ({ envelope, target }) => {
      const outcome = await parts.delegations.open(envelope, target);
      if (!outcome.ok) throw new Error(outcome.reason);
    },
    offerDelegation: (offer) => parts.delegations.offer(offer),
    advanceDelegation: ({ id, event, proofs }) => parts.delegations.act(id, event, proofs),
    delegationBudget: ({ id }) => parts.delegations.budget(id),
    recogniseAgent: ({ id, proofs }) => parts.delegations.recognise(id, proofs),
    approveProposal: (request) => approveProposal(parts, request),
    denyProposal: (request) => denyProposal(parts, request),
    chatTabs: () => parts.chats.tabs(),
    sendToChat: async ({ id, destination }) => ({ copy: await parts.chats.start(id, destination) }),
    continueChat: async (request) => ({ copy: await parts.chats.send(request.id, request.with) }),
    attachEnvelope: ({ ticket }) => parts.chats.attach(ticket),
    saveChatSite: (request) => saveChatSite(parts, request),
    removeChatSite: ({ id }) => standing.setChatSite(id, null),
    startPractice: () => link.command({ type: 'practice' }),
    checkpoint: ({ narrowing }) => ledger.checkpoint(narrowing),
    restore: (request) => restoreBackup(parts, request, reload),
    prune: (request) => pruneReceipts(parts, request),
    budgetsInUse: () => budgetsInUse(parts),
  };
}

async function respond(message: unknown, ready: () => Promise<Handlers>): Promise<unknown> {
  const { name, data } = PanelMessage.parse(message);
  const handle = (await ready())[name] as (request: unknown) => unknown;
  return (await handle(PANEL_REQUESTS[name].send.parse(data))) ?? null;
}

export function servePanel(parts: () => Promise<Parts>, worker: Worker): void {
  const ready = async (): Promise<Handlers> => handlers(await parts(), worker);
  browser.runtime.onMessage.addListener((message, sender, send: (response: PanelResponse) => void) => {
    if (!isSidePanel(sender)) return send({ ok: false, error: 'Only the side panel can do this.' });
    respond(message, ready).then(
      (reply) => send({ ok: true, reply }),
      (error: unknown) =>
        send({
          ok: false,
          error: messageOf(error),
          ...(error instanceof ProofNeeded && { demand: error.demand }),
        }),
    );
    return true;
  });
}
