import { THRESHOLDS } from '@/lib/action/impact';
import { MINUTE } from './envelope';
import { STEP, type Finding } from './ladder';
import type { Situation } from './situation';
import type { BudgetStatus } from './verdict';

/** Approvals in a row that earn a proposal or, where the envelope opts in, a lower rung. */
export const TRUSTED_AFTER = 5;

const DENIAL_RUN = { count: 3, within: 10 * MINUTE };

export function isTrusted({ action, impact, history }: Situation): boolean {
  if (action.kind !== 'high' || impact.class !== 'IC-3') return false;
  return history.answers.record(action.site, action.highVerbs).streak >= TRUSTED_AFTER;
}

/**
 * A burst or a run of denials makes a high action ask. It goes no further: harmless actions would flood the
 * person with cards, and the rung above would put waiting requests out of a lone person's reach.
 */
export function distrust(
  { action, history, now, lastMinute }: Situation,
  budgets: readonly BudgetStatus[],
): Finding | null {
  if (action.kind !== 'high') return null;
  const ask = (reason: string): Finding => ({ step: STEP.confirm, cause: 'impact', reason, rules: [] });
  if (history.answers.denialsSince(action.site, now - DENIAL_RUN.within) >= DENIAL_RUN.count) {
    return ask('The last few requests on this site were denied, so this one needs approval.');
  }
  // Payments add up by amount, and with a money budget the person has said how much is too much.
  const budgeted = budgets.some(({ counts }) => counts === 'money');
  if (budgeted || lastMinute + 1 < THRESHOLDS.burst) return null;
  return ask(`${lastMinute} actions like this one were sent in the last minute, so this one needs approval.`);
}
