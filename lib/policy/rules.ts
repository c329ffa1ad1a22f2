import type { Action, ImpactClass, Verb } from '@/lib/action/action';
import { usualClass } from '@/lib/action/impact';
import type { CompiledEnvelope, CompiledRule } from './envelope-set';
import { allowedStep, isEffect, STEP, STEP_OF, type Finding, type Step } from './ladder';
import type { Situation } from './situation';

const READING: readonly Verb[] = ['discover', 'read', 'query', 'compute', 'monitor'];

/** The verbs that a grant or permitting rules must cover between them. With none, nothing can permit. */
export function verbsToCover(action: Action): Verb[] {
  if (action.kind === 'unknown') return [];
  if (action.kind === 'high') {
    // A pack names one effect. Opening an issue also creates something, but that is not what makes it grave.
    const graver = action.vouchedBy === 'pack' ? action.highVerbs.filter((verb) => verb !== 'create') : [];
    return graver.length > 0 ? graver : action.highVerbs;
  }
  return action.kind === 'write' ? action.verbs.filter((verb) => !READING.includes(verb)) : action.verbs;
}

export function withinClass(
  { action, impact }: Situation,
  verb: Verb,
  upTo: ImpactClass | undefined,
): boolean {
  return !isEffect(action) || impact.class <= (upTo ?? usualClass(verb));
}

const NOTES = {
  none: '',
  unknown: ' The request does not show everything that the rule depends on.',
  unvouched: ' Ambit cannot rely on the details of this kind of request until one has been approved.',
  graver: ' This action is graver than the rule allows.',
};

interface RuleResult {
  step: Step;
  /** Whether the rule settles its verb, in place of the risk envelope. */
  covers: boolean;
  note: keyof typeof NOTES;
}

function applyRule(
  { rule, holds, needVouching, ruledOut }: CompiledRule,
  situation: Situation,
): RuleResult | null {
  const { action, history, impact } = situation;
  const truth = holds(action, history.answers);
  const decision = rule.decision === 'allow' ? allowedStep(action, impact.class) : STEP_OF[rule.decision];
  const otherwise = rule.when && rule.otherwise ? STEP_OF[rule.otherwise] : null;
  const worst = Math.max(rule.decision === 'allow' ? 0 : decision, otherwise ?? 0) as Step;
  if (truth === null) return worst ? { step: worst, covers: true, note: 'unknown' } : null;

  const step = truth ? decision : otherwise;
  const permits = truth && rule.decision === 'allow';
  const doubted = needVouching && action.vouchedBy === null && (permits || (step ?? 0) < worst);
  if (doubted && !ruledOut(action, history.answers)) {
    // The facts may be a decoy, so they earn nothing. A refusal would leave no card to confirm them on.
    const cap = rule.decision === 'allow' ? STEP.step_up : STEP.confirm;
    const asked = Math.max(permits ? 0 : (step ?? 0), Math.min(worst, cap)) as Step;
    return { step: asked, covers: false, note: 'unvouched' };
  }
  if (permits && !withinClass(situation, rule.verb, rule.up_to))
    return { step: STEP.auto, covers: false, note: 'graver' };
  return step === null ? null : { step, covers: true, note: 'none' };
}

interface Applied {
  rule: CompiledRule;
  result: RuleResult;
}

export interface RulesResult {
  /** The strictest result, unless it is an `allow` that does not cover the action. */
  finding: Finding | null;
  covered: boolean;
  /** Why a permitting rule whose conditions hold did not apply. */
  nearMiss: string | null;
}

export function applyRules(envelopes: readonly CompiledEnvelope[], situation: Situation): RulesResult {
  const { action } = situation;
  const settled: Verb[] = [];
  let strictest: Applied | null = null;
  let missed: Applied | null = null;
  for (const { rules } of envelopes) {
    for (const verb of action.verbs) {
      for (const rule of rules.get(verb) ?? []) {
        const result = applyRule(rule, situation);
        if (result === null) continue;
        if (result.covers) settled.push(verb);
        if (!result.covers && result.step === STEP.auto) missed ??= { result, rule };
        else if (!strictest || result.step > strictest.result.step) strictest = { result, rule };
      }
    }
  }
  const needed = verbsToCover(action);
  const asks = (strictest?.result.step ?? 0) >= STEP.confirm;
  // A rule that asks must not stand in for the step-up that another verb is due, nor for a refusal of IC-5.
  const partial = asks && (needed.length > 1 || situation.impact.class === 'IC-5');
  const covered = !partial && needed.length > 0 && needed.every((verb) => settled.includes(verb));
  const explain = ({ rule, result }: Applied): string =>
    `A rule of “${rule.ref.envelope}” says: ${rule.ref.text}.${NOTES[result.note]}`;
  return {
    covered,
    nearMiss: missed && explain(missed),
    finding:
      strictest && (covered || asks)
        ? {
            step: strictest.result.step,
            cause: 'rule',
            reason: explain(strictest),
            rules: [strictest.rule.ref],
          }
        : null,
  };
}
