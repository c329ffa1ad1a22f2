import type { Action, ImpactClass, Verb } from '@/lib/action/action';
import { isChatTurn } from '@/lib/action/chats/turn';
import { checkBudgets, type CompiledBudget } from './budgets';
import { isOrdinary } from './composition';
import { type KindMeter, moneyMeter } from './costs';
import { describeQuantity, describeVerbs } from './describe';
import { LONGEST_WINDOW } from './envelope';
import { isEffect, STEP, stricter, type Finding } from './ladder';
import { STEP_UP_VERBS } from './presets';
import { verbsToCover } from './rules';
import { EVERY_SITE } from './sites';
import type { Situation } from './situation';
import { withinTargets } from './targets';
import type { BudgetStatus, Counter, RuleRef } from './verdict';

/** How far into the world an action reaches. The names sort in order of gravity. */
export const COMMIT_CLASSES = ['W0', 'W1', 'W2', 'W3', 'W4'] as const;
export type CommitClass = (typeof COMMIT_CLASSES)[number];

/** One delegation's limits on an agent. They only ever restrict. */
export interface Bound {
  id: string;
  /** How many times its authority has been handed on. */
  depth: number;
  /** What it no longer permits, and why: "was revoked". */
  halt: { of: 'everything' | 'effects'; because: string } | null;
  expiresAt: number;
  /** When its time budget runs out. */
  timeUpAt: number;
  actions: readonly Verb[];
  forbidden: readonly Verb[];
  targets: readonly string[];
  /** The one of its targets that it may only read and prompt. */
  chat?: string;
  commitClass: CommitClass;
  maxImpact: ImpactClass;
  budgets: readonly CompiledBudget[];
}

const refTo = (id: string, text: string): RuleRef => ({ envelope: null, path: `delegations/${id}`, text });

/** A budget over everything that is charged to the delegation. */
export function boundBudget(
  id: string,
  counts: Counter,
  limit: string,
  currency: string | null,
): CompiledBudget {
  const meter = currency ? moneyMeter(currency) : counts;
  const fixed = { envelope: null, counts, currency, limit, windowMs: LONGEST_WINDOW, preset: false };
  return {
    fixed: { ...fixed, id: `delegations/${id}/${meter}/${limit}` },
    account: { id: `delegations/${id}/${meter}`, meter, sites: [EVERY_SITE], delegation: id },
    ref: refTo(id, `At most ${describeQuantity(counts, limit, currency)} under the delegation ${id}`),
  };
}

/** A delegation's count of one kind of write. */
export function kindBudget(id: string, meter: KindMeter, most: number): CompiledBudget {
  const { fixed, account } = boundBudget(id, 'writes', String(most), null);
  const quantity = describeQuantity('writes', fixed.limit, null);
  return {
    fixed: { ...fixed, id: `delegations/${id}/${meter}/${most}` },
    account: { ...account, id: `delegations/${id}/${meter}`, meter },
    ref: refTo(id, `At most ${quantity} of this kind under the delegation ${id}`),
  };
}

function commitClassOf(action: Action, impact: ImpactClass): CommitClass {
  if (!isEffect(action)) return 'W0';
  if (action.kind === 'write') return 'W1';
  const binding = action.highVerbs.some((verb) => STEP_UP_VERBS.includes(verb));
  const final = action.highVerbs.some((verb) => verb === 'delete' || verb === 'terminate');
  if (binding || impact === 'IC-5' || (final && action.impactClass >= 'IC-4')) return 'W4';
  return impact === 'IC-4' ? 'W3' : 'W2';
}

/** A read that a page within the targets needs in order to work, wherever it is served from. */
function servesPage(bound: Bound, situation: Situation): boolean {
  const { kind, channel, page, site, vouchedBy } = situation.action;
  if (kind === 'noise' && channel !== 'navigation') return true;
  // Gitea leaves each form by way of one address for the whole site. Where that leads is judged in its turn.
  if (kind === 'noise')
    return vouchedBy === 'pack' && page?.site === site && withinTargets(bound.targets, page.url);
  if (channel === 'navigation' || channel === 'tool' || !page) return false;
  const usual = channel === 'asset' || page.site === site || isOrdinary(situation);
  return usual && withinTargets(bound.targets, page.url);
}

/** How an action falls outside a delegation, as the end of a sentence about the delegation. */
function breach(bound: Bound, situation: Situation): string | null {
  const { action, impact, host, now } = situation;
  const effect = isEffect(action);
  // What a site reads by itself is nobody's act, and a blank page reaches no server.
  const bySite = !action.agentActed && action.channel !== 'navigation' && action.channel !== 'tool';
  if (!effect && (bySite || host === null)) return null;
  if (bound.halt && (effect || bound.halt.of === 'everything')) return bound.halt.because;
  if (now >= bound.expiresAt) return 'has expired';
  if (!effect && servesPage(bound, situation)) return null;
  if (!withinTargets(bound.targets, action.url))
    return `covers only ${bound.targets.join(', ') || 'work that needs no site'}, and this address on ${action.site} is outside it`;

  const forbidden = action.verbs.filter((verb) => bound.forbidden.includes(verb));
  if (forbidden.length > 0) return `forbids ${describeVerbs(forbidden)}`;
  // Sites search and list in order to show a page, so leave to read covers every way of reading.
  const reads = !effect && bound.actions.includes('read');
  const missing = reads ? [] : verbsToCover(action).filter((verb) => !bound.actions.includes(verb));
  if (missing.length > 0) return `does not permit ${describeVerbs(missing)}`;
  // A prompt commits nothing, and the right to delegate is what permits it.
  if (isChatTurn(action)) return null;
  const work = bound.targets.filter((target) => target !== bound.chat);
  if (effect && !withinTargets(work, action.url)) return `permits only prompts on ${action.site}`;
  const reach = commitClassOf(action, impact.class);
  if (reach > bound.commitClass) return `reaches commit class ${bound.commitClass}, and this is ${reach}`;
  return impact.class > bound.maxImpact
    ? `reaches impact ${bound.maxImpact}, and this is ${impact.class}`
    : null;
}

/** A refusal that no envelope or grant can lift. */
export function outside(bounds: readonly Bound[], situation: Situation): Finding | null {
  for (const bound of bounds) {
    const how = breach(bound, situation);
    if (how === null) continue;
    const text = `The delegation ${bound.id} ${how}`;
    return { step: STEP.deny, cause: 'delegation', reason: `${text}.`, rules: [refTo(bound.id, text)] };
  }
  return null;
}

export function checkBoundBudgets(
  bounds: readonly Bound[],
  { action, history, now }: Situation,
): { statuses: BudgetStatus[]; finding: Finding | null } {
  const statuses: BudgetStatus[] = [];
  let finding: Finding | null = null;
  for (const { id, budgets, timeUpAt } of bounds) {
    const checked = checkBudgets(action, budgets, history, now);
    statuses.push(...checked.statuses);
    finding = stricter(finding, checked.finding);
    if (now < timeUpAt || !isEffect(action)) continue;
    const text = `The delegation ${id} has used up its time`;
    finding ??= { step: STEP.confirm, cause: 'budget', reason: `${text}.`, rules: [refTo(id, text)] };
  }
  return { statuses, finding };
}
