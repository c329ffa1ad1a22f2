import { expect, test } from 'vitest';
import type { FileFact } from '@/lib/action/action';
import { classifyChange } from './change';
import { toAarsManifest, toAmbitYaml } from './formats/export';
import { readEnvelope } from './read-envelope';
import { action } from './testing/actions';
import { Bench } from './testing/bench';

const URL = 'https://app.test/files/2030/report?id=7';
const facts = (risk: FileFact['risk']) => ({ files: [{ name: 'a', type: null, bytes: null, risk }] });
const ACTIONS = [
  action('read', URL, { channel: 'download', facts: facts(null) }),
  action('read', URL, { channel: 'download', facts: facts('program') }),
  action('create', URL, { facts: facts(null) }),
  action('create', URL, { facts: facts('key') }),
];
const on = (rest: string, sites = 'app.test') => `{sites: '${sites}', ${rest}}`;
const read = (text: string) => readEnvelope(text).envelopes;

test.each([
  ['no envelope', [], 'log confirm notify confirm'],
  ['read-only', [on('extends: read-only')], 'log confirm deny deny'],
  ['observe', [on('extends: observe')], 'log notify notify notify'],
  [
    'a question under observe',
    [on('extends: observe, files: {uploads: approval_required}')],
    'log notify confirm confirm',
  ],
  [
    'refusals, which cover the risky kinds',
    [on('files: {downloads: deny, uploads: deny, keys: allow}')],
    'deny deny deny deny',
  ],
  [
    'allowing the plain kinds',
    [on('files: {downloads: allow, uploads: allow}')],
    'log confirm notify confirm',
  ],
  ['allowing the risky kinds', [on('files: {programs: allow, keys: allow}')], 'log log notify notify'],
  [
    'an expired envelope',
    [on('expires: 2020-01-01, files: {programs: allow, uploads: deny}')],
    'log confirm deny deny',
  ],
  [
    'a site’s own manifest',
    [on('self_declared: true, files: {programs: allow, uploads: deny}')],
    'log confirm deny deny',
  ],
  [
    'a wider envelope',
    [on('files: {downloads: approval_required, keys: allow}', '*'), on('name: Near')],
    'confirm confirm notify confirm',
  ],
  [
    'a closer permission',
    [
      on('files: {downloads: approval_required, uploads: deny}', '*'),
      on('files: {downloads: allow, uploads: allow}'),
    ],
    'log confirm deny deny',
  ],
  [
    'a permitting rule',
    [on('rules: [{verb: create, decision: allow}], files: {uploads: deny}')],
    'log confirm deny deny',
  ],
])('a download, a program, an upload and a key file under %s', (_, envelopes, rungs) => {
  const bench = new Bench(...envelopes);
  expect(ACTIONS.map((each) => bench.judge(each).rung).join(' ')).toBe(rungs);
});

test('allowing uploads does not allow the message that carries one', () => {
  const bench = new Bench(on('files: {uploads: allow}'));
  expect(bench.judge(action('communicate', URL, { facts: facts(null) })).rung).toBe('confirm');
});

test('a search by a file gets a receipt, and Stop refuses it and a download', () => {
  const bench = new Bench();
  const search = action('query', URL, { facts: facts(null) });
  expect([search, action('query', URL)].map((each) => bench.judge(each).rung)).toEqual(['log', 'auto']);
  bench.authority = { stopped: true, grants: [] };
  expect([search, ACTIONS[0]!].map((each) => bench.judge(each).cause)).toEqual(['stop', 'stop']);
});

test('a page’s envelope refuses what its page downloads from, or uploads to, another site', () => {
  const bench = new Bench(on('files: {downloads: deny, uploads: deny}', 'page.test'));
  const page = { url: 'https://page.test/', site: 'page.test' };
  for (const each of ACTIONS) expect(bench.judge({ ...each, page }).rules[0]!.path).toMatch(/^files\./);
  for (const each of ACTIONS) expect(bench.judge({ ...each, page }).decision).toBe('deny');
});

test('the key is read as people type it, is exported, and leaves other envelopes as they were', () => {
  const envelopes = read('sites: app.test\nFiles:\n  Downloads: Deny\n  keys: step up required');
  expect(envelopes[0]!.files).toEqual({ downloads: 'deny', keys: 'step_up_required' });
  expect(read(toAmbitYaml(envelopes))).toEqual(envelopes);
  expect(toAarsManifest(envelopes[0]!).lost.join()).toContain('downloads and uploads');
  expect(() => read(on('files: {download: deny}'))).toThrow('Did you mean "downloads"?');
  expect(read('sites: app.test')[0]).not.toHaveProperty('files');
});

test.each([
  ['{}', '{uploads: deny}', 'narrowing', 'Uploading a file is refused'],
  ['{}', '{programs: allow}', 'widening', 'Downloading a program runs unasked'],
  ['{keys: deny}', '{}', 'widening', 'Uploading a key file follows the default'],
])('from %s to %s is %s', (before, after, kind, text) => {
  expect(classifyChange(read(on(`files: ${before}`)), read(on(`files: ${after}`)))).toMatchObject({
    kind,
    differences: [{ text }],
  });
});
