import { Readable } from 'node:stream';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkpointOf, EMPTY_CHAIN } from './chain';
import { controlEntry } from './entries';
import { exportChunks } from './export';
import { describeIntact } from './findings';
import { UnreadableFile } from './lines';
import { publicKeyFile, readPublicKey } from './public-key';
import { GENESIS } from './seal';
import { generateKeys, seal } from './signing';
import { chainOf, decision, fileOf, joined, ledgerOf, parseLines } from './testing/chains';
import { verify } from './verify';

const entries = ['a', 'b', 'c', 'd', 'e'].map((id, index) =>
  decision(id, { summary: `寄信 "${id}": \\`, site: index % 2 ? 'shop.example' : 'example.com' }),
);
const { source, keys, receipts } = await ledgerOf(entries);
const whole = await joined(exportChunks(source, { format: 'jsonl' }));
const partial = await joined(exportChunks(source, { format: 'jsonl', filter: { site: 'example.com' } }));
const stranger = await generateKeys();

const check = (text: string, key?: string): Promise<any> =>
  verify(Readable.from([Buffer.from(text)]), { key });
const resealed = (line: any, by = stranger) => seal({ ...line, hash: undefined, signature: undefined }, by);
const text = JSON.stringify;

async function faultAfter(file: string, tamper: (lines: any[]) => unknown) {
  const lines = parseLines(file);
  await tamper(lines);
  return (await check(fileOf(lines))).fault;
}

