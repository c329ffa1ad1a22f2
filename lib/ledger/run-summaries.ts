import type { Receipt } from '@/lib/receipts/receipt';
import { Runs, RunSummary } from '@/lib/receipts/runs';
import { table } from './database';
import { receiptsOfAll } from './receipt-queries';

/** The summaries that these receipts change, as they will be once the receipts are stored. */
export async function summariesAfter(receipts: Receipt[]): Promise<RunSummary[]> {
  if (receipts.length === 0) return [];
  const ended = receipts.flatMap((receipt) => (receipt.type === 'outcome' ? receipt.action_id : []));
  const runs = new Runs();
  // A summary is a convenience, so damage to what it is made from must not stop the ledger.
  const earlier = await receiptsOfAll(ended).catch(() => []);
  for (const receipt of earlier) runs.add(receipt);
  runs.summaries.clear();
  const ids = new Set([...earlier, ...receipts].flatMap(({ run }) => run ?? []));
  for (const row of await table('runs').bulkGet([...ids])) {
    const summary = RunSummary.safeParse(row).data;
    if (summary) runs.summaries.set(summary.id, summary);
  }
  for (const receipt of receipts) runs.add(receipt);
  return [...runs.summaries.values()];
}
