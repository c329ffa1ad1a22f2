import type { Action } from '@/lib/action/action';
import { identityOf } from '@/lib/action/identity';
import { previewOf } from '@/lib/action/preview';
import { isSameEffect } from '@/lib/approvals/denials';
import { MAX_OPEN_TICKETS } from '@/lib/approvals/ticket-book';
import type { PausedRequest } from '@/lib/messages/link';
import { sentEvent } from '@/lib/policy/history';
import type { Verdict } from '@/lib/policy/verdict';
import { type Case, decisionEntry, type Ruling } from '@/lib/receipts/entries';
import { type Attempt, attemptOf } from './attempt';
import { type Call, isCall } from './call';
import { missingFrom, standInFor } from './form-files';
import { intentOf, isNavigation, isSpeculative } from './intent';
import { identify, judge, type Judged, newActionId } from './judged';
import type { Parts } from './parts';
import { judgeTicket } from './rejudging';
import * as say from './wording';

const DRIVEN: Ruling = {
  decision: 'allow',
  cause: 'person',
  reasons: ['The owner was driving this tab.'],
  approvers: [{ method: 'driving', name: null }],
};
const DONE_BY_HAND = 'The owner has done it by hand. Do not send it again.';
const UNATTENDED: Ruling = {
  cause: 'unattended',
  reasons: ['It needs approval, and nobody can give it: the browser is headless and has no side panel open.'],
};
const OVERLOAD: Ruling = {
  cause: 'overload',
  reasons: [`It needs approval, and ${MAX_OPEN_TICKETS} requests are waiting already, which is the limit.`],
};

type Sight = Pick<Call, 'intent' | 'identity' | 'preview'>;

const isHarmless = ({ kind }: Action): boolean => kind === 'read' || kind === 'noise';

/** The way of one request or call: intent, action, verdict, and then sent, held or refused. */
export class Pipeline {
  constructor(
    private readonly parts: Parts,
    private readonly canAnswer: () => Promise<boolean>,
  ) {
    parts.holding.onRevived = (call) => void this.take(call);
  }

  async take(attempt: PausedRequest | Call): Promise<void> {
    try {
      await this.judge(attempt);
    } catch (error) {
      this.parts.holding.refuse(attempt, say.failed(error), 503);
    }
  }

  private async judge(arrived: PausedRequest | Call): Promise<void> {
    const { standing, run, driving, book, holding, ledger, chats } = this.parts;
    const driven = driving.covers(arrived.drivenAs);
    const request = isCall(arrived) ? arrived : await attemptOf(arrived, ledger);
    const seen = isCall(request) ? request : sightOf(request);
    const action = await standing.classify(seen.intent);
    const chat = await chats.examine({ ...request, intent: seen.intent, action, driven }, this.canAnswer);
    const byPerson = driven || chat?.turn.own === true;
    run.begin();

    const glance = standing.judge(action, byPerson ? 'person' : request.agent);
    // One that has become harmless since it was held must still close its ticket.
    if (!chat && isHarmless(action) && glance.rung === 'auto' && !book.hasApproved(action.shape))
      return this.pass(request, action, glance);
    // Nobody has asked for it yet. If the page is wanted after all, the browser requests it again.
    if (!isCall(request) && isSpeculative(request)) return holding.drop(request.requestId);

    const [identified, attended] = await Promise.all([
      seen.identity().then((same) => identify(this.parts, action, chat?.identity ?? same)),
      this.canAnswer(),
    ]);

    // Nothing is awaited from here until the budgets are reserved, so no two requests can spend the same.
    const judged = judge(this.parts, identified, { agent: request.agent, byPerson, chat: chat?.turn });
    return this.carryOut(request, seen, judged, { driven, attended });
  }

