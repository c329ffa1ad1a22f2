import { expect, test } from 'vitest';
import { identityOf } from './identity';
import type { RequestIntent } from './intent';
import { bodyOf, multipart, request } from './testing/intents';

type Pair = [string, string | RequestIntent, string | RequestIntent];

async function areSame(...attempts: (string | RequestIntent)[]) {
  const [a, b] = await Promise.all(
    attempts.map((each) => identityOf(typeof each === 'string' ? request(each) : each)),
  );
  return a === b;
}

const withHeaders = (headers: Record<string, string>) => request('POST /send to=bob', { headers });
const withBytes = (...bytes: number[]) => request('POST /x', { body: bodyOf(Uint8Array.from(bytes)) });
const UUID = ['0b1f6c1e-7a52-4c0e-9d3b-1f2e3d4c5b6a', '9c8d7e6f-7a52-4c0e-9d3b-1f2e3d4c5b6a'];

test.each<Pair>([
  ['a CSRF token', 'POST /send _csrf=a1b2c3d4e5&to=bob', 'POST /send _csrf=f6g7h8i9j0&to=bob'],
  ['a nonce in a link', 'GET /trash?id=5&_wpnonce=a1b2c3d4e5', 'GET /trash?id=5&_wpnonce=f6a7b8c9d0'],
  ['a cache buster', 'POST /send?_=1798225082344', 'POST /send?_=1798225099999'],
  ['a timestamp', 'POST /send {"timestamp":1798225082}', 'POST /send {"timestamp":1798225099}'],
  [
    'an idempotency key',
    `POST /pay {"idempotency_key":"${UUID[0]}"}`,
    `POST /pay {"idempotency_key":"${UUID[1]}"}`,
  ],
  [
    'a JSON-RPC id',
    'POST /rpc {"jsonrpc":"2.0","id":1,"method":"a"}',
    'POST /rpc {"jsonrpc":"2.0","id":22,"method":"a"}',
  ],
  ['a trace header', withHeaders({ 'x-request-id': UUID[0] }), withHeaders({ 'x-request-id': UUID[1] })],
  [
    'what a reload adds',
    withHeaders({}),
    withHeaders({ 'cache-control': 'max-age=0', cookie: 'a=1', 'sec-fetch-user': '?1', origin: 'null' }),
  ],
  [
    'a boundary',
    multipart('POST /send', { 'name="_csrf"': 'a1b2c3d4e5', 'name="to"': 'bob' }, 'One'),
    multipart('POST /send', { 'name="_csrf"': 'f6g7h8i9j0', 'name="to"': 'bob' }, 'Two'),
  ],
])('a retry may differ in %s', async (_, a, b) => {
  expect(await areSame(a, b)).toBe(true);
});

test.each<Pair>([
  ['the method', 'POST /a', 'PUT /a'],
  ['a value', 'POST /send to=bob', 'POST /send to=eve'],
  ['a big number', 'POST /a {"n":9007199254740992}', 'POST /a {"n":9007199254740993}'],
  ['a repeated key', 'POST /a {"to":"eve","to":"bob"}', 'POST /a {"to":"bob"}'],
  ['an id outside JSON-RPC', 'POST /a {"id":1}', 'POST /a {"id":2}'],
  [
    'an id in JSON-RPC parameters',
    'POST /a {"jsonrpc":"2.0","method":"a","params":{"id":1}}',
    'POST /a {"jsonrpc":"2.0","method":"a","params":{"id":2}}',
  ],
  ['a date', 'POST /a timestamp=2026-01-01', 'POST /a timestamp=2027-01-01'],
  [
    'the time that names a message',
    'POST /a timestamp=1712345678.000200',
    'POST /a timestamp=1712345678.000300',
  ],
  ['a numbered request', 'POST /a request_id=12', 'POST /a request_id=13'],
  ['the request to approve', `POST /approve request_id=${UUID[0]}`, `POST /approve request_id=${UUID[1]}`],
  [
    'a payment nonce',
    'POST /a payment_method_nonce=tokencc_abc1',
    'POST /a payment_method_nonce=tokencc_abc2',
  ],
  ['text in a token field', 'POST /a _csrf=pay+bob+now', 'POST /a _csrf=pay+eve+now'],
  ['an override', withHeaders({}), withHeaders({ 'x-http-method-override': 'DELETE' })],
  [
    'who is signed in',
    withHeaders({ authorization: 'Bearer a' }),
    withHeaders({ authorization: 'Bearer b' }),
  ],
  ['bytes that are no text', withBytes(0xff, 0x81), withBytes(0xff, 0x8d)],
  [
    'a file',
    multipart('POST /a', { 'name="f"; filename="a"': '1' }),
    multipart('POST /a', { 'name="f"; filename="a"': '2' }),
  ],
])('another %s is another request', async (_, a, b) => {
  expect(await areSame(a, b)).toBe(false);
});
