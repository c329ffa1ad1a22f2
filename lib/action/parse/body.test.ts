import { gzipSync, strToU8, zlibSync } from 'fflate';
import { expect, test } from 'vitest';
import { classify } from '../classify';
import type { RequestIntent } from '../intent';
import { bodyOf, multipart, request } from '../testing/intents';

const PUBLISH = '{"status":"publish"}';
const sent = (body: string | Uint8Array, headers = {}, line = 'POST /pages/5') =>
  request(line, { body: bodyOf(body), headers });
const http = (line: string) => `--b\r\nContent-Type: application/http\r\n\r\n${line}\r\n\r\n`;

test.each<[string, RequestIntent]>([
  ['JSON sent as text', sent(PUBLISH, { 'content-type': 'text/plain' })],
  ['JSON after a byte order mark', sent(`\ufeff${PUBLISH}`, { 'content-type': 'application/json' })],
  ['JSON with escapes', sent('{"st\\u0061tus":"publish"}')],
  ['a repeated key', sent('{"status":"publish","status":"draft"}')],
  ['JSON Lines', sent(`{}\n${PUBLISH}\n`, { 'content-type': 'application/x-ndjson' })],
  ['JSON in a form field', request(`POST /pages/5 data=${encodeURIComponent(PUBLISH)}`)],
  [
    'a form dressed as JSON',
    sent('{"a":"&status=publish&"}', { 'content-type': 'application/x-www-form-urlencoded' }),
  ],
  ['multipart', multipart('POST /pages/5', { 'name="page[status]"': 'publish' })],
  ['XML', request('POST /pages/5 <page><status>publ&#105;sh</status></page>')],
  ['an XML attribute', request('POST /pages/5 <page status="publish"/>')],
  ['gzip', sent(gzipSync(strToU8(PUBLISH)))],
  ['deflate', sent(zlibSync(strToU8(PUBLISH)), { 'content-encoding': 'deflate' })],
  [
    'a MIME batch',
    sent(
      `${http('GET /pages/4')}${http(`PUT /pages/5\r\n\r\n${PUBLISH}`)}--b--`,
      { 'content-type': 'multipart/mixed; boundary=b' },
      'POST /batch',
    ),
  ],
  [
    'a MIME batch sent as text',
    sent(
      `${http(`PUT /pages/5\r\n\r\n${PUBLISH}`)}--b--`,
      { 'content-type': 'text/plain' },
      'POST /batch/drive',
    ),
  ],
  ['a header that names the operation', sent('{}', { 'x-amz-target': 'Topics_2026.Publish' }, 'POST /')],
])('a publication shows through %s', async (_, intent) => {
  expect((await classify(intent)).highVerbs).toEqual(['publish']);
});

test.each<[string, RequestIntent]>([
  ['larger than 8 MB', sent(new Uint8Array(8 * 1024 * 1024 + 1))],
  ['larger than 8 MB', sent(gzipSync(new Uint8Array(9 * 1024 * 1024)))],
  ['nested deeper than 64', sent(`${'['.repeat(65)}${']'.repeat(65)}`)],
  ['nested deeper than 64', request(`POST /search a${'[b]'.repeat(65)}=1`)],
  ['nested deeper than 64', request(`POST /search ${'<a>'.repeat(65)}${'</a>'.repeat(65)}`)],
  ['more than 20000 values', request(`POST /search [${'1,'.repeat(20_000)}1]`)],
  ['malformed JSON', request('POST /telemetry {"a":')],
  ['malformed XML', request('POST /search <a><b></a>')],
  ['document type', request('POST /search <!DOCTYPE a [<!ENTITY b "c">]><a/>')],
  ['malformed multipart', sent('--b\r\n', { 'content-type': 'multipart/form-data; boundary=b' })],
  ['malformed compressed data', sent('abcdef', { 'content-encoding': 'gzip' })],
  ['compressed in a way', sent('abc', { 'content-encoding': 'br' })],
  ['a stream', request('POST /search', { body: bodyOf('', 'all') })],
])('a body that is %s is never harmless (%#)', async (cause, intent) => {
  const { kind, evidence } = await classify(intent);
  expect(kind).toBe('unknown');
  expect(evidence.map(({ because }) => because).join()).toContain(cause);
});

test('an unreadable body does not hide a grave path', async () => {
  expect((await classify(request('POST /payments {"a":'))).highVerbs).toEqual(['transact']);
});

test('an upload whose file the browser hides is judged by the rest', async () => {
  const upload = multipart('POST /attachments', { 'name="file"; filename="a.pdf"': '' });
  expect((await classify({ ...upload, body: bodyOf(upload.body!.bytes, 'files') })).kind).toBe('write');
});
