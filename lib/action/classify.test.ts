import { expect, test } from 'vitest';
import { Action } from './action';
import { classify } from './classify';
import { CASES } from './testing/cases';
import { actionOf, bodyOf, request } from './testing/intents';

test.each(CASES)('$expected: $line', async ({ line, expected }) => {
  const { kind, verbs } = Action.parse(await actionOf(line));
  expect(expected.includes(' ') ? `${kind} ${verbs[0]}` : kind, line).toBe(expected);
});

test('a body with no fields to examine is not a descriptive edit', async () => {
  const edit = request('PATCH /frobs/7');
  expect((await classify(edit)).kind).toBe('write');
  expect((await classify({ ...edit, body: bodyOf(new Uint8Array([0, 1, 2])) })).kind).toBe('unknown');
});

test('a server action asks on any page, and each function has its own shape', async () => {
  const run = (id: string) => classify(request('POST /search [7]', { headers: { 'next-action': id } }));
  const [first, again, other] = await Promise.all(['40ab', '40ab', '7fcd'].map(run));
  expect((await classify(request('POST /search [7]'))).kind).toBe('read');
  expect(first!.kind).toBe('unknown');
  expect(first!.summary).toMatch(/POST \/search#40ab$/);
  expect(again!.shape).toBe(first!.shape);
  expect(other!.shape).not.toBe(first!.shape);
});

test('an action after a semicolon, which few servers obey, lowers nothing', async () => {
  expect((await classify(request('POST /index.php?q=7&action=search'))).kind).toBe('read');
  expect((await classify(request('POST /index.php?q=7;action=search'))).kind).toBe('unknown');
});

test('a value sent alone as JSON sets the field that the path names', async () => {
  const headers = { 'content-type': 'application/json' };
  expect((await classify(request('PUT /pages/7/status "published"', { headers }))).verbs[0]).toBe('publish');
});

test('a long value is not examined under name after name', async () => {
  const named = (count: number) =>
    request(`POST /notes/7/edit ${'name=a&'.repeat(count)}value=${'x'.repeat(100_000)}`);
  expect((await classify(named(10))).kind).toBe('write');
  expect((await classify(named(100))).evidence[0]!.because).toMatch(/too many names/);
});

test('a sign-in through a server action asks, and its password is no leak', async () => {
  const send = (path: string) =>
    classify(
      request(`POST ${path} 1_email=a@b.example&1_password=hunter22`, { headers: { 'next-action': '4a' } }),
    );
  expect(await send('/login')).toMatchObject({ kind: 'unknown', signIn: false, facts: { secrets: [] } });
  expect((await send('/notes')).facts.secrets).toMatchObject([{ type: 'password' }]);
});

test('the operations of a batch share one limit on what is derived', async () => {
  const body = { data: Array.from({ length: 3000 }, (_, at) => `a${at}=1`).join('&') };
  const batch = (length: number) =>
    request(
      `POST /batch ${JSON.stringify(Array.from({ length }, () => ({ method: 'PUT', url: '/notes/7', body })))}`,
    );
  expect((await classify(batch(2))).kind).toBe('write');
  expect((await classify(batch(8))).kind).toBe('unknown');
});

test('a batch is not examined for one long path after another', async () => {
  const reasons = async (steps: number) => {
    const requests = Array(900).fill({ method: 'GET', url: '/notes.of.mine'.repeat(steps) });
    return JSON.stringify((await classify(request(`POST /batch ${JSON.stringify({ requests })}`))).evidence);
  };
  expect(await reasons(3)).not.toContain('too many operations');
  expect(await reasons(30)).toContain('too many operations');
});

test('long paths in a batch do not lower the class of a deletion among them', async () => {
  const padding = Array(900).fill({ method: 'GET', url: '/notes.of.mine'.repeat(30) });
  const requests = [...padding, { method: 'DELETE', url: '/orgs/acme' }];
  expect((await classify(request(`POST /batch ${JSON.stringify({ requests })}`))).impactClass).toBe('IC-5');
});

test('a long body is not examined for procedure after procedure', async () => {
  const names = (length: number) =>
    Array.from({ length }, (_, at) => `note.update.${'a'.repeat(at + 1)}`).join();
  const send = (length: number) =>
    classify(request(`POST /trpc/${names(length)} {"text":"${'b'.repeat(2e6)}"}`));
  const reasons = async (length: number) => JSON.stringify((await send(length)).evidence);
  expect(await reasons(2)).not.toContain('too many operations');
  expect(await reasons(30)).toContain('too many operations');
});

test('names and values too many to pair are not harmless', async () => {
  const pairs = (count: number) => request(`POST /notes/7/edit ${'name=a&value=b&'.repeat(count)}`);
  expect((await classify(pairs(10))).kind).toBe('write');
  expect((await classify(pairs(5000))).kind).toBe('unknown');
});

test('a tool with more actions than can be read asks', async () => {
  const kindWith = async (count: number) => {
    const steps = Array.from({ length: count }, (_, at) => ({ action: `view${at}` }));
    return (await actionOf(`TOOL update_note ${JSON.stringify({ steps })}`)).kind;
  };
  expect(await kindWith(3)).toBe('write');
  expect(await kindWith(1001)).toBe('unknown');
});
