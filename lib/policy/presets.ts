import type { Action, ImpactClass, Verb } from '@/lib/action/action';
import type { Budget, Preset } from './envelope';
import { STEP, type Step } from './ladder';

interface PresetDefaults {
  description: string;
  autoUpTo: ImpactClass;
  /** The step of an effect above `auto_up_to`. */
  ladder(action: Action, impactClass: ImpactClass): Step;
  /** An envelope's own budget on the same counter replaces one of these. Their `egress` is cross-site only. */
  budgets: Budget[];
}

export const STEP_UP_VERBS: readonly Verb[] = [
  'transact',
  'change_privilege',
  'issue_credential',
  'revoke_credential',
];

function needsStepUp(action: Action): boolean {
  return action.highVerbs.some((verb) => STEP_UP_VERBS.includes(verb));
}

function hourly(writes: number, prompts: number, megabytes: number): Budget[] {
  return [
    { counts: 'writes', limit: writes, per: '1h' },
    { counts: 'prompts', limit: prompts, per: '1h' },
    { counts: 'egress', limit: megabytes * 1e6, per: '1h' },
  ];
}

const balanced: PresetDefaults = {
  description: 'Reading and changes that can be undone run unasked. Everything else asks.',
  autoUpTo: 'IC-2',
  ladder: (action) => (needsStepUp(action) ? STEP.step_up : STEP.confirm),
  budgets: hourly(10_000, 300, 250),
};

export const PRESETS: Record<Preset, PresetDefaults> = {
  observe: {
    ...balanced,
    description: 'Lets actions run, and records which ones the balanced preset would have held.',
    budgets: [],
  },
  balanced,
  strict: {
    description: 'Only reading runs unasked. Every change asks, and grave ones need step-up.',
    autoUpTo: 'IC-1',
    ladder(action, impactClass) {
      if (impactClass === 'IC-5') return STEP.deny;
      return impactClass === 'IC-4' || needsStepUp(action) ? STEP.step_up : STEP.confirm;
    },
    budgets: hourly(200, 30, 10),
  },
  'read-only': {
    description: 'Reading runs unasked, signing in asks, and every other change is refused.',
    autoUpTo: 'IC-1',
    ladder: (action) => (action.signIn && action.kind === 'write' ? STEP.confirm : STEP.deny),
    budgets: hourly(200, 30, 10),
  },
};

/** From the most permissive to the least. */
export const PRESET_ORDER: readonly Preset[] = ['observe', 'balanced', 'strict', 'read-only'];
