import 'fake-indexeddb/auto';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { Standing } from '@/lib/approvals/standing';
import { DAY } from '@/lib/policy/envelope';
import { metersFor } from '@/lib/policy/envelope-set';
import { readEnvelope } from '@/lib/policy/read-envelope';
import { backupChunks } from '@/lib/receipts/backup';
import { controlEntry } from '@/lib/receipts/entries';
import { exportChunks } from '@/lib/receipts/export';
import { describeIntact } from '@/lib/receipts/findings';
import { decision, fileOf, joined, parseLines, sent } from '@/lib/receipts/testing/chains';
import { verify } from '@/lib/receipts/verify';
import { database, readShelf, readValue, table } from './database';
import { Ledger } from './ledger';
import { prune } from './prune';
import { recurringActions } from './queries';
import { latestRuns } from './receipt-queries';
import { inspectBackup, restore } from './restore';
import { backedUpText, exported, sourceOf } from './testing/files';

const [envelope] = readEnvelope('ambit: 1\nname: Mail\nsites: [mail.example.com]').envelopes;
const envelopes = { e1: { version: 1, id: 'e1', revision: 1, envelope } } as const;

const check = (text: string, key?: string): Promise<any> => verify(new Blob([text]).stream(), { key });
const restoreText = async (ledger: Ledger, text: string) =>
  restore(ledger, await inspectBackup(new Blob([text])), []);
const everything = async () =>
  JSON.stringify(await Promise.all(database.tables.map((each) => each.toArray())));

async function newProfile() {
  await database.delete({ disableAutoOpen: false });
  return Ledger.open();
}

async function mail(ledger: Ledger, id: string, more = {}) {
  const at = Date.now();
  const where = { site: 'example.com', host: 'mail.example.com', pageHost: null };
  const event: any = {
    version: 1,
    id,
    at,
    keepUntil: at + 31 * DAY,
    type: 'sent',
    ...where,
    summary: '',
    verb: null,
    costs: { writes: '1' },
    marks: [],
  };
  await ledger.commit({ receipts: [decision(id, more)], history: [event] });
  await ledger.commit({ receipts: [sent(decision(id))] });
}

async function writesSpent() {
  const { envelopes, history } = await Standing.load(await Ledger.open());
  return metersFor('https://mail.example.com/', envelopes, history, Date.now()).find(
    ({ counts }) => counts === 'writes',
  )!.spent;
}

let ledger: Ledger;
beforeEach(async () => {
  ledger = await newProfile();
  ledger.run = 'run_1';
  await mail(ledger, 'a', { recurrence: { ends: null, page: 'https://mail.example.com/' } });
  await mail(ledger, 'b');
  const verifier = { salt: 'SECRET', iterations: 1, hash: 'SECRET' };
  await ledger.commit({
    envelopes,
    values: { recovery: verifier, lastTicket: 9 },
    credentials: { c: { verifier } as any },
    uploads: { u: { version: 1, body: ['SECRET'] } },
    receipts: [decision('c', { decision: 'approval_required', ticket: 'T-9' })],
  });
});

