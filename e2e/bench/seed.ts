import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { DAY, LONGEST_WINDOW } from '@/lib/policy/envelope';
import { backupChunks, type BackupRecord } from '@/lib/receipts/backup';
import { checkpointOf, EMPTY_CHAIN, nextReceipt } from '@/lib/receipts/chain';
import type { Receipt } from '@/lib/receipts/receipt';
import { generateKeys } from '@/lib/receipts/signing';
import { decision, sent } from '@/lib/receipts/testing/chains';

export const ACTIONS_A_DAY = 500;

/** Writes the backup of a profile that has had one run a day until an hour ago, and returns its count of history events. */
export async function writeBackup(path: string, size: number) {
  const keys = await generateKeys();
  const now = Date.now();
  const receipts: Receipt[] = [];
  const records: BackupRecord[] = [];
  for (let left = size / 2; left > 0; left--) {
    const at = now - DAY / 24 - Math.round((left * DAY) / ACTIONS_A_DAY);
    const when = { at, run: `run_${Math.floor(at / DAY)}` };
    const [id, to] = [`act_${crypto.randomUUID()}`, `user${left % 300}@example.org`];
    const decided = decision(id, { summary: `Send mail to ${to}`, recipients: [to] });
    for (const entry of [decided, sent(decided)])
      receipts.push(await nextReceipt(receipts.at(-1) ?? EMPTY_CHAIN, entry, when, keys));
    if (at + LONGEST_WINDOW < now) continue;
    const record = {
      ...{ version: 1, type: 'sent', id: `sent:${id}`, at, keepUntil: at + LONGEST_WINDOW },
      ...{ site: 'example.com', host: 'mail.example.com:443', pageHost: 'mail.example.com:443' },
      ...{ summary: decided.summary, verb: 'communicate', marks: [] },
      costs: { egress: '812', writes: '1', messages: '1', recipients: '1' },
    };
    records.push({ type: 'record', table: 'history', name: null, record });
  }
  const span = { after: EMPTY_CHAIN, last: receipts.at(-1)! };
  const source = {
    read: async (after: number, last: number) => receipts.slice(after, last),
    checkpoint: (narrowing?: any) =>
      checkpointOf(span, now, keys, { selection: null, records: narrowing?.records ?? null }),
  };
  await pipeline(
    backupChunks(source, async () => records),
    createWriteStream(path),
  );
  return records.length;
}
