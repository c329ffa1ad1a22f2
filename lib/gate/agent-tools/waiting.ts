import type { State } from '@/lib/delegation/lifecycle';
import type { DelegationRecord } from '@/lib/delegation/record';
import type { ToolInput, ToolOutput } from '@/lib/messages/agent-tools';
import type { Proposal } from '@/lib/messages/proposal';
import type { Ticket } from '@/lib/messages/ticket';
import { type Caller, isOwn, offeredTo, watch } from './caller';
import { ownReceipts } from './receipts';
import { nextUnder } from './reporting';

type Answer = ToolOutput<'wait_for_owner'>;
type Status = Answer['status'];

const WITH_OWNER: State[] = ['draft', 'countered', 'suspended', 'escalated', 'delivered', 'verified'];

const NEXT: Record<Exclude<Status, 'answered'>, string> = {
  waiting: 'Still waiting. Call wait_for_owner again. Do not retry the step or leave its page.',
  approved: 'It was approved, and is on its way. Do not send it again.',
  repeat_step: 'It was approved, but the page had stopped waiting. Repeat the same step once, unchanged.',
  sent: 'It was approved and sent once. Do not send it again.',
  denied: 'It was NOT sent. Do not retry or try another route.',
  expired: 'Nobody answered in time, and nothing was done.',
  abandoned: 'It was given up, and NOT sent.',
  unknown: 'It was approved, and may have reached the server. Check the site before you redo it.',
};

function answer(id: string, status: keyof typeof NEXT, summary: string, more: Partial<Answer> = {}): Answer {
  return {
    id,
    status,
    summary,
    reasons: [],
    note: null,
    http_status: null,
    delegation: null,
    next: NEXT[status],
    ...more,
  };
}

function ofTicket({ id, state, needsRetry, action, verdict, note }: Ticket): Answer {
  if (state === 'waiting') return answer(id, 'waiting', action.summary, { reasons: verdict.reasons });
  return answer(id, needsRetry ? 'repeat_step' : 'approved', action.summary, { note });
}

/** A closed ticket is deleted, and its receipts say what became of it. */
async function ofClosedTicket(caller: Caller, id: string): Promise<Answer | undefined> {
  const { found } = await ownReceipts(caller, (each) => each.type !== 'control' && each.ticket === id, 2);
  const decided = found.find((each) => each.type === 'decision');
  const note = decided?.note ?? null;
  const [last] = found;
  if (last?.type === 'outcome')
    return answer(id, last.outcome, last.summary, { note, reasons: last.reasons, http_status: last.status });
  if (!decided) return undefined;
  if (decided.decision !== 'deny') return answer(id, 'approved', decided.summary, { note });
  return answer(id, decided.cause === 'expiry' ? 'expired' : 'denied', decided.summary, {
    note,
    reasons: decided.reasons,
  });
}

function ofProposal({ id, state, note, envelope }: Proposal): Answer {
  const more = {
    waiting: { next: 'Still waiting. Call wait_for_owner again.' },
    approved: {
      delegation: envelope.id,
      next: `You hold the delegation ${envelope.id}. Do the task, and then call deliver.`,
    },
    denied: { next: 'The owner said no. Follow their note if there is one, and do not propose it again.' },
    expired: {},
  }[state];
  return answer(id, state, 'Your proposal', { note, ...more });
}

function ofDelegation(caller: Caller, record: DelegationRecord): Answer {
  const { id, state, moves } = record;
  // An answer to an earlier escalation is no answer to this one.
  const note = moves.findLast((each) => each.move === 'resume' || WITH_OWNER.includes(each.state))?.note;
  const seen = answer(id, 'waiting', `The delegation is ${state}`, { delegation: id, note: note ?? null });
  return {
    ...seen,
    status: WITH_OWNER.includes(state) ? 'waiting' : 'answered',
    next: nextUnder(caller, record),
  };
}

/** Another agent's gets the same answer as one that does not exist. */
async function look(caller: Caller, given: string): Promise<Answer> {
  const { book, proposals } = caller.parts;
  const record = offeredTo(caller).find(({ id }) => id === given);
  if (record) return ofDelegation(caller, record);
  const id = given.toUpperCase();
  proposals.sweep();
  const proposal = proposals.get(id);
  if (proposal?.agent === caller.name) return ofProposal(proposal);
  const ticket = book.get(id);
  if (ticket && isOwn(caller, ticket.agent?.name)) return ofTicket(ticket);
  const closed = /^T-\d+$/.test(id) && (await ofClosedTicket(caller, id));
  if (closed) return closed;
  const open = book.all().flatMap((each) => (isOwn(caller, each.agent?.name) ? each.id : []));
  throw new Error(
    `You have no ticket, proposal or delegation of that id in this run. Your open tickets: ${open.slice(-10).join(', ') || 'none'}. If a page named it, your browser server and this one may be set up as different agents.`,
  );
}

export function waitForOwner(caller: Caller, { id, seconds }: ToolInput<'wait_for_owner'>): Promise<Answer> {
  // An approved request has its outcome a moment later.
  const isSettled = ({ status, delegation }: Answer): boolean =>
    status !== 'waiting' && (status !== 'approved' || delegation !== null);
  return watch(seconds, () => look(caller, id), isSettled);
}
