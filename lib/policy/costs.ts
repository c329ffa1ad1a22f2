import type { Action, Amount, Verb } from '@/lib/action/action';
import { carriesData } from './carries-data';
import { isEffect } from './ladder';
import type { BudgetStatus } from './verdict';

/** The part of `egress` that leaves the page's site, which is what the presets limit. */
export const CROSS_SITE_EGRESS = 'egress cross-site';
/** Below this a read is not worth a disk write, unless the person has set an egress budget. */
const SMALL_READ_BYTES = 2048;

export const moneyMeter = (currency: string): string => `money ${currency.toUpperCase()}`;

/** Grave kinds that an envelope counts only as writes, and that an agent's proposal counts each by itself. */
export const KIND_METERS = ['runs', 'schedules', 'cancellations'] as const;
export type KindMeter = (typeof KIND_METERS)[number];
const METER_OF: Partial<Record<Verb, KindMeter>> = {
  execute: 'runs',
  schedule: 'schedules',
  subscribe: 'schedules',
  cancel: 'cancellations',
};

/** What an action adds to each meter; `null` if unknown. A payment has `money`, and its currency's meter. */
export type Costs = Record<string, string | null>;

export function costsOf(action: Action, amount: Amount | null = action.facts.amount): Costs {
  const { verbs, facts, channel } = action;
  const costs: Costs = {};
  const effect = isEffect(action);
  const crossSite = action.page?.site !== action.site;
  const ordinaryLoad = !action.agentActed && channel !== 'fetch' && channel !== 'beacon';

  if (effect || (crossSite && !ordinaryLoad && carriesData(action))) {
    costs.egress = String(facts.bytesOut);
    if (crossSite) costs[CROSS_SITE_EGRESS] = costs.egress;
  }
  if (channel === 'tool') costs.tool_calls = '1';
  if (!effect) return costs;

  costs.writes = '1';
  for (const meter of action.highVerbs.flatMap((verb) => METER_OF[verb] ?? [])) costs[meter] = '1';
  if (verbs.includes('publish')) costs.posts = '1';
  if (verbs.includes('delegate')) costs.prompts = '1';
  if (verbs.includes('delete')) costs.deletes = String(Math.max(facts.items ?? 1, 1));
  if (verbs.includes('communicate')) {
    costs.messages = '1';
    costs.recipients = facts.recipients && String(facts.recipients.length);
  }
  if (verbs.includes('transact')) {
    costs.money = null;
    if (amount?.currency) costs[moneyMeter(amount.currency)] = amount.value;
  }
  return costs;
}

/** The costs to record for an action that is sent. */
export function chargesOf(
  action: Action,
  budgets: readonly BudgetStatus[],
  stated?: Amount,
): Record<string, string> {
  // An amount stated in a budget's currency does not excuse the currency that the request itself names.
  const costs = { ...costsOf(action), ...costsOf(action, stated) };
  if (costs.recipients === null) costs.recipients = '1';
  const metered = budgets.some((budget) => budget.counts === 'egress' && !budget.preset);
  if (!isEffect(action) && !metered && action.facts.bytesOut < SMALL_READ_BYTES) {
    delete costs.egress;
    delete costs[CROSS_SITE_EGRESS];
  }
  return Object.fromEntries(
    Object.entries(costs).filter((cost): cost is [string, string] => cost[1] !== null),
  );
}
