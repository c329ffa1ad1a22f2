import { mkdtemp, rm, truncate, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { readEnvelope } from '@/lib/policy/read-envelope';
import { readRows } from './read-rows';
import { replay, type ReplayOptions, type Result } from './replay';
import { tableOf } from './table';

const folder = await mkdtemp(join(tmpdir(), 'ambit-check-'));
afterAll(() => rm(folder, { recursive: true }));

async function check(name: string, text: string, options: Partial<ReplayOptions> = {}) {
  await writeFile(join(folder, name), text);
  const rows = await readRows(join(folder, name));
  const results: Result[] = [];
  for await (const result of replay(rows, {
    envelopes: [],
    each: false,
    packs: true,
    confirmed: false,
    ...options,
  }))
    results.push(result);
  return results;
}

const lines = (...rows: unknown[]) => rows.map((row) => JSON.stringify(row)).join('\n');
const pay = (at: string) => ({
  at,
  request: {
    method: 'POST',
    url: 'https://shop.example/payments',
    body: { amount: '15.00', currency: 'USD' },
  },
});
const { envelopes } = readEnvelope(`
ambit: 1
name: Shop
sites: [shop.example]
rules: [{ verb: transact, when: { amount: { lte: 20 USD } }, decision: allow }]
budgets: [{ counts: money, limit: 20 USD, per: 24h }]
`);

test.each<[Partial<ReplayOptions>, string[]]>([
  [{ confirmed: true }, ['allow', 'budget', 'allow']],
  [{ confirmed: true, each: true }, ['allow', 'allow', 'allow']],
  [{}, ['impact', 'impact', 'impact']],
])('rows are replayed at their time with %j', async (options, expected) => {
  const rows = lines(
    pay('2027-01-01T10:00:00Z'),
    pay('2027-01-01 12:00:00+0100'),
    pay('2027-01-02T10:00:01'),
  );
  const results = await check('rows.jsonl', rows, { envelopes, ...options });
  expect(results.map(({ decision, cause }) => (decision === 'allow' ? decision : cause))).toEqual(expected);
});

test('a file saved on Windows is read, and its labels are not', async () => {
  const row = { id: 7, effect: 'read', tool: { name: 'delete_file', inputKeys: ['path'] } };
  const results = await check('rows.jsonl', `\ufeff${lines(row)}\r\n\r\n${lines({ ...row, id: null })}\r\n`);
  expect(results).toMatchObject([
    { id: 7, kind: 'high' },
    { id: 'line 3', kind: 'high' },
  ]);
});

const FORM = 'application/x-www-form-urlencoded';
const har = (request: object) =>
  JSON.stringify(
    { log: { entries: [{ request: { method: 'POST', url: 'https://a.example/pages/5', ...request } }] } },
    null,
    2,
  );

test.each([
  ['text', { postData: { mimeType: FORM, text: 'page%5Bstatus%5D=publish' } }, 'high'],
  ['base64', { postData: { mimeType: FORM, text: btoa('status=publish'), encoding: 'base64' } }, 'high'],
  [
    'parameters as sent',
    { postData: { mimeType: FORM, params: [{ name: 'page%5Bstatus%5D', value: 'publish' }] } },
    'high',
  ],
  [
    'multipart parameters',
    {
      postData: {
        mimeType: 'multipart/form-data; boundary=b',
        text: '',
        params: [{ name: 'status', value: 'publish' }],
      },
    },
    'high',
  ],
  ['a size alone', { bodySize: 14 }, 'unknown'],
  ['nothing', { bodySize: 0 }, 'write'],
])('a HAR body given as %s', async (_, request, kind) => {
  expect(await check('traffic.json', har(request))).toMatchObject([{ id: 'entry 1', kind }]);
});

test.each([
  ['rows.jsonl', `${lines(pay('2027-01-01'))}\n{"request":`, 'line 2: it is not valid JSON'],
  [
    'rows.jsonl',
    lines({ request: { method: 'GET', url: '/a' } }),
    'line 1: request.url: Expected a whole URL',
  ],
  ['rows.jsonl', lines(pay('01/02/2027')), 'line 1: at: Expected an ISO 8601 time'],
  ['rows.jsonl', '[\n{}]', 'line 1: it is a list'],
  ['rows.jsonl', '{}', 'line 1: a row needs either'],
  ['traffic.har', har({ method: 5 }), 'log.entries[0].request.method'],
])('bad input is named by its place (%#)', async (name, text, message) => {
  await expect(check(name, text)).rejects.toThrow(message);
});

test('a file over 256 MB is refused', async () => {
  const path = join(folder, 'large.jsonl');
  await writeFile(path, '');
  await truncate(path, 256 * 1024 * 1024 + 1);
  await expect(readRows(path)).rejects.toThrow('limit of 256 MB');
});

test('the table shows control characters and does not obey them', async () => {
  const request = { method: 'POST', url: 'https://a.example/send', body: { to: 'bob\u202e\u001b[2J' } };
  const table = tableOf(await check('rows.jsonl', lines({ id: '\u001b[31m', request }))).join('');
  expect(table).toContain('\\u001b[31m');
  expect(table).toContain('bob\\u202e\\u001b[2J');
  expect(table).not.toContain('\u001b');
});

test('the table says why a row was not understood', async () => {
  const headers = { 'content-type': 'application/json' };
  const body = `${'['.repeat(70)}${']'.repeat(70)}`;
  const request = { method: 'POST', url: 'https://app.example.com/search', headers, body };
  const table = tableOf(await check('rows.jsonl', lines({ request })));
  expect(table.join('\n')).toContain('is nested deeper than 64.');
});
