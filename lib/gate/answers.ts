import type { Amount } from '@/lib/action/action';
import type { PanelRequest } from '@/lib/messages/panel';
import { groupOf, headlineOf, isOverBudget, type Terms } from '@/lib/messages/terms';
import type { Ticket } from '@/lib/messages/ticket';
import { currenciesToState, readAmount } from '@/lib/policy/typed';
import type { Verdict } from '@/lib/policy/verdict';
import { type Approver, BY_CLICK } from '@/lib/receipts/receipt';
import { demandOf } from './judged';
import type { Parts } from './parts';
import { classifyAgain, verdictOf } from './rejudging';
import { wideningsOf } from './widening';

function asksMore(now: Verdict, shown: Verdict): boolean {
  const newlyExhausted = now.budgets.some(
    ({ id, exhausted }) => exhausted && !shown.budgets.some((budget) => budget.id === id && budget.exhausted),
  );
  return (
    newlyExhausted ||
    demandOf(now) > demandOf(shown) ||
    (now.passkeyOnly && !shown.passkeyOnly) ||
    (now.earlier !== null && shown.earlier === null)
  );
}

function openTicket({ book, desk, ledger }: Parts, id: string): Ticket | undefined {
  const ticket = book.get(id);
  // A timer does not run while the computer sleeps.
  if (ticket && ticket.expiresAt <= Date.now()) desk.expire(ticket);
  // Its card can outlast a closed ticket if the disk failed then.
  else if (!ticket) ledger.note({ tickets: { [id]: null } });
  return book.get(id);
}

/** The ticket with the verdict that it has now, unless that asks more than the person has seen. */
function approvable(parts: Parts, answer: PanelRequest<'approve'>, seen?: Verdict): Ticket {
  const { ticket: id, digest, overBudget } = answer;
  const shown = openTicket(parts, id);
  if (shown?.state !== 'waiting') throw new Error(`${id} is no longer waiting for an answer.`);
  if (shown.digest !== digest) throw new Error(`${id} is not the request that its card showed.`);

  const ticket = { ...shown, verdict: verdictOf(parts, shown) };
  if (ticket.verdict.decision === 'deny') {
    parts.desk.refuse(ticket);
    throw new Error(`${id} can no longer be approved. ${ticket.verdict.reasons.join(' ')}`);
  }
  if (asksMore(ticket.verdict, seen ?? shown.verdict) || (isOverBudget(ticket) && !overBudget)) {
    if (ticket.verdict.decision !== 'allow') parts.book.update(ticket);
    throw new Error(`Things have changed since ${id} was shown. Read its card again.`);
  }
  return ticket;
}

function statedAmount({ id, verdict }: Ticket, { stated, correction }: Terms): Amount | undefined {
  const currencies = currenciesToState(verdict.budgets);
  if (currencies.length === 0 || correction) return undefined;
  if (!stated?.trim())
    throw new Error(`State the amount of ${id}, so that it can be counted against the budget.`);
  return readAmount(stated, currencies);
}

async function approversOf(
  { stepUp }: Parts,
  { id, digest, action, verdict }: Ticket,
  { proofs, confirmed, stated, raise, grant, correction }: PanelRequest<'approve'>,
  sentences: string[],
): Promise<Approver[]> {
  const text = [`${id}: ${headlineOf(action)}`, ...sentences].join('\n');
  const subject = { id: `${id} ${digest}`, text, terms: { stated, raise, grant, correction } };
  const need = { people: verdict.rung === 'two_person' ? 2 : 1, passkeyOnly: verdict.passkeyOnly } as const;
  const approvers = await stepUp.verify(subject, proofs, need);
  if (verdict.decision !== 'step_up_required' || approvers[0]?.method !== 'click') return approvers;
  if (!confirmed) throw new Error(`${id} needs a second confirmation.`);
  return [{ method: 'confirmation', name: null }];
}

/** Approving a request vouches for where the facts of its shape are. Resolves to the shapes that are new. */
async function confirmShapes({ standing: { shapes } }: Parts, tickets: Ticket[]): Promise<string[]> {
  const fresh = new Map(
    tickets.flatMap(({ action }) =>
      action.vouchedBy || shapes.get(action.shape) ? [] : [[action.shape, action]],
    ),
  );
  await Promise.all([...fresh.values()].map((action) => shapes.confirm(action, { type: 'approval' })));
  return [...fresh.keys()];
}

/** What an answer has changed holds for the tickets that still wait. */
async function spread(parts: Parts, shapes: string[]): Promise<void> {
  for (const shape of shapes) await classifyAgain(parts, shape);
  parts.standing.onChange();
}

export async function approve(parts: Parts, answer: PanelRequest<'approve'>): Promise<void> {
  let ticket = approvable(parts, answer);
  const stated = statedAmount(ticket, answer);
  const statement = stated ? [`The owner stated its amount as ${stated.value} ${stated.currency}.`] : [];
  const widenings = wideningsOf(parts, ticket, answer);

  let approvers = BY_CLICK;
  if (ticket.verdict.decision === 'step_up_required' || widenings.length > 0) {
    approvers = await approversOf(parts, ticket, answer, [
      ...statement,
      ...widenings.map(({ text }) => `${text}.`),
    ]);
    // Nothing is awaited between this second look and the reserving of budgets.
    ticket = approvable(parts, answer, ticket.verdict);
  }

  const reasons = ['The owner approved it.', ...statement];
  const [shapes] = await Promise.all([
    answer.correction ? [ticket.action.shape] : confirmShapes(parts, [ticket]),
    parts.desk.allow(ticket, { cause: 'person', reasons, approvers, note: answer.note || null }, stated),
    ...widenings.map(({ apply }) => apply(approvers)),
  ]);
  await spread(parts, shapes);
}

/** One answer for the similar tickets that were shown. Any that has come to need more than a click is left. */
export async function approveGroup(parts: Parts, { tickets }: PanelRequest<'approveGroup'>): Promise<void> {
  const approved: Ticket[] = [];
  const recording: Promise<void>[] = [];
  const reasons = [`The owner approved it, in a group of ${tickets.length}.`];
  for (const answer of tickets) {
    try {
      const ticket = approvable(parts, answer);
      // One that the others have since made harmless is still covered by the answer.
      const { decision } = ticket.verdict;
      if (decision !== 'allow' && groupOf(ticket) === null) continue;
      approved.push(ticket);
      recording.push(parts.desk.allow(ticket, { cause: 'person', reasons, approvers: BY_CLICK }));
    } catch {
      continue;
    }
  }
  const [shapes] = await Promise.all([confirmShapes(parts, approved), ...recording]);
  await spread(parts, shapes);
  if (approved.length < tickets.length) {
    const count = `${approved.length} of ${tickets.length}`;
    throw new Error(`Approved ${count}. The others have closed, or now need an answer of their own.`);
  }
}

export async function deny(parts: Parts, { tickets, note }: PanelRequest<'deny'>): Promise<void> {
  const open = [...new Set(tickets)].flatMap((id) => openTicket(parts, id) ?? []);
  if (open.length === 0) throw new Error('It is too late to deny that: see Activity for what became of it.');
  await Promise.all(open.map((ticket) => parts.desk.deny(ticket, note || null)));
}

export async function forgetShape(parts: Parts, shape: string): Promise<void> {
  await parts.standing.shapes.forget(shape);
  await spread(parts, [shape]);
}
