import type { Verb } from '@/lib/action/action';
import { budgetStatus, compileBudgets, type CompiledBudget } from './budgets';
import { compileConditions, type CompiledConditions } from './conditions';
import { describeComposition, describeRule } from './describe';
import { Envelope, expiryTime, type CompositionRule, type Rule, type Term } from './envelope';
import { fingerprint } from './fingerprint';
import type { History } from './history';
import { EVERY_SITE, hostOf, patternsFor, specificity } from './sites';
import type { BudgetStatus, RuleRef } from './verdict';

export interface CompiledRule extends CompiledConditions {
  rule: Rule;
  ref: RuleRef;
}

export interface CompiledEnvelope {
  envelope: Envelope;
  /** `null` for the built-in default. */
  name: string | null;
  /** Not approved yet: like a site's manifest it only tightens, and so does its risk envelope. */
  waiting: boolean;
  expiresAt: number;
  rules: Map<Verb, CompiledRule[]>;
  budgets: CompiledBudget[];
}

/** One composition rule, and every envelope that has it. */
export interface SharedComposition {
  rule: CompositionRule;
  owners: Map<CompiledEnvelope, RuleRef>;
}

/** Envelopes compiled once, and indexed by site pattern. */
export interface EnvelopeSet {
  /** Changes whenever any envelope does. */
  version: string;
  bySite: Map<string, CompiledEnvelope[]>;
  composition: SharedComposition[];
  /** The earlier steps that those rules look for. */
  watched: Term[];
}

export interface Match {
  compiled: CompiledEnvelope;
  pattern: string;
  specificity: number;
  side: 'destination' | 'page';
}

function compile(envelope: Envelope, name: string | null, waiting = false): CompiledEnvelope {
  const rules = new Map<Verb, CompiledRule[]>();
  envelope.rules.forEach((rule, index) => {
    const forVerb = rules.get(rule.verb) ?? [];
    rules.set(rule.verb, forVerb);
    const ref = { envelope: name, path: `rules[${index}]`, text: describeRule(rule) };
    forVerb.push({ rule, ref, ...compileConditions(rule.when, rule.decision === 'allow') });
  });
  return {
    envelope,
    name,
    waiting,
    rules,
    expiresAt: expiryTime(envelope.expires),
    budgets: compileBudgets(envelope, name),
  };
}

/** What applies where no envelope does. */
export const DEFAULT_ENVELOPE = Envelope.parse({ ambit: 1, name: 'Default', sites: [EVERY_SITE] });
const DEFAULT = compile(DEFAULT_ENVELOPE, null);

export function indexEnvelopes(saved: readonly Envelope[], waiting: readonly Envelope[] = []): EnvelopeSet {
  const envelopes = [
    ...saved,
    ...waiting.map((each) => ({ ...each, name: `${each.name} (waiting)`, self_declared: true })),
  ];
  const bySite = new Map<string, CompiledEnvelope[]>();
  const shared = new Map<string, SharedComposition>();
  for (const [position, envelope] of envelopes.entries()) {
    const compiled = compile(envelope, envelope.name, position >= saved.length);
    for (const site of new Set(envelope.sites)) bySite.set(site, [...(bySite.get(site) ?? []), compiled]);
    envelope.composition.forEach((rule, index) => {
      const key = `${rule.if.join()} ${rule.decision}`;
      const entry = shared.get(key) ?? { rule, owners: new Map<CompiledEnvelope, RuleRef>() };
      shared.set(key, entry);
      entry.owners.set(compiled, {
        envelope: envelope.name,
        path: `composition[${index}]`,
        text: describeComposition(rule),
      });
    });
  }
  const composition = [...shared.values()];
  return {
    version: envelopes.length === 0 ? 'balanced' : fingerprint(envelopes),
    bySite,
    composition,
    watched: [...new Set(composition.flatMap(({ rule }) => rule.if.slice(0, -1)))],
  };
}

export function matchHost(set: EnvelopeSet, host: string | null, side: Match['side']): Match[] {
  const matches: Match[] = [];
  for (const pattern of patternsFor(host)) {
    for (const compiled of set.bySite.get(pattern) ?? []) {
      if (matches.some((match) => match.compiled === compiled)) continue;
      matches.push({ compiled, pattern, specificity: specificity(pattern), side });
    }
  }
  return matches;
}

/** The most specific of the person's envelopes, and on a tie the destination's. */
function closest(matches: readonly Match[]): Match[] {
  const own = matches.filter(({ compiled }) => !compiled.envelope.self_declared);
  const rank = (match: Match): number => match.specificity * 2 + (match.side === 'destination' ? 1 : 0);
  const best = Math.max(...own.map(rank));
  return own.filter((match) => rank(match) === best);
}

/** The envelopes that permissions come from. */
export function governing(matches: readonly Match[]): CompiledEnvelope[] {
  const best = closest(matches);
  return best.length > 0 ? best.map(({ compiled }) => compiled) : [DEFAULT];
}

/** The closest envelopes of the end of the request that does not govern, unless one pattern covers both ends. */
export function otherEnd(matches: readonly Match[]): CompiledEnvelope[] {
  const near = closest(matches)[0]?.side;
  const shared = (far: Match): boolean =>
    matches.some(
      ({ side, compiled, pattern }) => side === near && compiled === far.compiled && pattern === far.pattern,
    );
  return closest(matches.filter(({ side }) => side !== near))
    .filter((far) => !shared(far))
    .map(({ compiled }) => compiled);
}

/** The budgets of every matching envelope, and the preset's budgets of those that govern. */
export function budgetsOf(matches: readonly Match[], now: number): CompiledBudget[] {
  const live = matches.filter(({ compiled }) => now < compiled.expiresAt);
  const governors = [
    ...governing(matches),
    ...otherEnd(matches),
    ...(live.length < matches.length ? governing(live) : []),
  ];
  const budgets = new Set<CompiledBudget>();
  for (const { compiled } of matches)
    for (const budget of compiled.budgets) if (!budget.fixed.preset) budgets.add(budget);
  for (const compiled of governors) for (const budget of compiled.budgets) budgets.add(budget);
  return [...budgets];
}

/** The meters of every budget that applies to an address. */
export function metersFor(url: string, set: EnvelopeSet, history: History, now: number): BudgetStatus[] {
  const budgets = budgetsOf(matchHost(set, hostOf(url), 'destination'), now);
  return budgets.map((budget) => budgetStatus(budget, '0', history, now));
}
