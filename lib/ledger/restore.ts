import { Dexie } from 'dexie';
import type { z } from 'zod';
import { HistoryEvent, runEndedEvent } from '@/lib/policy/history';
import { BackupRecord } from '@/lib/receipts/backup';
import { isRestore, nextReceipt, spanOf } from '@/lib/receipts/chain';
import type { Checkpoint } from '@/lib/receipts/checkpoint';
import { controlEntry, Subject, unansweredEntry } from '@/lib/receipts/entries';
import { countReceipts, describeFault } from '@/lib/receipts/findings';
import { linesOf } from '@/lib/receipts/lines';
import { type Approver, ControlEntry, type Entry, type Receipt } from '@/lib/receipts/receipt';
import { Runs } from '@/lib/receipts/runs';
import { verify } from '@/lib/receipts/verify';
import { BACKED_UP_SHELVES, BACKED_UP_VALUES, backedUp } from './backed-up';
import { database, readValue, table } from './database';
import type { Ledger } from './ledger';
import { readReceipts, readSpan } from './receipt-queries';
import { type Shelf, SHELVES, VALUES } from './records';

/** More of Ambit's own changes than this, and a profile is not new. */
const MAX_OWN_RECEIPTS = 500;
const NEW_PROFILE = 'Restore into a new profile: ambit launch --profile DIR.';

/** A backup that has been read through once, and holds. A blob cannot change between readings. */
export interface Inspected {
  file: Blob;
  checkpoint: Checkpoint;
  count: number;
  runs: Runs;
}

function schemaOf({ table, name }: BackupRecord): z.ZodType | undefined {
  if (table === 'history') return HistoryEvent;
  const value = backedUp(BACKED_UP_VALUES).find((each) => table === 'values' && each === name);
  const shelf = backedUp(BACKED_UP_SHELVES).find((each) => each === table && name !== null);
  return value ? VALUES[value] : shelf && SHELVES[shelf];
}

function problemWith(item: BackupRecord): string | undefined {
  const schema = schemaOf(item);
  if (!schema) return `this Ambit does not restore ${JSON.stringify(item.table)} records of that name`;
  const issue = schema.safeParse(item.record).error?.issues[0];
  return issue && `its record is not valid (${[item.table, ...issue.path].join('.')}: ${issue.message})`;
}

/** Throws, with the reason, unless every signature holds and every record is valid. */
export async function inspectBackup(file: Blob): Promise<Inspected> {
  const runs = new Runs();
  let invalid: string | undefined;
  const finding = await verify(file.stream(), {
    onItem(item, line) {
      if (item.type !== 'record') return runs.add(item);
      const problem = problemWith(item);
      if (problem) invalid ??= `line ${line}: ${problem}.`;
    },
  });
  if (finding.fault) throw new Error(describeFault(finding.fault));
  if (!finding.checkpoint.records || finding.checkpoint.selection)
    throw new Error('it is an export, and not a backup.');
  if (invalid) throw new Error(invalid);
  return { file, checkpoint: finding.checkpoint, count: finding.count, runs };
}

/** The receipts that a new profile has already, such as an enrolment's. Throws if a restore would lose anything. */
export async function checkProfileIsNew(): Promise<Receipt[]> {
  const { after, last } = await readSpan();
  const own = await readReceipts(0, MAX_OWN_RECEIPTS);
  const used = own.some((receipt) => receipt.type !== 'control' || isRestore(receipt));
  if (used || after.seq > 0 || last.seq > MAX_OWN_RECEIPTS)
    throw new Error(`this profile has a record of its own, which a restore would overwrite. ${NEW_PROFILE}`);
  for (const shelf of backedUp(BACKED_UP_SHELVES)) {
    if ((await table(shelf).count()) > 0)
      throw new Error(
        `this profile has ${shelf.replace(/[A-Z]/g, ' $&').toLowerCase()} of its own, which a restore would overwrite. ${NEW_PROFILE}`,
      );
  }
  return own;
}

/** Runs inside the transaction, a chunk at a time, so that the file is never all in memory. */
async function copyIn(file: Blob): Promise<void> {
  const batches = linesOf(file.stream());
  for (let batch; !(batch = await Dexie.waitFor(batches.next())).done;) {
    const [receipts, events, writes]: [unknown[], unknown[], Promise<unknown>[]] = [[], [], []];
    for (const { text } of batch.value) {
      const value = JSON.parse(text) as { type: string };
      if (value.type === 'record') {
        const item = BackupRecord.parse(value);
        const record = schemaOf(item)!.parse(item.record);
        if (item.table === 'history') events.push(record);
        else writes.push(table(item.table as Shelf).put(record, item.name!));
      } else if ('seq' in value) receipts.push(value);
    }
    await Promise.all([...writes, table('receipts').bulkAdd(receipts), table('history').bulkAdd(events)]);
  }
}

/** All or nothing. The chain goes on under this profile's key, and the profile's own receipts follow it. */
export function restore(ledger: Ledger, backup: Inspected, approvers: Approver[]): Promise<void> {
  const { file, checkpoint, count, runs } = backup;
  return ledger.rewrite(async (_span, keys) => {
    const own = await checkProfileIsNew();
    const now = Date.now();
    const { after, last } = spanOf(checkpoint);
    const added: Receipt[] = [];
    const append = async (entry: Entry, at = now): Promise<void> =>
      void added.push(await nextReceipt(added.at(-1) ?? last, entry, { at, run: null }, keys));

    const summary = `Restored ${countReceipts(count)} from a backup of ${checkpoint.timestamp.slice(0, 10)}. The chain goes on under a new key`;
    await append(controlEntry('restored', summary, { approvers, checkpoint }));
    for (const open of runs.open.values())
      await append(
        unansweredEntry(Subject.parse(open), 'unknown', 'It was still open when the backup was made.'),
      );
    for (const receipt of own) await append(ControlEntry.parse(receipt), Date.parse(receipt.timestamp));
    for (const receipt of added) runs.add(receipt);

    await database.transaction('rw', database.tables, async () => {
      const [events, settings] = await Promise.all([table('history').toArray(), readValue('settings')]);
      await Promise.all([table('receipts').clear(), table('history').clear()]);
      await copyIn(file);
      await Promise.all([
        table('receipts').bulkAdd(added),
        table('history').bulkAdd([runEndedEvent(Date.parse(checkpoint.timestamp)), ...events]),
        table('runs').bulkPut([...runs.summaries.values()]),
        table('values').put(after, 'pruned'),
        // What the person has set in this profile is the later choice.
        settings && table('values').put(settings, 'settings'),
      ]);
    });
    return { after, last: added.at(-1)! };
  });
}
