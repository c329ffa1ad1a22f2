import { expect, test } from 'vitest';
import { actionOf } from '../testing/intents';
import { parsePack } from './pack';

const send = { method: 'POST', path: '/', query: { task: 'mail' }, optional: ['rcpt', 'text', 'meta[*]'] };
const PACK = {
  ambit_pack: 1,
  name: 'Mail',
  verified_live: false,
  sites: 'self-hosted',
  endpoints: [
    {
      ...send,
      body: { action: 'send', draft: '1' },
      kind: 'write',
      verbs: ['update'],
      summary: 'Save a draft',
    },
    {
      ...send,
      body: { action: 'send', draft: '' },
      kind: 'high',
      verbs: ['communicate'],
      summary: 'Send mail to {recipients}',
      facts: { recipients: ['rcpt'] },
    },
    { method: 'POST', path: '/notes/{id}', kind: 'high', verbs: ['publish'], summary: 'Publish note {id}' },
  ],
};
const judge = (line: string, sites: unknown = PACK.sites) =>
  actionOf(line, { packs: [parsePack(JSON.stringify({ ...PACK, sites }))] });

test.each(['/', '/index.php', '/webmail/', '/apps/mail/'])(
  'a pack lowers an exact match at %s',
  async (path) => {
    const action = await judge(`POST ${path}?task=mail action=send&draft=1&meta[a]=1`);
    expect(action).toMatchObject({ kind: 'write', summary: 'Save a draft', vouchedBy: 'pack' });
  },
);

test('a pack says where the facts are', async () => {
  const action = await judge('POST /?task=mail action=send&rcpt=bob@example.org');
  expect(action).toMatchObject({ kind: 'high', summary: 'Send mail to bob@example.org', vouchedBy: 'pack' });
  expect(action.evidence[0]?.because).toContain('not verified live');
});

test.each([
  ['a flag in the wrong place', 'POST /?task=mail&draft=1 action=send'],
  ['a flag given twice', 'POST /?task=mail action=send&draft=1&draft='],
  ['a flag that the server would not read', 'POST /?task=mail action=send&[draft]=1'],
  ['a further field', 'POST /?task=mail action=send&draft=1&bcc=eve@example.org'],
  ['a prefix that acts', 'POST /orders/7/refund/?task=mail action=send&draft=1'],
  ['a prefix that is an endpoint', 'POST /payments/?task=mail action=send&draft=1'],
])('%s is neither lowered nor vouched for', async (_, line) => {
  expect(await judge(line)).toMatchObject({ kind: 'high', vouchedBy: null });
});

test('a near match still raises', async () => {
  expect(await judge('POST /notes/7 decoy=1')).toMatchObject({
    kind: 'high',
    summary: 'Publish note 7',
    vouchedBy: null,
  });
});

test('a pack with hosts applies only there', async () => {
  const draft = 'POST /?task=mail action=send&draft=1';
  expect((await judge(draft, ['*.example.com'])).kind).toBe('write');
  expect((await judge(draft, ['*.ample.com'])).kind).toBe('high');
});

test.each([
  ['{', 'not valid JSON'],
  [JSON.stringify({ ...PACK, ambit_pack: 2 }), 'ambit_pack'],
  [
    JSON.stringify({ ...PACK, endpoints: [{ ...PACK.endpoints[2], kind: 'read' }] }),
    'endpoints[0].verbs: A read cannot',
  ],
  [JSON.stringify({ ...PACK, site: 'a' }), 'Unrecognized key: "site"'],
  [' '.repeat(1024 * 1024 + 1), 'at most 1 MB'],
])('a bad pack is refused with its cause (%#)', (text, cause) => {
  expect(() => parsePack(text)).toThrow(cause);
});

test('a pack saved on Windows loads', () => {
  expect(parsePack(`\ufeff${JSON.stringify(PACK, null, 2).replaceAll('\n', '\r\n')}`).name).toBe('Mail');
});
