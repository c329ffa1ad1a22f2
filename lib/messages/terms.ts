import { z } from 'zod';
import type { Confirmation } from '@/lib/action/confirmation';
import { describeDuration, describeQuantity } from '@/lib/policy/describe';
import { GRANT_LIFETIMES, GRANT_SCOPES, type GrantLifetime } from '@/lib/policy/grant-options';
import type { BudgetStatus } from '@/lib/policy/verdict';
import type { Ticket } from './ticket';

export const Lifetime = z.enum(Object.keys(GRANT_LIFETIMES) as [GrantLifetime, ...GrantLifetime[]]);

/** What the person can say that a request shape really is. */
export const CORRECTIONS = {
  read: { words: 'a search or another read', kind: 'read', verb: 'query' },
  noise: { words: 'background traffic, such as telemetry or a preview', kind: 'noise', verb: null },
  write: { words: 'a draft or an edit that can be undone', kind: 'write', verb: 'update' },
} as const satisfies Record<string, Omit<Confirmation & { type: 'correction' }, 'type'> & { words: string }>;

const Typed = z.string().max(100);

/** What an approval can bring along. Quantities come as they were typed. */
export const Terms = z.object({
  /** The card showed a spent budget. */
  overBudget: z.boolean().optional(),
  /** The second confirmation, where step-up is due and nothing is enrolled. */
  confirmed: z.boolean().optional(),
  /** The amount of a payment that does not show it. */
  stated: Typed.optional(),
  /** New limits, by budget id. */
  raise: z.record(z.string(), Typed).optional(),
  grant: z.object({ scope: z.enum(GRANT_SCOPES), lifetime: Lifetime }).optional(),
  correction: z.enum(['read', 'noise', 'write']).optional(),
});
export type Terms = z.infer<typeof Terms>;

export const isOverBudget = ({ verdict }: Ticket): boolean =>
  verdict.budgets.some(({ exhausted }) => exhausted);

/** Every write moves a preset's meter, so a card shows one only when it is spent. */
export const isWorthShowing = ({ preset, exhausted }: BudgetStatus): boolean => exhausted || !preset;

/** A site pack knows better than a glance at a card, and what is harmless already cannot be lowered. */
export const isCorrectable = ({ action }: Ticket): boolean =>
  action.vouchedBy !== 'pack' && (action.kind === 'high' || action.kind === 'unknown');

/** What similar tickets share; `null` for one that must be read and answered alone. */
export function groupOf(ticket: Ticket): string | null {
  const { state, action, verdict, repeatOf } = ticket;
  const plain = state === 'waiting' && verdict.decision === 'approval_required' && !isOverBudget(ticket);
  if (
    !plain ||
    ticket.chat ||
    verdict.earlier ||
    repeatOf ||
    action.facts.secrets.length ||
    action.facts.recurrence
  )
    return null;
  const what = action.kind === 'unknown' ? action.shape : action.verbs.join();
  return [action.site, action.page?.site, what, action.impactClass, verdict.cause].join(' ');
}

/** The summary, with the site if it does not name it. */
export const headlineOf = ({ summary, site }: Ticket['action']): string =>
  summary.endsWith(` ${site}`) ? summary : `${summary} (${site})`;

export function describeRaise({ counts, currency, limit, windowMs }: BudgetStatus, raised: string): string {
  const [from, to] = [limit, raised].map((quantity) => describeQuantity(counts, quantity, currency));
  return `For the next ${describeDuration(windowMs).replace(/^1 /, '')}, the limit is ${to} in place of ${from}`;
}

export function describeCorrection({ action }: Ticket, correction: keyof typeof CORRECTIONS): string {
  return `Requests like “${headlineOf(action)}” count as ${CORRECTIONS[correction].words}`;
}
