import type { Action, Domain, ImpactClass } from '@/lib/action/action';
import { CLASS_WORDS, DECISION_WORDS, describeVerbs, capitalise } from './describe';
import type { Envelope } from './envelope';
import type { CompiledEnvelope } from './envelope-set';
import { allowedStep, isEffect, OUTCOME, STEP, STEP_OF, stricter, type Finding } from './ladder';
import { PRESETS } from './presets';
import type { Situation } from './situation';
import { isTrusted } from './trust';

export function autoUpTo({ auto_up_to: own, extends: preset }: Envelope, domain: Domain): ImpactClass {
  return own[domain] ?? own.default ?? PRESETS[preset].autoUpTo;
}

function whyHeld(action: Action, impactClass: ImpactClass): string {
  if (action.kind === 'unknown') return 'Ambit cannot tell what this request would change';
  if (action.kind === 'write') return 'This changes something on the site';
  const what = capitalise(describeVerbs(action.highVerbs)) || 'This';
  if (impactClass > action.impactClass) return `${what} at this pace or on this site can do serious harm`;
  return `${what} ${impactClass === 'IC-3' ? 'can affect other people or be hard to take back' : 'can have serious consequences'}`;
}

/** The envelope's `default_decision`, for an effect that no rule covers. */
export function byDefault({ envelope, name }: CompiledEnvelope, action: Action): Finding | null {
  if (!envelope.default_decision || !isEffect(action)) return null;
  const text = `A change that no rule covers ${DECISION_WORDS[envelope.default_decision]}`;
  return {
    step: STEP_OF[envelope.default_decision],
    cause: action.kind === 'unknown' ? 'unknown' : 'rule',
    reason: `“${name}” says: ${text}.`,
    rules: [{ envelope: name, path: 'default_decision', text }],
  };
}

function byClass({ envelope, name }: CompiledEnvelope, situation: Situation): Finding {
  const { action, impact } = situation;
  const allowed = allowedStep(action, impact.class);
  if (!isEffect(action))
    return { step: allowed, cause: 'impact', reason: 'This changes nothing.', rules: [] };

  const limit = autoUpTo(envelope, action.domain);
  const key = [action.domain, 'default' as const].find((domain) => envelope.auto_up_to[domain]);
  const text = `Unasked, an agent may go as far as ${CLASS_WORDS[limit]}`;
  const rules = [{ envelope: name, path: key ? `auto_up_to.${key}` : 'extends', text }];
  const cause = action.kind === 'unknown' ? 'unknown' : 'impact';
  if (cause === 'impact' && impact.class <= limit) {
    return {
      step: allowed,
      cause,
      reason: `${capitalise(CLASS_WORDS[impact.class])} run unasked here.`,
      rules,
    };
  }

  const step = PRESETS[envelope.extends].ladder(action, impact.class);
  const { decision } = OUTCOME[step];
  const why = whyHeld(action, impact.class);
  if (envelope.extends === 'observe') {
    const reason = `${why}. It would have been held, but “${name}” only observes.`;
    return { step: allowed, cause, reason, rules, wouldHave: decision };
  }
  if (envelope.trust && step === STEP.confirm && isTrusted(situation)) {
    return {
      step: allowed,
      cause,
      reason: 'The latest actions like this one here were all approved.',
      rules,
    };
  }
  const under = step === STEP.deny ? ` under the ${envelope.extends} preset of “${name}”` : '';
  return { step, cause, reason: `${why}, so it ${DECISION_WORDS[decision]}${under}.`, rules };
}

/** What an envelope gives an action that no grant or rule covers. */
export function riskEnvelope(compiled: CompiledEnvelope, situation: Situation): Finding {
  return stricter(byClass(compiled, situation), byDefault(compiled, situation.action));
}
