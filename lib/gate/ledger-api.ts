import { prune } from '@/lib/ledger/prune';
import { readReceipts } from '@/lib/ledger/receipt-queries';
import { checkProfileIsNew, type Inspected, inspectBackup, restore } from '@/lib/ledger/restore';
import { EXTENSION_ORIGIN } from '@/lib/messages/extension-id';
import { LEDGER_IN, LedgerQuery } from '@/lib/messages/ledger';
import type { PanelRequest } from '@/lib/messages/panel';
import { budgetStatus } from '@/lib/policy/budgets';
import { DAY } from '@/lib/policy/envelope';
import { metersFor } from '@/lib/policy/envelope-set';
import type { BudgetStatus } from '@/lib/policy/verdict';
import { countReceipts } from '@/lib/receipts/findings';
import type { Parts } from './parts';

/** Holds requests back during `change`, and then loads the gate's state afresh. */
export type Reload = (change: () => Promise<void>) => Promise<void>;

/** Step-up sends the request twice, and a long backup should be verified once. */
let inspected: { url: string; backup: Inspected } | undefined;

export async function restoreBackup(
  { ledger, stepUp, run, driving }: Parts,
  { url, proofs }: PanelRequest<'restore'>,
  reload: Reload,
): Promise<void> {
  if (!url.startsWith(`blob:${EXTENSION_ORIGIN}/`)) throw new Error('it is not a file that you chose.');
  await checkProfileIsNew();
  if (inspected?.url !== url)
    inspected = { url, backup: await inspectBackup(await (await fetch(url)).blob()) };
  const { backup } = inspected;
  const text = `Restore ${countReceipts(backup.count)}, with the envelopes and packs of their backup`;
  const approvers = await stepUp.verify({ id: 'restore', text, terms: backup.checkpoint.hash }, proofs);
  inspected = undefined;
  await reload(async () => {
    driving.end(() => true);
    await run.end('A backup was restored');
    await restore(ledger, backup, approvers);
  });
}

export async function pruneReceipts(
  { ledger, stepUp }: Parts,
  { days, proofs }: PanelRequest<'prune'>,
): Promise<number> {
  const text = `Delete the receipts that are older than ${days} ${days === 1 ? 'day' : 'days'}`;
  const approvers = await stepUp.verify({ id: 'prune', text, terms: days }, proofs);
  return prune(ledger, Date.now() - days * DAY, approvers);
}

/** Every budget that has been drawn on: the envelopes' own, and those of sites with no envelope. */
export function budgetsInUse({ standing: { envelopes, history } }: Parts): BudgetStatus[] {
  const now = Date.now();
  const budgets = [...envelopes.bySite.values()].flat().flatMap((compiled) => compiled.budgets);
  const all = [
    ...metersFor('https://unlisted.invalid/', envelopes, history, now),
    ...budgets.map((budget) => budgetStatus(budget, '0', history, now)),
  ];
  return [...new Map(all.map((status) => [status.id, status])).values()].filter(({ spent }) => +spent > 0);
}

/** For `ambit export`. Only a DevTools session on the worker can reach the function, and agents get none. */
export function serveLedger(parts: () => Promise<Parts>): void {
  Object.assign(globalThis, {
    async [LEDGER_IN](text: string): Promise<string> {
      const query = LedgerQuery.parse(JSON.parse(text));
      const { ledger } = await parts();
      return JSON.stringify(
        await (query.type === 'read'
          ? readReceipts(query.after, query.last)
          : ledger.checkpoint(query.narrowing)),
      );
    },
  });
}