describe('a whole export', () => {
  it('names a forged first receipt, and not its neighbour, when the key is given', async () => {
    const lines = parseLines(whole);
    lines[0] = await resealed(lines[0]);
    expect((await check(fileOf(lines), keys.publicKey)).fault).toMatchObject({ line: 1, seq: 1 });
  });

  it('names a receipt that was put in ahead of its place', async () => {
    expect((await faultAfter(whole, (lines) => lines.splice(1, 0, lines[4]))).reason).toMatch(
      /receipt 5 stands here/,
    );
  });

  it.each<[string, (lines: any[]) => unknown, number, number | null, RegExp]>([
    ['an edit', (lines) => (lines[2].decision = 'deny'), 3, 3, /edited/],
    ['an extra field', (lines) => (lines[2].extra = 1), 3, 3, /edited/],
    ['an extra field deep inside', (lines) => (lines[2].rules[0].extra = 1), 3, 3, /edited/],
    [
      'a field named __proto__',
      (lines) => (lines[2] = text(lines[2]).replace('{', '{"__proto__":1,')),
      3,
      3,
      /edited/,
    ],
    [
      'a field twice',
      (lines) => (lines[2] = text(lines[2]).replace('{', '{"d\\u0065cision":"deny",')),
      3,
      3,
      /twice/,
    ],
    ['a borrowed signature', (lines) => (lines[2].signature = lines[1].signature), 3, 3, /signature/],
    ['a removal', (lines) => lines.splice(2, 1), 3, 3, /missing/],
    ['a removal before an edit', (lines) => lines.splice(1, 1) && (lines[3].note = 'x'), 2, 2, /missing/],
    ['a swap', (lines) => lines.splice(1, 2, lines[2], lines[1]), 2, 2, /out of order/],
    ['a repeat', (lines) => lines.splice(3, 0, lines[1]), 4, 2, /inserted/],
    ['a line of other text', (lines) => lines.splice(1, 0, 'hello'), 2, null, /not JSON/],
    [
      'a backup record',
      (lines) => lines.unshift({ type: 'record', table: 'x', name: null, record: 1 }),
      1,
      null,
      /inserted/,
    ],
    ['a cut head', (lines) => lines.splice(0, 2), 1, 1, /up to 2 are missing/],
    ['a cut before the checkpoint', (lines) => lines.splice(3, 2), 4, 4, /up to 5 are missing/],
    ['a cut tail', (lines) => lines.splice(3), 3, null, /no checkpoint/],
    ['a cut inside a line', (lines) => lines.splice(3, 3, text(lines[3]).slice(0, 99)), 4, null, /cut/],
    ['a line after the checkpoint', (lines) => lines.push(lines[0]), 7, 1, /after the checkpoint/],
    ['an edited checkpoint', (lines) => lines.splice(4, 1) && (lines[4].last_seq = 4), 5, null, /edited/],
    [
      "a stranger's checkpoint",
      async (lines) => (lines[5] = await resealed(lines[5])),
      6,
      null,
      /another key/,
    ],
    [
      'another receipt by the same key',
      async (lines) => (lines[2] = await resealed({ ...lines[2], note: 'x' }, keys)),
      4,
      4,
      /replaced/,
    ],
  ])('shows %s', async (_name, tamper, line, seq, reason) => {
    expect(await faultAfter(whole, tamper)).toEqual({ line, seq, reason: expect.stringMatching(reason) });
  });

  it.each([
    ['no restore', [], /another key, with no restore/],
    ['a restore with no checkpoint', [controlEntry('restored', '')], /claims a restore/],
    ['a restore that the stranger vouches for', null, /claims a restore/],
  ])('shows a chain that goes on under another key with %s', async (_name, first, reason) => {
    const span = { after: EMPTY_CHAIN, last: receipts[1] };
    const checkpoint = await checkpointOf(span, 0, stranger, { selection: null, records: GENESIS });
    const start = first ?? [controlEntry('restored', '', { checkpoint })];
    const rest = await chainOf([...start, ...entries], stranger, receipts[1]);
    const closing = await checkpointOf({ ...span, last: rest.at(-1)! }, 0, stranger);
    const { fault } = await check(fileOf([...receipts.slice(0, 2), ...rest, closing]));
    expect(fault).toEqual({ line: 3, seq: 3, reason: expect.stringMatching(reason) });
  });

  it('shows another signer only when given the key', async () => {
    const forged = await joined(exportChunks((await ledgerOf(entries)).source, { format: 'jsonl' }));
    const key = await readPublicKey(
      `\uFEFF${(await publicKeyFile(keys.publicKey)).replaceAll('\n', '\r\n')}`,
    );
    expect((await check(forged)).fault).toBeNull();
    expect((await check(forged, key)).fault).toMatchObject({ line: 1, seq: 1 });
    expect((await check(whole, key)).fault).toBeNull();
  });

  it('shows a change to any one character', async () => {
    const change = fc.tuple(fc.nat(whole.length - 2), fc.constantFrom(...'AQx01",{'));
    await fc.assert(
      fc.asyncProperty(change, async ([at, letter]) => {
        fc.pre(whole[at] !== letter);
        expect((await check(whole.slice(0, at) + letter + whole.slice(at + 1))).fault).not.toBeNull();
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  it.each([
    ['CRLF and a BOM', `\uFEFF${whole.replaceAll('\n', '\r\n')}`],
    ['CR', whole.replaceAll('\n', '\r')],
    ['blank lines and no last line end', `\n \n${whole.replaceAll('\n', '\n\n').trimEnd()}`],
    [
      'other spacing, escapes and order',
      fileOf(
        parseLines(whole).map((line) =>
          text(Object.fromEntries(Object.entries(line).reverse()), null, 1)
            .replaceAll('\n', '')
            .replace('寄', '\\u5bc4'),
        ),
      ),
    ],
  ])('holds with %s, however its bytes arrive', async (_name, file) => {
    const bytes = [...Buffer.from(file)].map((byte) => Uint8Array.of(byte));
    expect(await verify(Readable.from(bytes))).toMatchObject({ fault: null, count: 5 });
  });

  it('holds when it has no receipts', async () => {
    const empty = await joined(exportChunks((await ledgerOf([])).source, { format: 'jsonl' }));
    expect(await check(empty)).toMatchObject({ fault: null, count: 0 });
  });
});

describe('a partial export', () => {
  it('holds, and says what it is', async () => {
    const finding = await check(partial, keys.publicKey);
    expect(finding).toMatchObject({ fault: null, count: 3 });
    expect(describeIntact(finding)[1]).toBe(
      'It is partial: a selection from 5 receipts, by site "example.com".',
    );
  });

  it.each<[string, (lines: any[]) => unknown, number, number | null]>([
    ['a removal', (lines) => lines.splice(1, 1), 2, 3],
    ['a removal at the end', (lines) => lines.splice(2, 1), 3, 5],
    ['a true receipt that was not chosen', (lines) => lines.splice(1, 0, receipts[1]), 2, 2],
    ['a swap', (lines) => lines.splice(0, 2, lines[1], lines[0]), 1, 1],
    ["the whole chain's checkpoint", (lines) => (lines[3] = parseLines(whole)[5]), 2, 2],
    [
      'another receipt by the same key',
      async (lines) => (lines[1] = await resealed({ ...lines[1], note: 'x' }, keys)),
      4,
      null,
    ],
  ])('shows %s', async (_name, tamper, line, seq) => {
    expect(await faultAfter(partial, tamper)).toMatchObject({ line, seq });
  });
});

it.each([
  ['', /empty/],
  ['seq,timestamp\n1,2027', /not an Ambit export/],
  ['{"request":{}}', /not an Ambit export/],
  [Buffer.from(whole, 'utf16le').toString(), /UTF-8/],
  ['{"ambit_backup":2,"type":"backup"}', /does not know/],
  [text(await resealed({ ...receipts[0], ambit_receipt: 2 })), /later format/],
  ['x'.repeat(16_000_001), /longer than the limit/],
])('refuses to judge what is no export (%#)', async (file, reason) => {
  await expect(check(file)).rejects.toThrow(UnreadableFile);
  await expect(check(file)).rejects.toThrow(reason);
});

it('reads a key by itself or as a JSON Web Key, and nothing else', async () => {
  const key = keys.publicKey;
  expect(await readPublicKey(` ${key}\r\n`)).toBe(key);
  expect(await readPublicKey(text({ kty: 'OKP', crv: 'Ed25519', x: key }))).toBe(key);
  for (const other of ['', key.slice(1), whole])
    await expect(readPublicKey(other)).rejects.toThrow(/Ed25519/);
});