  /** The first line that applies settles the request. */
  private carryOut(
    request: Attempt,
    seen: Sight,
    judged: Judged,
    { driven, attended }: { driven: boolean; attended: boolean },
  ): Promise<void> | void {
    const { book, denials, desk, recent, covers } = this.parts;
    const { action, verdict, digest, chat } = judged;
    const allowed = verdict.decision === 'allow';
    // A retry that has become allowed spends its ticket, which would otherwise be released as well.
    const earlier = allowed ? book.withDigest(digest) : undefined;
    if (earlier) judgeTicket(this.parts, earlier, { retried: true });
    const ticket = book.withDigest(digest);
    const denial = allowed && action.kind !== 'high' ? undefined : denials.covering(judged);

    if (!driven && !ticket) recent.add(judged.actionId, action);
    if (ticket?.state === 'approved' && verdict.decision !== 'deny') return desk.spend(ticket, request);
    // Driving does not show a person what the page has made of a prompt, so a delegation's checks stay.
    const yields = verdict.cause !== 'stop' && !(chat && verdict.cause === 'delegation');
    if (driven && !allowed && yields) return this.sendForPerson(request, judged);
    if (verdict.decision === 'deny') return this.refuse(request, judged);
    if (ticket && !allowed && canCompare(request)) return desk.join(ticket, request);
    if (denial && !driven) {
      const reasons = [`The owner denied the same effect in ticket ${denial.ticket}.`];
      return this.refuse(request, judged, { cause: 'denial', reasons }, say.deniedBefore(denial));
    }
    const call = !driven && seen.intent.type === 'request' && covers.claim(request.tab, seen.intent, judged);
    if (call) return this.sendForCall(request, judged, call);
    if (allowed) return this.send(request, judged);
    if (!attended) return this.refuse(request, judged, UNATTENDED);
    if (book.isFull) return this.refuse(request, judged, OVERLOAD);
    desk.open(request, judged, seen.preview());
  }

  /** Reads and noise are counted, and get no receipt each. */
  private pass(request: Attempt, action: Action, verdict: Verdict): void {
    const { standing, ledger, run, holding } = this.parts;
    const id = newActionId();
    this.parts.recent.addRead(id, action);
    const event = standing.remember(sentEvent(id, action, verdict, standing.history, Date.now()));
    if (event) ledger.note({ history: [event] });
    run.countPassed();
    if (isCall(request)) request.release(action).catch(() => undefined);
    else holding.pass(request.requestId);
  }

  private async send(request: Attempt, judged: Judged): Promise<void> {
    const { standing, flights } = this.parts;
    const { actionId, action, verdict } = judged;
    const event = standing.remember(sentEvent(actionId, action, verdict, standing.history, Date.now()));
    await flights.send(request, judged, { receipts: [decisionEntry(judged)], history: [event] });
  }

  /** The tool call that it carries out has had the card, and the charge. */
  private async sendForCall(request: Attempt, judged: Judged, call: Case): Promise<void> {
    const { id, actionId, verdict } = call;
    const reasons = [`It carries out a tool call that was allowed: ${id ?? actionId}.`];
    const ruling: Ruling = { decision: 'allow', cause: id ? 'person' : verdict.cause, reasons };
    const part = { ...judged, id, verdict };
    await this.parts.flights.send(request, part, { receipts: [decisionEntry(part, ruling)] });
  }

  /** What the person does by hand is recorded, and is not charged to the agent's budgets. */
  private async sendForPerson(request: Attempt, judged: Judged): Promise<void> {
    const { book, desk, flights } = this.parts;
    // Approving the agent's attempt afterwards would do it twice.
    for (const ticket of book.all()) if (isSameEffect(ticket, judged)) desk.abandon(ticket, DONE_BY_HAND);
    const byHand = { ...judged, agent: null };
    await flights.send(request, byHand, { receipts: [decisionEntry(byHand, DRIVEN)] });
  }

  private refuse(request: Attempt, judged: Judged, ruling: Ruling = {}, words?: say.Notice): void {
    const { ledger, holding, notices } = this.parts;
    const receipt = decisionEntry(judged, { ...ruling, decision: 'deny' });
    const notice = words ?? say.refused(receipt.summary, receipt.reasons);
    ledger.note({ receipts: [receipt] });
    holding.refuse(request, notice);
    // On a waiting page too, where the tab's earlier notices would otherwise be drawn in its place.
    const next = !isCall(request) && isNavigation(request) ? request.url : undefined;
    notices.show(request.tab, judged.resource, notice, next);
  }
}

function sightOf(request: PausedRequest): Sight {
  const intent = intentOf(request);
  return {
    intent,
    identity: async () => `${standInFor(request)} ${await identityOf(intent)}`,
    preview: () => previewOf(intent),
  };
}

/** Two streams look alike whatever they carry, so neither is taken for a repeat of the other. */
function canCompare(request: Attempt): boolean {
  return isCall(request) || !request.body || missingFrom(request) !== 'all' || request.bodyHash !== null;
}
