import Big from 'big.js';
import { z } from 'zod';
import { budgetStatus } from '@/lib/policy/budgets';
import type { History } from '@/lib/policy/history';
import { gateBudgets } from './authority';
import { BudgetKey, type Field } from './delegation';
import { OPEN } from './lifecycle';
import { limitOf, written } from './quantities';
import { isStale, lapse, latestLoss, parentOf, type DelegationRecord, type Records } from './record';
import { contractChecks } from './verification';

/** Below this a handoff is not offered, handed on or committed. */
export const QUALITY_THRESHOLD = 0.5;

export interface Quality {
  /** The weakest of the five parts. */
  score: number;
  weakest: string;
  parts: Record<'intent' | 'state' | 'authority' | 'verification' | 'output', number>;
}

export function handoffQuality(records: Records, record: DelegationRecord): Quality {
  const carried = (field: Field): number => latestLoss(record)?.fields[field].carried ?? 0;
  const checks = record.delivery && contractChecks(record.envelope, record.delivery);
  const { intent } = (parentOf(records, record) ?? record).envelope;
  const parts = {
    intent: intent === record.envelope.intent ? carried('intent') : 0,
    state: isStale(record) ? 0 : carried('state'),
    authority: carried('authority'),
    verification: carried('verification'),
    output: checks ? checks.filter(({ passed }) => passed).length / checks.length : carried('output'),
  };
  const [weakest, score] = Object.entries(parts).reduce((least, part) => (part[1] < least[1] ? part : least));
  return { score, weakest, parts };
}

const Quantity = z.union([z.string(), z.number()]);

export const BudgetLeft = z.object({
  key: BudgetKey,
  /** In the form of the budget: `6`, `30m`, `20 USD`. */
  limit: Quantity,
  left: Quantity,
  /** The share that is used, from 0 to 1. */
  used: z.number(),
});
export type BudgetLeft = z.infer<typeof BudgetLeft>;

/** Each counter of the budget, with what descendants have spent included. */
export function budgetLeft(
  records: Records,
  record: DelegationRecord,
  history: History,
  now: number,
): BudgetLeft[] {
  const { budget } = record.envelope;
  const until = OPEN.includes(record.state) ? now : (record.moves.at(-1)?.at ?? now);
  const spent: Partial<Record<BudgetKey, Big.BigSource>> = {
    ...record.spent,
    time: Math.max(until - (record.offeredAt ?? until), 0),
    agent_slots: records.filter(
      ({ envelope, state }) => envelope.parent_id === record.id && OPEN.includes(state),
    ).length,
  };
  for (const each of gateBudgets(record))
    spent[each.fixed.counts] = budgetStatus(each, '0', history, now).spent;
  return BudgetKey.options.flatMap((key) => {
    const limit = limitOf(budget, key);
    if (limit === null) return [];
    const left = limit.gt(spent[key] ?? 0) ? limit.minus(spent[key] ?? 0) : new Big(0);
    const used = limit.eq(0) ? 1 : 1 - left.div(limit).toNumber();
    return [{ key, limit: written(budget, key, limit), left: written(budget, key, left), used }];
  });
}

export interface Efficiency {
  verified: number;
  /** The costs: delegations offered, turns taken and verifications made. */
  offers: number;
  turns: number;
  verifications: number;
  /** Verified results for each unit of cost; `null` before there is any. */
  ratio: number | null;
}

export function efficiencyOf(records: Records): Efficiency {
  const moves = records.flatMap((record) => record.moves);
  const count = (name: string): number => moves.filter(({ move }) => move === name).length;
  const roots = records.filter((record) => !parentOf(records, record));
  const turns = roots.reduce((sum, { spent }) => sum + spent.turns, 0);
  const [offers, verifications] = [count('offer'), count('verify')];
  const verified = records.filter(({ verification }) => verification?.passed).length;
  const cost = offers + turns + verifications;
  return { verified, offers, turns, verifications, ratio: cost === 0 ? null : verified / cost };
}

export type Debt = Record<'open' | 'orphaned' | 'stale' | 'ambiguous' | 'receiptless' | 'total', number>;

export function debtOf(records: Records, now: number): Debt {
  const open = records.filter(({ state, offeredAt }) => offeredAt !== null && OPEN.includes(state));
  const count = (owes: (record: DelegationRecord) => boolean): number => open.filter(owes).length;
  const parts = {
    open: open.length,
    orphaned: count(
      (record) => lapse(records, record, now) !== null || parentOf(records, record)?.state === 'committed',
    ),
    stale: count(isStale),
    ambiguous: count((record) => latestLoss(record)?.fields.authority.carried !== 1),
    receiptless: count(({ receipts }) => receipts.length === 0),
  };
  return { ...parts, total: Object.values(parts).reduce((sum, part) => sum + part) };
}
