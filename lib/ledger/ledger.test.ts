import 'fake-indexeddb/auto';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { controlEntry } from '@/lib/receipts/entries';
import { decision, sent } from '@/lib/receipts/testing/chains';
import { firstFault } from '@/lib/receipts/testing/independent-check';
import { database, readValue, table } from './database';
import { Ledger } from './ledger';
import { latestReceipts } from './queries';
import { latestRuns } from './receipt-queries';
import { exported } from './testing/files';

const entry = (summary: string) => controlEntry('stopped', summary);

beforeEach(async () => {
  await database.delete({ disableAutoOpen: false });
});

describe('the ledger', () => {
  it('chains simultaneous commits in the order of the calls, across export pages', async () => {
    const ledger = await Ledger.open();
    const names = Array.from({ length: 1001 }, (_, index) => `number ${index}`);
    await Promise.all(names.map((name) => ledger.commit({ receipts: [entry(name)] })));
    const lines = await exported(ledger);
    expect(lines.slice(0, -1).map(({ summary }) => summary)).toEqual(names);
    expect(firstFault(lines)).toBeNull();
    expect((await latestReceipts(2)).map(({ seq }) => seq)).toEqual([1001, 1000]);
  });

  it('continues the chain under the same key after a restart', async () => {
    await (await Ledger.open()).commit({ receipts: [entry('before')] });
    const ledger = await Ledger.open();
    await ledger.commit({ receipts: [entry('after')] });
    const lines = await exported(ledger);
    expect(lines).toHaveLength(3);
    expect(firstFault(lines)).toBeNull();
  });

  it('stores nothing of a change that fails, says so, and leaves no gap in the chain', async () => {
    const ledger = await Ledger.open();
    const unstorable = { stopped: (() => true) as any };
    await expect(ledger.commit({ receipts: [entry('lost')], values: unstorable })).rejects.toThrow();
    expect(ledger.fault).toContain('cannot write');
    expect(await latestReceipts(10)).toEqual([]);

    await ledger.commit({ receipts: [entry('kept')] });
    expect(ledger.fault).toBeNull();
    expect(firstFault(await exported(ledger))).toBeNull();
  });

  it.each([
    ['an empty retry', {}],
    ['a change without a receipt', { values: { stopped: true } }],
  ])('still says that it cannot write after %s', async (_name, change) => {
    const ledger = await Ledger.open();
    const add = vi.spyOn(IDBObjectStore.prototype, 'add').mockImplementation(() => {
      throw new DOMException('The disk is full.', 'QuotaExceededError');
    });
    await expect(ledger.commit({ receipts: [entry('refused')] })).rejects.toThrow();
    await ledger.commit(change);
    add.mockRestore();
    expect(ledger.fault).toContain('cannot write');
  });

  it('stores what had already happened once the disk works again, in its order', async () => {
    const ledger = await Ledger.open();
    const add = vi.spyOn(IDBObjectStore.prototype, 'add').mockImplementation(() => {
      throw new DOMException('The disk is full.', 'QuotaExceededError');
    });
    await expect(ledger.insist({ receipts: [entry('happened')] })).rejects.toThrow();
    await expect(ledger.commit({ receipts: [entry('refused')] })).rejects.toThrow();
    add.mockRestore();
    await ledger.commit({ receipts: [entry('later')] });
    const lines = await exported(ledger);
    expect(lines.map(({ summary }) => summary)).toEqual(['happened', 'later', undefined]);
    expect(firstFault(lines)).toBeNull();
  });

  it('counts each action of a run once, through a failed write and a restart', async () => {
    const [first, second] = [decision('act_1'), decision('act_2')];
    const ledger = await Ledger.open();
    ledger.run = 'run_1';
    await ledger.commit({ receipts: [first, second] });
    const unstorable = { stopped: (() => true) as any };
    await expect(ledger.commit({ receipts: [sent(first)], values: unstorable })).rejects.toThrow();
    await ledger.commit({ receipts: [decision('act_3', { decision: 'deny' })] });
    expect(await latestRuns(5)).toMatchObject([{ done: 0, denied: 1 }]);

    await ledger.commit({ receipts: [sent(first)] });
    await (await Ledger.open()).commit({ receipts: [sent(second)] });
    expect(await latestRuns(5)).toMatchObject([{ id: 'run_1', done: 2, denied: 1, lastSeq: 5 }]);
  });

  it('signs text that was cut inside a surrogate pair', async () => {
    const ledger = await Ledger.open();
    await ledger.commit({ receipts: [entry('郵件 😀'.slice(0, -1))] });
    const lines = await exported(ledger);
    expect(lines[0].summary).toBe('郵件 \uFFFD');
    expect(firstFault(lines)).toBeNull();
  });

  it('keeps its private keys unextractable, and its digests its own', async () => {
    const first = await (await Ledger.open()).digest('password=hunter2');
    const keys = (await readValue('keys'))!;
    await expect(crypto.subtle.exportKey('pkcs8', keys.signing)).rejects.toThrow();
    await expect(crypto.subtle.exportKey('raw', keys.digest)).rejects.toThrow();
    await database.delete({ disableAutoOpen: false });
    expect(await (await Ledger.open()).digest('password=hunter2')).not.toBe(first);
  });

  it('refuses to open on a damaged record', async () => {
    await table('receipts').add({ seq: 1, hash: 'nonsense' });
    await expect(Ledger.open()).rejects.toThrow('Receipt 1 is damaged');
  });

  it.each([
    ['an edit', (lines: any[]) => (lines[1].summary = 'other'), 'line 2: hash'],
    ['a removal', (lines: any[]) => lines.splice(1, 1), 'line 2: link'],
    ['a cut tail', (lines: any[]) => lines.splice(2, 1), 'line 3: link'],
    [
      'a borrowed signature',
      (lines: any[]) => (lines[1].signature = lines[0].signature),
      'line 2: signature',
    ],
  ])('exports in a form that shows %s', async (_name, tamper, fault) => {
    const ledger = await Ledger.open();
    await ledger.commit({ receipts: ['a', 'b', 'c'].map(entry) });
    const lines = await exported(ledger);
    tamper(lines);
    expect(firstFault(lines)).toBe(fault);
  });
});
