import Big from 'big.js';
import { splitMoney } from './envelope';
import { EnvelopeError, type Node } from './formats/document';
import { bytes, count, money } from './formats/values';
import type { BudgetStatus } from './verdict';

/** Reads a form's field with the tolerance, and the errors, of an envelope file. */
export function readTyped<T>(read: (node: Node) => T, value: string): T {
  try {
    return read({ line: 1, path: '', key: '', value: value.trim() });
  } catch (error) {
    throw error instanceof EnvelopeError ? new Error(error.problem) : error;
  }
}

/** An amount in one of these currencies. A bare number is in the first. */
export function readAmount(typed: string, currencies: string[]): { value: string; currency: string } {
  const bare = !/[\p{L}\p{Sc}]/u.test(typed) && /\p{N}/u.test(typed);
  const amount = splitMoney(readTyped(money, bare ? `${typed.trim()} ${currencies[0]}` : typed));
  if (!currencies.includes(amount.currency)) throw new Error(`Give the amount in ${currencies.join(' or ')}`);
  return amount;
}

/** The currencies in which the approver must state an amount that the request does not show. */
export function currenciesToState(budgets: readonly BudgetStatus[]): string[] {
  return [...new Set(budgets.flatMap(({ cost, currency }) => (cost === null && currency) || []))];
}

/** The lowest limit that has room for the action; `null` if no limit has, or the present one does. */
export function limitNeeded({ exhausted, spent, cost }: BudgetStatus): string | null {
  return exhausted && cost !== null ? new Big(spent).plus(cost).toFixed() : null;
}

/** A raised limit for a budget that the action has exhausted. */
export function readLimit(budget: BudgetStatus, typed: string): string {
  const { counts, currency } = budget;
  const least = limitNeeded(budget);
  if (least === null) throw new Error('That budget needs no raise');
  const limit = new Big(
    currency ? readAmount(typed, [currency]).value : readTyped(counts === 'egress' ? bytes : count, typed),
  );
  if (limit.lt(least)) throw new Error(`This request needs a limit of at least ${least}`);
  return limit.toFixed();
}
