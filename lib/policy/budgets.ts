import Big from 'big.js';
import type { Action } from '@/lib/action/action';
import { costsOf, CROSS_SITE_EGRESS, moneyMeter } from './costs';
import { describeBudget, describeQuantity } from './describe';
import { splitMoney, windowMs, type Budget, type Envelope } from './envelope';
import type { Account, History } from './history';
import { STEP, type Finding } from './ladder';
import { PRESETS } from './presets';
import { EVERY_SITE } from './sites';
import type { BudgetStatus, RuleRef } from './verdict';

const CHARGES_SHOWN = 10;

export interface CompiledBudget {
  fixed: Pick<BudgetStatus, 'id' | 'envelope' | 'counts' | 'currency' | 'limit' | 'windowMs' | 'preset'>;
  account: Account;
  ref: RuleRef;
}

/** An envelope's own budgets, and those of its preset that they do not replace. */
export function compileBudgets(envelope: Envelope, name: string | null): CompiledBudget[] {
  const compile = (budget: Budget, path: string, preset: boolean): CompiledBudget => {
    const { counts, per } = budget;
    const { value: limit, currency } =
      typeof budget.limit === 'string'
        ? splitMoney(budget.limit)
        : { value: String(budget.limit), currency: null };
    const meter = currency
      ? moneyMeter(currency)
      : preset && counts === 'egress'
        ? CROSS_SITE_EGRESS
        : counts;
    // The balanced limits are for all sites together, so a new envelope brings no fresh allowance.
    const sites = preset && envelope.extends === 'balanced' ? [EVERY_SITE] : envelope.sites;
    const id = `${name ?? ''}/${meter}/${limit}/${per}`;
    return {
      fixed: { id, envelope: name, counts, currency, limit, windowMs: windowMs(per), preset },
      account: { id: `${meter}/${sites.join()}`, meter, sites },
      ref: { envelope: name, path, text: describeBudget(budget) },
    };
  };
  return [
    ...envelope.budgets.map((budget, index) => compile(budget, `budgets[${index}]`, false)),
    ...presetBudgets(envelope).map((budget) => compile(budget, 'extends', true)),
  ];
}

export function presetBudgets(envelope: Envelope): Budget[] {
  if (envelope.self_declared) return [];
  return PRESETS[envelope.extends].budgets.filter(
    ({ counts }) => !envelope.budgets.some((own) => own.counts === counts),
  );
}

export function budgetStatus(
  budget: CompiledBudget,
  cost: string | null,
  history: History,
  now: number,
): BudgetStatus {
  const { id, envelope, counts, currency, windowMs, preset } = budget.fixed;
  const tally = history.tally(budget.account);
  const start = now - windowMs;
  const limit = history.raisedLimit(id, now) ?? budget.fixed.limit;
  const spent = tally.since(start);
  const room = cost === null ? null : new Big(limit).minus(cost);
  const exhausted = room === null || spent.gt(room);
  const leaves = exhausted && room?.gte(0) ? tally.lastToLeave(room) : null;
  return {
    id,
    envelope,
    counts,
    currency,
    limit,
    windowMs,
    preset,
    spent: spent.toFixed(),
    cost,
    exhausted,
    refillsAt: leaves === null ? null : leaves + windowMs,
    spentOn: exhausted ? tally.latest(start, CHARGES_SHOWN) : [],
  };
}

/** The state of every budget that the action draws on, and a finding if one has no room for it. */
export function checkBudgets(
  action: Action,
  budgets: readonly CompiledBudget[],
  history: History,
  now: number,
): { statuses: BudgetStatus[]; finding: Finding | null } {
  const costs = costsOf(action);
  const statuses: BudgetStatus[] = [];
  let finding: Finding | null = null;
  for (const budget of budgets) {
    let cost = costs[budget.account.meter];
    if (cost === undefined && budget.fixed.counts === 'money' && 'money' in costs) {
      // Nothing is converted, so a currency that the envelope has no budget for must not slip past the others.
      const budgeted = budgets.some(
        ({ fixed, account }) =>
          fixed.envelope === budget.fixed.envelope && fixed.currency && account.meter in costs,
      );
      if (!budgeted) cost = null;
    }
    if (cost === undefined) continue;
    const status = budgetStatus(budget, cost, history, now);
    statuses.push(status);
    if (status.exhausted) {
      finding ??= {
        step: STEP.confirm,
        cause: 'budget',
        reason: explain(status, budget.ref),
        rules: [budget.ref],
      };
    }
  }
  return { statuses, finding };
}

function explain({ counts, currency, cost, spent, limit }: BudgetStatus, ref: RuleRef): string {
  const name = `the budget “${ref.text}”`;
  if (cost === null) {
    const unknown = currency ? `an amount in ${currency}` : 'a number of recipients';
    return `The request does not show ${unknown}, so it cannot be counted against ${name}.`;
  }
  const [adds, used, of] = [cost, spent, limit].map((quantity) =>
    describeQuantity(counts, quantity, currency),
  );
  return `This would go over ${name}: it adds ${adds}, with ${used} of ${of} already used.`;
}
