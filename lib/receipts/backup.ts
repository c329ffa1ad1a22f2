import { z } from 'zod';
import { jsonLines } from './formats/writer';
import { GENESIS } from './seal';
import { fold } from './signing';
import { pagesOf, type Progress, type ReceiptSource } from './source';

/** The first line of a backup. Its records follow, and then an export of the whole chain. */
export const BackupHeader = z.strictObject({ ambit_backup: z.literal(1), type: z.literal('backup') });

/** One stored record. `name` is its key, in a table that has keys. */
export const BackupRecord = z.strictObject({
  type: z.literal('record'),
  table: z.string(),
  name: z.string().nullable(),
  record: z.unknown(),
});
export type BackupRecord = z.infer<typeof BackupRecord>;

export async function* backupChunks(
  source: ReceiptSource,
  readRecords: () => Promise<BackupRecord[]>,
  onProgress?: Progress,
): AsyncGenerator<string> {
  // The records are read second, so they hold the charge of every action that the receipts show.
  const checkpoint = await source.checkpoint();
  yield jsonLines([{ ambit_backup: 1, type: 'backup' }]);
  let records = GENESIS;
  for (const record of await readRecords()) {
    const line = JSON.stringify(record);
    records = await fold(records, line);
    yield `${line}\n`;
  }
  for await (const page of pagesOf(source, checkpoint, onProgress)) yield jsonLines(page);
  yield jsonLines([await source.checkpoint({ checkpoint, selection: null, records })]);
}
