import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { Dexie } from 'dexie';
import { beforeEach, describe, expect, it } from 'vitest';
import { parsePack } from '@/lib/action/packs/pack';
import { readEnvelope } from '@/lib/policy/read-envelope';
import { controlEntry } from '@/lib/receipts/entries';
import { readPublicKey } from '@/lib/receipts/public-key';
import { generateKeys } from '@/lib/receipts/signing';
import { fileOf } from '@/lib/receipts/testing/chains';
import { verify } from '@/lib/receipts/verify';
import { database, readShelf, readValue } from './database';
import { Ledger } from './ledger';
import { latestRuns, readReceipts } from './receipt-queries';
import { type Shelf, SHELVES } from './records';
import { inspectBackup, restore } from './restore';
import { exported } from './testing/files';

// The browser wrote these. People hold files like them, so they are never edited: a new version adds its own.
const sample = (name: string) => readFileSync(new URL(`./testing/samples/${name}`, import.meta.url), 'utf8');

beforeEach(() => database.delete({ disableAutoOpen: false }));

describe('version 1', () => {
  it.each(['export-1.jsonl', 'partial-1.jsonl', 'backup-1.jsonl'])(
    'of %s verifies under its key',
    async (name) => {
      const key = await readPublicKey(sample('key-1.pem'));
      expect(await verify([sample(name)], { key })).toMatchObject({ fault: null });
    },
  );

  it('of an envelope and of a pack loads', () => {
    expect(readEnvelope(sample('envelope-1.yaml')).envelopes).toMatchObject([{ name: 'Office' }]);
    expect(parsePack(sample('pack-1.json'))).toMatchObject({ name: 'Zorp' });
  });

  it('of a backup restores', async () => {
    const ledger = await Ledger.open();
    await restore(ledger, await inspectBackup(new Blob([sample('backup-1.jsonl')])), []);
    for (const shelf of ['envelopes', 'packs', 'delegations', 'shapes'] as const)
      expect(await readShelf(shelf), shelf).not.toEqual([]);
    expect(await verify([fileOf(await exported(ledger))])).toMatchObject({ fault: null });
  });

  it('of the database opens, every row loads, and the chain goes on', async () => {
    const { version, stores, rows } = JSON.parse(sample('database-1.json'));
    const old = new Dexie('ambit');
    old.version(version).stores(stores);
    for (const [table, entries] of Object.entries<any[]>(rows))
      for (const [key, row] of entries)
        await old.table(table).put(row, old.table(table).schema.primKey.keyPath ? undefined : key);
    // Private keys cannot be written to a file.
    await old.table('values').put(await generateKeys(), 'keys');
    old.close();

    const ledger = await Ledger.open();
    for (const shelf of Object.keys(rows).filter((table) => table in SHELVES))
      expect(await readShelf(shelf as Shelf), shelf).toHaveLength(rows[shelf].length);
    for (const [name] of rows.values) expect(await readValue(name), name).toBeDefined();
    expect(await ledger.history(0)).toHaveLength(rows.history.length);
    expect(await latestRuns(100)).toHaveLength(rows.runs.length);
    await ledger.commit({ receipts: [controlEntry('stopped', '')] });
    const [before, added] = (await readReceipts(0, Infinity)).slice(-2);
    expect([before, added.prev]).toEqual([rows.receipts.at(-1)[1], before.hash]);
  });
});
