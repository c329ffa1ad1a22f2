import { checkpointOf, nextReceipt, type Span } from '@/lib/receipts/chain';
import { controlEntry } from '@/lib/receipts/entries';
import { countReceipts } from '@/lib/receipts/findings';
import type { Approver, Receipt } from '@/lib/receipts/receipt';
import { pagesOf } from '@/lib/receipts/source';
import { database, readShelf, table } from './database';
import type { Ledger } from './ledger';
import { recurringActions } from './queries';
import { readReceipts } from './receipt-queries';

/** Only the chain's start can go, so this stops at the first receipt that is young or whose action is open. */
async function lastToGo({ after, last }: Span, before: number): Promise<Receipt | undefined> {
  const open = new Set([
    ...(await readShelf('tickets')).map(({ actionId }) => actionId),
    ...(await readShelf('flights')).map(({ subject }) => subject.action_id),
  ]);
  let going;
  for await (const page of pagesOf({ read: readReceipts }, { after_seq: after.seq, last_seq: last.seq })) {
    for (const receipt of page) {
      if (Date.parse(receipt.timestamp) >= before) return going;
      if ('action_id' in receipt && open.has(receipt.action_id)) return going;
      going = receipt;
    }
  }
  return going;
}

/** Removes receipts from before that time, and resolves to how many. Budgets are kept apart, and stay spent. */
export async function prune(ledger: Ledger, before: number, approvers: Approver[]): Promise<number> {
  const end = await lastToGo(ledger.span, before);
  if (!end) return 0;
  const kept = (await recurringActions()).filter(({ seq }) => seq <= end.seq);
  let count = 0;
  await ledger.rewrite(async (span, keys) => {
    count = Math.max(0, end.seq - span.after.seq);
    if (count === 0) return span;
    const after = { seq: end.seq, hash: end.hash };
    const at = Date.now();
    const checkpoint = await checkpointOf({ after: span.after, last: after }, at, keys);
    const summary = `Pruned ${countReceipts(count)} from before ${new Date(before).toISOString().slice(0, 10)}`;
    const entry = controlEntry('pruned', summary, { approvers, checkpoint });
    const last = await nextReceipt(span.last, entry, { at, run: ledger.run }, keys);
    await database.transaction('rw', database.tables, () =>
      Promise.all([
        table('receipts').where('seq').belowOrEqual(end.seq).delete(),
        table('receipts').add(last),
        table('runs').where('lastSeq').belowOrEqual(end.seq).delete(),
        table('recurring').bulkPut(
          kept,
          kept.map(({ action_id }) => action_id),
        ),
        table('values').put(after, 'pruned'),
      ]),
    );
    return { after, last };
  });
  return count;
}
