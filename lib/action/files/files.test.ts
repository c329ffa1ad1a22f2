import { describe, expect, test } from 'vitest';
import { Action } from '../action';
import { classify } from '../classify';
import type { RequestIntent } from '../intent';
import { bodyOf, multipart, request } from '../testing/intents';

const filesOf = async (intent: RequestIntent) => Action.parse(await classify(intent)).facts.files;
const named = (name: string) => multipart('POST /files', { [`name="file"; filename="${name}"`]: 'abc' });
const download = (name: string, type: string | null = null, rest: Partial<RequestIntent> = {}) =>
  classify(request('GET /get?id=7', { channel: 'download', file: { name, type, bytes: 5 }, ...rest }));

describe('uploads', () => {
  test('a form gives each file its name, type and size in bytes', async () => {
    const head =
      '--b\r\nContent-Disposition: form-data; name="f"; filename="報告.png"\r\nContent-Type: image/png\r\n\r\n';
    const encoded = (text: string) => [...new TextEncoder().encode(text)];
    const bytes = new Uint8Array([
      ...encoded(head),
      0x89,
      0xff,
      0xe4,
      0xbd,
      0xa0,
      ...encoded('\r\n--b--\r\n'),
    ]);
    const headers = { 'content-type': 'multipart/form-data; boundary=b' };
    const action = await classify(request('POST /files', { body: bodyOf(bytes), headers }));
    expect(action.facts.files).toEqual([{ name: '報告.png', type: 'image/png', bytes: 5, risk: null }]);
  });

  test('a file from disk has a name and no size', async () => {
    const intent = multipart('POST /files', { 'name="f"; filename="a.pdf"': '' });
    expect(await filesOf({ ...intent, body: { ...intent.body!, missing: 'files' } })).toEqual([
      { name: 'a.pdf', type: null, bytes: null, risk: null },
    ]);
  });

  test('a form too large to read still shows its files', async () => {
    const intent = multipart('POST /files', { 'name="f"; filename="a.mov"': 'x'.repeat(9e6) });
    expect(await filesOf(intent)).toMatchObject([{ name: 'a.mov', bytes: 9e6 }]);
  });

  const typed = (line: string, type: string, more = {}) =>
    request(line, { headers: { 'content-type': type, ...more } });
  test.each([
    [
      'an encoded name',
      multipart('POST /files', { [`name="f"; filename*=UTF-8''%C3%A9.txt`]: 'a' }),
      'é.txt',
    ],
    ['a slice of a file', multipart('POST /files', { 'name="f"; filename="blob"': 'abc' }), null],
    ['a broken form', typed('POST /files --b filename', 'multipart/form-data; boundary=b'), null],
    ['a document as the body', typed('POST /files %PDF', 'application/pdf'), null],
    ['a PUT to its name', typed('PUT /dav/my%20notes.txt hello', 'text/plain'), 'my notes.txt'],
    ['a name in the query', typed('POST /assets?name=a.bin hello', 'application/octet-stream'), 'a.bin'],
    [
      'a name in a header',
      typed('POST /files {}', 'application/json', { 'x-file-name': 'a.json' }),
      'a.json',
    ],
    [
      'a disposition',
      typed('POST /media a', 'text/plain', { 'content-disposition': 'attachment; filename="a.md"' }),
      'a.md',
    ],
    ['a body that the browser hides', request('POST /files', { body: bodyOf('', 'all') }), null],
  ])('%s is an upload', async (_, intent, name) => {
    expect(await filesOf(intent)).toMatchObject([{ name }]);
  });

  test.each([
    ['an empty file input', multipart('POST /notes', { 'name="f"; filename=""': '' })],
    ['JSON in a Blob', multipart('POST /notes', { 'name="f"; filename="blob"': '{"a":1}' })],
    ['a field about a file', multipart('POST /notes', { 'name="filename"': 'a.pdf' })],
    ['a PUT of fields', request('PUT /users/7.json {"name":"a.pdf"}')],
    ['a form that names a file', request('POST /rename?name=a.pdf to=b.pdf')],
    ['a binary call', typed('POST /rpc/Get \0\x01', 'application/x-protobuf')],
    [
      'a recording for a collector',
      multipart('POST https://www.google-analytics.com/g/collect', { 'name="s"; filename="blob"': 'x' }),
    ],
  ])('%s is none', async (_, intent) => {
    expect(await filesOf(intent)).toBeUndefined();
  });

  test.each([
    'id_rsa',
    'id_ed25519_work',
    '.env',
    '.env.production',
    'Server.PEM',
    'vault (1).kdbx',
    '.aws/credentials',
    'Chrome Passwords.csv',
    'C:\\x\\.npmrc',
    'tls.key.bak',
  ])('%s is a key file', async (name) => expect(await filesOf(named(name))).toMatchObject([{ risk: 'key' }]));

  test.each(['id_rsa.pub', '.env.example', 'environment.pdf', 'monkey', 'cookies recipe.txt', 'setup.exe'])(
    '%s is no key file',
    async (name) => expect(await filesOf(named(name))).toMatchObject([{ risk: null }]),
  );

  test('a key file is not lost among many', async () => {
    const names = [...Array.from({ length: 150 }, (_, at) => `${at}.txt`), 'id_rsa'];
    const action = await classify(
      multipart(
        'POST /files',
        Object.fromEntries(names.map((name) => [`name="f"; filename="${name}"`, 'a'])),
      ),
    );
    expect(action.facts.files).toHaveLength(100);
    expect(action.facts.files![0]).toMatchObject({ name: 'id_rsa', risk: 'key' });
    expect(action.summary).toMatch(/, uploading “id_rsa”$/);
  });
});

describe('downloads', () => {
  test('one is a read that names its file, whatever its address says', async () => {
    const action = await download('a.csv', 'text/csv; charset=utf-8', {
      url: 'https://app.example.com/delete?id=1',
    });
    expect(Action.parse(action)).toMatchObject({
      kind: 'read',
      channel: 'download',
      summary: 'Download “a.csv” from example.com',
      facts: { files: [{ name: 'a.csv', type: 'text/csv', bytes: 5, risk: null }] },
    });
  });

  test.each([
    ['data:,', 'example.com'],
    ['blob:https://app.example.com/1', 'example.com'],
    ['blob:https://frame.example.org/1', 'example.org'],
    ['blob:null/1', 'example.com'],
  ])('%s comes from %s', async (url, site) => {
    expect((await download('a.txt', null, { url })).site).toBe(site);
  });

  test.each([
    ['Setup.EXE', null, 'program'],
    ['invoice.pdf.scr. ', null, 'program'],
    ['install (1).sh', null, 'program'],
    ['tool', 'application/x-executable', 'program'],
    ['exe.pdf', 'application/pdf', null],
    ['source.tar.gz', 'application/octet-stream', null],
  ])('%s as %s: %s', async (name, type, risk) => {
    expect((await download(name, type)).facts.files).toMatchObject([{ risk }]);
  });

  test('a long name keeps its ending, and a secret in one is masked', async () => {
    const [long] = (await download(`report.pdf${'_'.repeat(900)}x.exe`)).facts.files!;
    expect(long).toMatchObject({ name: expect.stringMatching(/^.{55}….{19}x\.exe$/), risk: 'program' });
    const token = `ghp_${'a1B2'.repeat(9)}`;
    expect(JSON.stringify(await download(`${token}.txt`))).not.toContain(token);
  });
});
