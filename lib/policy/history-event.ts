import { z } from 'zod';
import { Verb, type Action, type Amount } from '@/lib/action/action';
import { chargesOf } from './costs';
import { DAY, LONGEST_WINDOW } from './envelope';
import type { History } from './history';
import { Sample, sampleOf } from './sample';
import { hostOf } from './sites';
import { Mark, type BudgetStatus, type Verdict } from './verdict';

const ANSWERS_KEPT = 180 * DAY;

const Quantity = z.string().regex(/^\d+(\.\d+)?$/);
const Base = z.object({ version: z.literal(1), id: z.string(), at: z.number(), keepUntil: z.number() });

const SentEvent = Base.extend({
  type: z.literal('sent'),
  site: z.string(),
  /** Hosts, and not envelopes, so that a charge counts against an envelope that is made later. */
  host: z.string().nullable(),
  pageHost: z.string().nullable(),
  summary: z.string(),
  /** Set for a high action, whose pace matters. */
  verb: Verb.nullable(),
  costs: z.record(z.string(), Quantity),
  marks: z.array(Mark),
  delegations: z.array(z.string()).optional(),
  /** What `observe` let pass and would have held, for proposing an envelope. */
  observed: Sample.optional(),
});
export type SentEvent = z.infer<typeof SentEvent>;

const AnswerEvent = Base.extend({
  type: z.literal('answer'),
  site: z.string(),
  verbs: z.array(Verb),
  approved: z.boolean(),
  recipients: z.array(z.string()),
  payee: z.string().nullable(),
});
export type AnswerEvent = z.infer<typeof AnswerEvent>;

const RaiseEvent = Base.extend({ type: z.literal('raise'), budget: z.string(), limit: Quantity });
export type RaiseEvent = z.infer<typeof RaiseEvent>;

/** What is remembered for later decisions. Events are stored, so they hold no message text, query or secret. */
export const HistoryEvent = z.discriminatedUnion('type', [
  SentEvent,
  AnswerEvent,
  RaiseEvent,
  Base.extend({ type: z.literal('refund'), of: z.string() }),
  Base.extend({ type: z.literal('run_ended') }),
]);
export type HistoryEvent = z.infer<typeof HistoryEvent>;

function base(id: string, now: number, keep = LONGEST_WINDOW): z.infer<typeof Base> {
  return { version: 1, id, at: now, keepUntil: now + keep };
}

/** The event for an action about to be sent, or `null` if it adds nothing. `stated` is its approver's amount. */
export function sentEvent(
  actionId: string,
  action: Action,
  verdict: Verdict,
  history: History,
  now: number,
  stated?: Amount,
): HistoryEvent | null {
  const costs = chargesOf(action, verdict.budgets, stated);
  const marks = (verdict.marks ?? []).filter(([kind, key]) => !history.run.has(kind, key));
  if (marks.length === 0 && Object.keys(costs).length === 0) return null;
  return {
    ...base(`sent:${actionId}`, now),
    type: 'sent',
    site: action.site,
    host: hostOf(action.url),
    pageHost: action.page && hostOf(action.page.url),
    summary: action.summary,
    verb: action.highVerbs[0] ?? null,
    costs,
    marks,
    ...(verdict.delegations && { delegations: verdict.delegations }),
    ...(verdict.wouldHave && { observed: sampleOf(action) }),
  };
}

/** Only for an action that is known not to have been sent. */
export function refundEvent(actionId: string, now: number): HistoryEvent {
  return { ...base(`refund:${actionId}`, now), type: 'refund', of: `sent:${actionId}` };
}

export function answerEvent(actionId: string, action: Action, approved: boolean, now: number): HistoryEvent {
  const { recipients, payee } = action.facts;
  return {
    ...base(`answer:${actionId}`, now, ANSWERS_KEPT),
    type: 'answer',
    site: action.site,
    verbs: action.highVerbs,
    approved,
    recipients: approved ? (recipients ?? []) : [],
    payee: approved ? payee : null,
  };
}

export function runEndedEvent(now: number): HistoryEvent {
  return { ...base(`run_ended:${now}`, now), type: 'run_ended' };
}

/** Raises a budget to `limit` for the length of one window. Editing the budget's limit ends the raise. */
export function raiseEvent(budget: BudgetStatus, limit: string, now: number): HistoryEvent {
  const event = base(`raise:${budget.id}:${limit}:${now}`, now, budget.windowMs);
  return RaiseEvent.parse({ ...event, type: 'raise', budget: budget.id, limit });
}
