import type { Action, Impact, ImpactClass, Magnitude, Reversibility, Sensitivity, Verb } from './action';
import { VERBS } from './verbs';

export interface Circumstances {
  sensitivity: Sensitivity;
  /** How many like actions were sent before this one. */
  similarLastMinute: number;
  similarInRun: number;
  delegationDepth: number;
}

/** Where a quantity starts to raise the class. */
export const THRESHOLDS = {
  /** People reached, or items changed, by one action. */
  bulk: 25,
  /** Items changed by one write that could each be undone. */
  bulkWrite: 100,
  /** Like actions in a minute, this one included. */
  burst: 30,
  /** Like actions in a run, this one included. */
  run: 200,
  /** A very large transfer, in dollars or a currency of about that worth. */
  veryLarge: 10_000,
  delegationDepth: 3,
};

/** Roughly how many units make a dollar, as an order of magnitude. It sizes a transfer and converts nothing. */
const UNITS_PER_DOLLAR: Record<string, number> = {
  ...{ CNY: 10, HKD: 10, TWD: 10, SEK: 10, NOK: 10, DKK: 10, MXN: 10, CZK: 10, THB: 10, ZAR: 10, TRY: 10 },
  ...{ JPY: 100, INR: 100, RUB: 100, HUF: 100, KRW: 1000, CLP: 1000, COP: 1000, IDR: 10_000, VND: 10_000 },
  ...{ BTC: 0.00001, ETH: 0.001 },
};

const SENSITIVE: readonly Sensitivity[] = ['confidential', 'restricted', 'regulated', 'safety_critical'];

type Factor = Impact['factors']['reach'];

/** The class of an ordinary action with this verb. */
export function usualClass(verb: Verb): ImpactClass {
  return VERBS[verb].usual;
}

export function graverClass(a: ImpactClass, b: ImpactClass): ImpactClass {
  return a > b ? a : b;
}

export function isVeryLarge(amount: Action['facts']['amount']): boolean {
  if (amount === null) return false;
  return Number(amount.value) >= THRESHOLDS.veryLarge * (UNITS_PER_DOLLAR[amount.currency ?? ''] ?? 1);
}

/** The action's own class is a floor. Only consequential actions rise by being many: budgets count the rest. */
export function assessImpact(action: Action, circumstances: Circumstances): Impact {
  const factors = {
    reach: reach(action),
    velocity: repetition(circumstances.similarLastMinute + 1, THRESHOLDS.burst, 'in the last minute'),
    irreversibility: IRREVERSIBILITY[action.modifiers.effectiveReversibility],
    propagation: propagation(action),
    value: value(action),
    sensitivity: sensitivity(action, circumstances.sensitivity),
    cumulative: repetition(circumstances.similarInRun + 1, THRESHOLDS.run, 'in this run'),
    delegation: delegation(circumstances.delegationDepth),
    coupling: coupling(action),
  };
  let impactClass = action.impactClass;
  if (action.kind === 'read' && SENSITIVE.includes(circumstances.sensitivity)) {
    impactClass = graverClass(impactClass, 'IC-1');
  }
  if (action.kind === 'high') {
    const amplifiers = [factors.velocity, factors.cumulative, factors.delegation];
    const amplified = amplifiers.some(({ level }) => level === 'high') || spread(action) >= THRESHOLDS.bulk;
    if (amplified || circumstances.sensitivity === 'safety_critical') {
      impactClass = graverClass(impactClass, 'IC-4');
    }
    if (action.verbs.includes('transact') && isVeryLarge(action.facts.amount)) impactClass = 'IC-5';
  }
  return { class: impactClass, factors };
}

function factor(level: Magnitude, evidence: string): Factor {
  return { level, evidence };
}

function spread({ facts }: Action): number {
  return Math.max(facts.recipients?.length ?? 0, facts.items ?? 0);
}

