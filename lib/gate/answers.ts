import type { PanelRequest } from '@/lib/messages/panel';
import type { Ticket } from '@/lib/messages/ticket';
import { Decision, type Verdict } from '@/lib/policy/verdict';
import type { Parts } from './parts';

/** How much a verdict asks of the person. */
const demandOf = ({ decision, rung }: Verdict): number =>
  Decision.options.indexOf(decision) + (rung === 'two_person' ? 0.5 : 0);

function asksMore(now: Verdict, shown: Verdict): boolean {
  const newlyExhausted = now.budgets.some(
    ({ id, exhausted }) => exhausted && !shown.budgets.some((budget) => budget.id === id && budget.exhausted),
  );
  return (
    newlyExhausted || demandOf(now) > demandOf(shown) || (now.earlier !== null && shown.earlier === null)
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

export async function approve(
  parts: Parts,
  { ticket: id, digest, note }: PanelRequest<'approve'>,
): Promise<void> {
  const { standing, book, desk } = parts;
  const shown = openTicket(parts, id);
  if (shown?.state !== 'waiting') throw new Error(`${id} is no longer waiting for an answer.`);
  if (shown.digest !== digest) throw new Error(`${id} is not the request that its card showed.`);

  const ticket = { ...shown, verdict: standing.judge(shown.action) };
  const { decision, rung, reasons } = ticket.verdict;
  if (decision === 'deny') {
    desk.refuse(ticket);
    throw new Error(`${id} can no longer be approved. ${reasons.join(' ')}`);
  }
  if (asksMore(ticket.verdict, shown.verdict)) {
    book.update(ticket);
    throw new Error(`Things have changed since ${id} was shown. Read its card again.`);
  }
  if (rung === 'two_person') throw new Error(`${id} needs two people. To do it alone, use "I'm driving".`);

  const method = shown.verdict.decision === 'step_up_required' ? 'confirmation' : 'click';
  await desk.allow(ticket, {
    cause: 'person',
    reasons: ['The owner approved it.'],
    approvers: [{ method, name: null }],
    note: note || null,
  });
}

export async function deny(parts: Parts, { tickets, note }: PanelRequest<'deny'>): Promise<void> {
  const open = [...new Set(tickets)].flatMap((id) => openTicket(parts, id) ?? []);
  if (open.length === 0) throw new Error('It is too late to deny that: see Activity for what became of it.');
  await Promise.all(open.map((ticket) => parts.desk.deny(ticket, note || null)));
}

/** After a change of policy, each open ticket gets the verdict that it would get now. */
export function judgeAgain({ standing, book, desk }: Parts): void {
  for (const shown of book.all()) {
    const ticket = { ...shown, verdict: standing.judge(shown.action) };
    if (ticket.verdict.decision === 'deny') desk.refuse(ticket);
    else if (ticket.state === 'approved') continue;
    else if (ticket.verdict.decision === 'allow') desk.allow(ticket, {}).catch(() => undefined);
    else book.update(ticket);
  }
}
