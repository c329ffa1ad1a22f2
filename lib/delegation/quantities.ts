import Big from 'big.js';
import { perOf, splitMoney, windowMs } from '@/lib/policy/envelope';
import type { Budget, BudgetKey } from './delegation';

/** A limit as an exact number, with time in milliseconds; `null` if there is none. */
export function limitOf(budget: Budget, key: BudgetKey): Big | null {
  const value = budget[key];
  if (value === undefined) return null;
  if (typeof value === 'number') return new Big(value);
  return new Big(key === 'time' ? windowMs(value) : splitMoney(value).value);
}

export function currencyOf({ money }: Budget): string | null {
  return money === undefined ? null : splitMoney(money).currency;
}

/** A quantity in the form that `budget` holds it. */
export function written(budget: Budget, key: BudgetKey, quantity: Big): string | number {
  if (key === 'money') return `${quantity.toFixed()} ${currencyOf(budget)}`;
  if (key !== 'time') return quantity.toNumber();
  const seconds = Math.floor(quantity.toNumber() / 1000);
  return seconds === 0 ? '0s' : perOf(seconds * 1000);
}

/** What `budget` has left once each of `taken` is set aside. One with no limit on a counter takes all of it. */
export function remainder(budget: Budget, taken: readonly Budget[]): Budget {
  const left = (Object.keys(budget) as BudgetKey[]).flatMap((key) => {
    const limit = limitOf(budget, key);
    if (limit === null) return [];
    const rest = taken.reduce((sum, part) => sum.minus(limitOf(part, key) ?? limit), limit);
    return [[key, written(budget, key, rest.lt(0) ? new Big(0) : rest)]];
  });
  return Object.fromEntries(left) as Budget;
}