function reach(action: Action): Factor {
  const { kind, facts } = action;
  if (kind === 'read' || kind === 'noise') return factor('none', 'It changes nothing');
  if (kind === 'unknown') return factor('unknown', 'Nothing says what it touches');
  const people = facts.recipients?.length ?? 0;
  const count = people >= spread(action) ? `${people} named` : `${spread(action)} items`;
  if (spread(action) >= THRESHOLDS.bulk) return factor('high', `It reaches many at once: ${count}`);
  if (facts.audience === 'public') return factor('high', 'Anyone may see it');
  if (kind === 'high' && people > 0) return factor('significant', `It reaches other people: ${count}`);
  if (facts.audience === 'unknown') return factor('unknown', 'Nothing says whom it reaches');
  if (facts.audience === 'self') return factor('bounded', 'It touches your own or your team’s data');
  return factor('significant', 'It reaches other people');
}

function repetition(count: number, limit: number, when: string): Factor {
  if (count <= 1) return factor('none', `The first of its kind ${when}`);
  const level = count >= limit ? 'high' : count >= limit / 3 ? 'significant' : 'bounded';
  return factor(level, `Number ${count} of its kind ${when}`);
}

const IRREVERSIBILITY: Record<Reversibility, Factor> = {
  full: factor('none', 'Nothing is lost for good'),
  partial: factor('significant', 'It can be undone, but not what followed from it meanwhile'),
  compensatable: factor('significant', 'It cannot be undone, only made up for'),
  none: factor('high', 'It cannot be undone'),
  unknown: factor('unknown', 'Nothing says whether it can be undone'),
};

function propagation({ kind, highVerbs, modifiers }: Action): Factor {
  if (kind === 'unknown') return factor('unknown', 'Nothing says what follows from it');
  if (modifiers.persistence === 'recurring' || modifiers.persistence === 'indefinite') {
    return factor('high', 'It goes on acting after this request');
  }
  if (highVerbs.includes('publish')) return factor('high', 'Others can copy and pass on what is published');
  if (highVerbs.includes('execute')) return factor('significant', 'What runs can do more');
  if (highVerbs.includes('communicate')) return factor('bounded', 'Its readers can act on it or forward it');
  return factor('none', 'Nothing shows that it spreads');
}

function value({ kind, verbs, facts, impactClass }: Action): Factor {
  if (verbs.includes('transact')) {
    if (facts.amount === null) return factor('unknown', 'The amount is unknown');
    const amount = `${facts.amount.value} ${facts.amount.currency ?? 'in an unnamed currency'}`;
    return factor(isVeryLarge(facts.amount) ? 'high' : 'significant', `It moves ${amount}`);
  }
  if (impactClass === 'IC-5') return factor('high', 'A whole account or one of its defences is at stake');
  if (kind === 'unknown') return factor('unknown', 'Nothing says what is at stake');
  if (verbs.includes('delete') || verbs.includes('terminate'))
    return factor('significant', 'Data may be lost');
  return factor('none', 'No money moves and nothing is deleted');
}

function sensitivity({ facts }: Action, site: Sensitivity): Factor {
  if (facts.secrets[0]) return factor('high', `It carries a secret (${facts.secrets[0].type})`);
  if (site === 'unknown') return factor('unknown', 'The site has no sensitivity set');
  const levels: Partial<Record<Sensitivity, Magnitude>> = {
    public: 'none',
    internal: 'bounded',
    confidential: 'significant',
  };
  return factor(levels[site] ?? 'high', `The site is marked ${site.replace('_', '-')}`);
}

function delegation(depth: number): Factor {
  if (depth <= 0) return factor('none', 'It is under no delegation');
  const level = depth >= THRESHOLDS.delegationDepth ? 'high' : depth > 1 ? 'significant' : 'bounded';
  return factor(level, `Its authority has been handed on ${depth === 1 ? 'once' : `${depth} times`}`);
}

function coupling({ kind, domain }: Action): Factor {
  if (kind === 'unknown') return factor('unknown', 'Nothing says what depends on it');
  if (kind === 'high' && domain === 'access') return factor('high', 'It changes what others can do later');
  if (kind === 'high' && domain === 'code') return factor('significant', 'Running systems depend on it');
  return factor('none', 'Nothing shows that other state depends on it');
}
