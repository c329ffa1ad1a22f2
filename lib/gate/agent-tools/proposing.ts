import { openRecord } from '@/lib/delegation/advance';
import { goesBy } from '@/lib/delegation/agent-names';
import { isBinding } from '@/lib/delegation/authority';
import { describeLoss } from '@/lib/delegation/loss';
import { type Ask, envelopeOf, finerTermsOf } from '@/lib/delegation/proposal';
import { agentTarget } from '@/lib/delegation/target';
import type { Parts } from '@/lib/gate/parts';
import type { ToolOutput } from '@/lib/messages/agent-tools';
import type { PanelRequest } from '@/lib/messages/panel';
import { isGrave, type Outlook, type Proposal } from '@/lib/messages/proposal';
import type { Approver } from '@/lib/receipts/receipt';
import type { Caller } from './caller';
import { effectsOf, envelopesOver } from './outlook';

export const newDelegationId = (): string => `dlg-${crypto.randomUUID().slice(0, 8)}`;

async function outlookOf(
  { standing, delegations }: Parts,
  { agent, ask, envelope }: Pick<Proposal, 'agent' | 'ask' | 'envelope'>,
): Promise<Outlook> {
  const effects = await effectsOf(standing, ask, envelope);
  // Two delegations would each refuse what only the other permits.
  const held = delegations.all().filter((each) => isBinding(each) && goesBy(each.target.name, agent));
  return { effects, replaces: held.map(({ id }) => id) };
}

export async function propose(
  { parts, name, canAnswer }: Caller,
  ask: Ask,
): Promise<ToolOutput<'propose_delegation'>> {
  const { standing, proposals, run } = parts;
  if (standing.stopped) throw new Error('The owner has switched Stop on. Propose nothing until it is off.');
  if (!(await canAnswer()))
    throw new Error(
      'Nobody can answer: the browser is headless and has no side panel open. Work within get_limits.',
    );
  const createdAt = Date.now();
  const draft = { agent: name, ask, envelope: envelopeOf(ask, newDelegationId(), name, createdAt) };
  const trial = await openRecord([], draft.envelope, agentTarget(name), createdAt);
  if (!trial.ok) throw new Error(trial.reason);
  const loss = trial.record.loss.rendered;
  if (loss && loss.decision !== 'allow') throw new Error(describeLoss(loss));
  run.begin();
  const { id, envelope, outlook } = await proposals.add({
    ...draft,
    version: 1,
    outlook: await outlookOf(parts, draft),
    state: 'waiting',
    createdAt,
    expiresAt: createdAt + standing.settings.ticketSeconds * 1000,
    note: null,
  });
  const next = `The owner has one card for it. Call wait_for_owner with the id ${id}.`;
  return { id, sites: envelope.authority.targets, ...outlook, next };
}

function waiting({ proposals }: Parts, id: string): Proposal {
  proposals.sweep();
  const proposal = proposals.get(id);
  if (proposal?.state !== 'waiting') throw new Error(`${id} is no longer waiting.`);
  return proposal;
}

/** Throws, and redraws the card, if approving would now do other than it showed. */
async function requireAsShown(parts: Parts, id: string, shown: Outlook): Promise<Proposal> {
  const outlook = await outlookOf(parts, waiting(parts, id));
  const proposal = waiting(parts, id);
  if (JSON.stringify(outlook) === JSON.stringify(shown)) return proposal;
  parts.ledger.note(parts.proposals.put({ ...proposal, outlook }));
  throw new Error(`Things have changed since ${id} was shown. Read it again.`);
}

export async function approveProposal(
  parts: Parts,
  { id, shown, note, proofs }: PanelRequest<'approveProposal'>,
): Promise<void> {
  const { standing, stepUp, delegations, proposals, ledger } = parts;
  const proposal = await requireAsShown(parts, id, shown);
  const { agent, ask, envelope } = proposal;
  const grave = isGrave(proposal);
  const passkeyOnly = grave && envelopesOver(standing, envelope).some((each) => each.envelope.passkey_only);
  const subject = {
    id: `proposal ${id}`,
    text: `Give ${agent} the delegation that it proposed in ${id}`,
    terms: { agent, ask, shown },
  };
  // The card asks twice for grave terms where there is no proof to give.
  const recorded = (approver: Approver): Approver =>
    grave && approver.method === 'click' ? { ...approver, method: 'confirmation' } : approver;
  await stepUp.whenProved(subject, proofs, { passkeyOnly }, async (approvers) => {
    await requireAsShown(parts, id, shown);
    const terms = envelopeOf(ask, envelope.id, agent, Date.now());
    await delegations.adopt(
      terms,
      finerTermsOf(ask),
      agentTarget(agent),
      shown.replaces,
      approvers.map(recorded),
    );
    // A denial that came while that was being written wins.
    if (proposals.get(id)?.state === 'denied') await delegations.act(envelope.id, { type: 'revoke' });
    else await ledger.insist(proposals.end(proposal, 'approved', note || null));
  });
}

export async function denyProposal(parts: Parts, { id, note }: PanelRequest<'denyProposal'>): Promise<void> {
  await parts.ledger.insist(parts.proposals.end(waiting(parts, id), 'denied', note || null));
}
