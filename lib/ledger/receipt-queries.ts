import { HistoryEvent } from '@/lib/policy/history';
import type { BackupRecord } from '@/lib/receipts/backup';
import { EMPTY_CHAIN, type Head, type Span } from '@/lib/receipts/chain';
import { type Filter, groupOf, isFiltering, matcher } from '@/lib/receipts/filter';
import type { Receipt } from '@/lib/receipts/receipt';
import { RunSummary } from '@/lib/receipts/runs';
import { BACKED_UP_SHELVES, BACKED_UP_VALUES, backedUp } from './backed-up';
import { database, parseReceipt, readValue, table } from './database';
import { SHELVES } from './records';

const receipts = (rows: unknown[]): Receipt[] => rows.map(parseReceipt);

/** Oldest first. A range is one read, where a reversed query would step a cursor through every row. */
export async function readReceipts(after: number, last: number): Promise<Receipt[]> {
  return receipts(await table('receipts').where('seq').between(after, last, false, true).toArray());
}

export async function receiptsOfAll(actionIds: string[]): Promise<Receipt[]> {
  const ofEach = [...new Set(actionIds)].map((id) =>
    table('receipts').where('action_id').equals(id).toArray(),
  );
  return receipts((await Promise.all(ofEach)).flat());
}

/** The stored chain. */
export async function readSpan(): Promise<Span> {
  const [pruned, row] = await Promise.all([readValue('pruned'), table('receipts').orderBy('seq').last()]);
  const after: Head = pruned ?? EMPTY_CHAIN;
  const { seq, hash } = row === undefined ? after : parseReceipt(row);
  return { after, last: { seq, hash } };
}

/** What a stretch adds to a timeline: the whole of each action that the filter chooses, or that is `shown`. */
export async function readChosen(
  after: number,
  last: number,
  filter: Filter,
  shown: (group: string) => boolean,
): Promise<Receipt[]> {
  const page = await readReceipts(after, last);
  if (!isFiltering(filter)) return page;
  const matches = matcher(filter);
  const chosen = page.filter((receipt) => matches(receipt) || shown(groupOf(receipt)));
  return [...chosen, ...(await receiptsOfAll(chosen.map(groupOf)))];
}

/** Newest first. */
export async function latestRuns(limit: number): Promise<RunSummary[]> {
  const rows = await table('runs').orderBy('firstSeq').reverse().limit(limit).toArray();
  return rows.map((row) => RunSummary.parse(row));
}

/** All that a backup holds besides the receipts, as it stood at one moment. */
export function readBackupRecords(): Promise<BackupRecord[]> {
  return database.transaction('r', database.tables, async () => {
    const records: BackupRecord[] = [];
    const add = (table: string, name: string | null, record: unknown): void =>
      void records.push({ type: 'record', table, name, record });
    for (const shelf of backedUp(BACKED_UP_SHELVES))
      await table(shelf).each((row, { key }) => add(shelf, key as string, SHELVES[shelf].parse(row)));
    for (const name of backedUp(BACKED_UP_VALUES)) {
      const value = await readValue(name);
      if (value !== undefined) add('values', name, value);
    }
    for (const row of await table('history').toArray()) add('history', null, HistoryEvent.parse(row));
    return records;
  });
}
