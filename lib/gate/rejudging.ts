import { offerFor } from '@/lib/approvals/offers';
import { isWorthShowing } from '@/lib/messages/terms';
import type { Ticket } from '@/lib/messages/ticket';
import type { Verdict } from '@/lib/policy/verdict';
import { isCall } from './call';
import { intentOf } from './intent';
import type { Parts } from './parts';

/** Budgets fill and refill, and grants end, with no change of policy to say so. */
const REFRESH_MS = 2000;

/** What a card says of a verdict. */
function faceOf({
  decision,
  rung,
  cause,
  impact,
  rules,
  reasons,
  budgets,
  earlier,
  passkeyOnly,
}: Verdict): string {
  const meters = budgets.filter(isWorthShowing);
  return JSON.stringify([decision, rung, cause, impact.class, rules, reasons, meters, earlier, passkeyOnly]);
}

/** The ticket's verdict now. What the person has denied since it opened does not leave unasked. */
export function verdictOf({ standing, denials, chats }: Parts, ticket: Ticket): Verdict {
  const verdict = chats.tighten(
    standing.judge(ticket.action, ticket.chat?.own ? 'person' : ticket.agent),
    ticket.chat,
  );
  const denial = verdict.decision === 'allow' && ticket.action.kind === 'high' && denials.covering(ticket);
  if (!denial) return verdict;
  const reasons = [`The owner denied the same effect in ticket ${denial.ticket}.`];
  return { ...verdict, decision: 'approval_required', rung: 'confirm', rules: [], reasons };
}

/** A burst or a run of denials passes by itself. What it held must not then leave unseen, batch after batch. */
function onlyCalmed(shown: Verdict, now: Verdict): boolean {
  return shown.cause === 'impact' && (shown.rules.length === 0 || shown.impact.class > now.impact.class);
}

/** Refuses, releases or rewrites the ticket, as its verdict now has it. */
export function judgeTicket(
  parts: Parts,
  shown: Ticket,
  { action = shown.action, retried = false } = {},
): void {
  const { standing, book, desk } = parts;
  // A timer does not run while the computer sleeps.
  if (shown.expiresAt <= Date.now()) return desk.expire(shown);
  const verdict = verdictOf(parts, { ...shown, action });
  const ticket = { ...shown, action, verdict };
  if (verdict.decision === 'deny') return desk.refuse(ticket);
  if (ticket.state === 'approved') return;
  if (verdict.decision === 'allow') {
    const stays = !retried && action.kind === 'high' && onlyCalmed(shown.verdict, verdict);
    if (!stays) desk.allow(ticket, {}).catch(() => undefined);
    return;
  }

  // A proposal can go, and never comes later: it would move the cards below.
  const proposed = !!shown.offer?.evidence;
  const changed = action !== shown.action || faceOf(verdict) !== faceOf(shown.verdict);
  if (!changed && !proposed) return;
  const offer = offerFor(standing, ticket);
  const evidence = (offer?.evidence && shown.offer?.evidence) ?? null;
  if (changed || evidence === null) book.update({ ...ticket, offer: offer && { evidence } });
}

export function judgeAgain(parts: Parts): void {
  parts.standing.grants.sweep(parts.standing.history, Date.now());
  parts.proposals.sweep();
  for (const ticket of parts.book.all()) judgeTicket(parts, ticket);
}

let timers: ReturnType<typeof setInterval>[] = [];

/** Parts that a restore has replaced are left alone from then on. */
export function keepJudging(parts: Parts): void {
  timers.forEach(clearInterval);
  timers = [setInterval(() => judgeAgain(parts), REFRESH_MS), parts.chats.watch()];
}

/** After a shape was confirmed or forgotten. A ticket whose request is no longer at hand can only lose by it. */
export async function classifyAgain(parts: Parts, shape: string): Promise<void> {
  const { standing, book, desk } = parts;
  for (const { id, action: before } of book.all()) {
    if (before.shape !== shape) continue;
    const request = desk.requests.get(id);
    const forgotten = before.vouchedBy === 'confirmation' && !standing.shapes.get(shape);
    const action = request
      ? await standing.classify(isCall(request) ? request.intent : intentOf(request))
      : { ...before, vouchedBy: forgotten ? null : before.vouchedBy };
    const ticket = book.get(id);
    if (ticket?.state === 'waiting' && JSON.stringify(action) !== JSON.stringify(before))
      judgeTicket(parts, ticket, { action });
  }
}
