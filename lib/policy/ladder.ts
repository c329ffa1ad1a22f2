import type { Action, ImpactClass } from '@/lib/action/action';
import type { Cause, Decision, RuleRef, Rung } from './verdict';

/** The rungs in order, with `confirm` split by the proof that it takes. */
export const STEP = { auto: 0, log: 1, notify: 2, confirm: 3, step_up: 4, two_person: 5, deny: 6 } as const;
export type Step = (typeof STEP)[keyof typeof STEP];

export const OUTCOME: Record<Step, { decision: Decision; rung: Rung }> = {
  0: { decision: 'allow', rung: 'auto' },
  1: { decision: 'allow', rung: 'log' },
  2: { decision: 'allow', rung: 'notify' },
  3: { decision: 'approval_required', rung: 'confirm' },
  4: { decision: 'step_up_required', rung: 'confirm' },
  5: { decision: 'step_up_required', rung: 'two_person' },
  6: { decision: 'deny', rung: 'deny' },
};

export const STEP_OF: Record<Decision, Step> = {
  allow: STEP.notify,
  approval_required: STEP.confirm,
  step_up_required: STEP.step_up,
  deny: STEP.deny,
};

/** What one part of the policy says about an action. */
export interface Finding {
  step: Step;
  cause: Cause;
  reason: string;
  rules: RuleRef[];
  /** Set where `observe` lets pass what would have been held. */
  wouldHave?: Decision;
}

/** The stricter finding; the first on a tie. */
export function stricter<T extends Finding | null>(first: T, second: Finding | null): T | Finding {
  return second && (!first || second.step > first.step) ? second : first;
}

export function isEffect(action: Action): boolean {
  return action.kind !== 'read' && action.kind !== 'noise';
}

/** How much record an action leaves when it is allowed. */
export function allowedStep(action: Action, impactClass: ImpactClass): Step {
  if (isEffect(action)) return STEP.notify;
  return action.kind === 'noise' || impactClass === 'IC-0' ? STEP.auto : STEP.log;
}