describe('a backup', () => {
  it('holds no secret', async () => {
    expect(await everything()).toContain('SECRET');
    expect(await backedUpText(ledger)).not.toMatch(/SECRET|"keys"/);
  });

  it('comes back whole, and the chain goes on under the new key', async () => {
    const [backup, before, [run]] = [await backedUpText(ledger), await exported(ledger), await latestRuns(1)];
    expect(run).toMatchObject({ done: 2, asked: 1, recipients: ['bob@example.org'] });
    const fresh = await newProfile();
    await fresh.commit({ receipts: [controlEntry('credential_changed', 'Enrolled')] });
    await restoreText(fresh, backup);
    await mail(fresh, 'd');

    const after = await exported(await Ledger.open());
    expect(after.slice(0, 5)).toEqual(before.slice(0, 5));
    expect(after.slice(5, 8).map((each) => each.event ?? each.outcome)).toEqual([
      'restored',
      'unknown',
      'credential_changed',
    ]);
    expect(await check(fileOf(after), after[5].key)).toMatchObject({ fault: null, restores: [6] });
    expect((await check(fileOf(after), before[0].key)).fault).toMatchObject({ seq: 6 });
    const some = await joined(
      exportChunks(sourceOf(fresh), { format: 'jsonl', filter: { decision: 'allowed' } }),
    );
    expect(await check(some)).toMatchObject({ fault: null, count: 7 });
    expect(await readShelf('envelopes')).toEqual([envelopes.e1]);
    expect(await readValue('lastTicket')).toBe(9);
    expect(await latestRuns(5)).toMatchObject([{ done: 2, asked: 1, unknown: 1 }]);
    expect(await writesSpent()).toBe('3');
  });

  it.each<[string, (lines: any[]) => unknown, RegExp]>([
    [
      'a widened envelope',
      (lines) => (lines[1].record.envelope.extends = 'observe'),
      /records are not the ones/,
    ],
    [
      'a dropped charge',
      (lines) =>
        lines.splice(
          lines.findIndex(({ table }) => table === 'history'),
          1,
        ),
      /records are not the ones/,
    ],
    ['an edited receipt', (lines) => (lines.at(-2).summary = ''), /receipt 5: it was edited/],
    ['a cut tail', (lines) => lines.pop(), /tail was cut/],
  ])('is refused with %s', async (_name, tamper, reason) => {
    const lines = parseLines(await backedUpText(ledger));
    tamper(lines);
    await expect(inspectBackup(new Blob([fileOf(lines)]))).rejects.toThrow(reason);
  });

  it.each([
    ['credentials', 'c', /does not restore "credentials"/],
    ['values', 'keys', /does not restore "values"/],
    ['envelopes', 'e', /not valid \(envelopes/],
  ])('is refused, though well signed, with a bad record for %s', async (table, name, reason) => {
    const text = await joined(
      backupChunks(sourceOf(ledger), async () => [{ type: 'record', table, name, record: {} }]),
    );
    await expect(inspectBackup(new Blob([text]))).rejects.toThrow(reason);
  });

  it('is not an export', async () => {
    await expect(inspectBackup(new Blob([fileOf(await exported(ledger))]))).rejects.toThrow(/not a backup/);
  });

  it('overwrites neither a ledger nor an envelope', async () => {
    const backup = await backedUpText(ledger);
    await expect(restoreText(ledger, backup)).rejects.toThrow(/a record of its own/);
    const fresh = await newProfile();
    await fresh.commit({ envelopes });
    await expect(restoreText(fresh, backup)).rejects.toThrow(/envelopes of its own/);
  });

  it('leaves nothing behind if the disk fills at its last write', async () => {
    const backup = await backedUpText(ledger);
    const fresh = await newProfile();
    await fresh.commit({ receipts: [controlEntry('stopped', '')] });
    const before = await everything();
    const put = IDBObjectStore.prototype.put;
    const full = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (
      this: IDBObjectStore,
      value,
      key,
    ) {
      if (key === 'pruned') throw new DOMException('The disk is full.', 'QuotaExceededError');
      return put.call(this, value, key);
    });
    await expect(restoreText(fresh, backup)).rejects.toThrow(/full/);
    full.mockRestore();
    expect(await everything()).toBe(before);
    await mail(fresh, 'e');
    expect(await check(fileOf(await exported(fresh)))).toMatchObject({ fault: null, count: 3 });
  });
});

describe('pruning', () => {
  const pruneAll = () => prune(ledger, Date.now() + 1, []);

  it('leaves a chain that says where it starts, with budgets spent and recurring actions listed', async () => {
    expect(await prune(ledger, Date.now() - DAY, [])).toBe(0);
    const [last] = (await exported(ledger)).slice(-2);
    expect(await pruneAll()).toBe(5);
    const lines = await exported(await Ledger.open());
    expect(lines[0]).toMatchObject({ seq: 6, event: 'pruned', checkpoint: { last_hash: last.hash } });
    expect(describeIntact(await check(fileOf(lines)))[1]).toMatch(/starts at receipt 6/);
    expect((await check(fileOf(lines.slice(1)))).fault).toMatchObject({ seq: 6 });
    expect(await writesSpent()).toBe('2');
    expect(await recurringActions()).toMatchObject([{ action_id: 'a' }]);
    expect(await latestRuns(1)).toEqual([]);

    const backup = await backedUpText(ledger);
    await restoreText(await newProfile(), backup);
    expect(await check(fileOf(await exported(await Ledger.open())))).toMatchObject({ fault: null, count: 2 });
  });

  it('stops at an action that is still open', async () => {
    await ledger.commit({ flights: { b: { version: 1, subject: sent(decision('b')) } } });
    expect(await pruneAll()).toBe(2);
  });

  it('fails an export that it overtakes', async () => {
    const chunks = exportChunks(sourceOf(ledger), { format: 'csv' });
    await chunks.next();
    await pruneAll();
    await expect(joined(chunks)).rejects.toThrow(/pruned meanwhile/);
  });

  it('is not what receipts that were deleted from the database look like', async () => {
    await table('receipts').delete(1);
    expect((await check(fileOf(await exported(await Ledger.open())))).fault).toMatchObject({ seq: 1 });
  });
});
