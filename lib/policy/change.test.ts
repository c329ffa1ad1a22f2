import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { classifyChange } from './change';
import { readEnvelope } from './read-envelope';

const OFFICE = readFileSync(new URL('testing/office.yaml', import.meta.url), 'utf8');
const read = (...texts: string[]) => texts.flatMap((text) => readEnvelope(text).envelopes);

test.each([
  ['name: Office', 'name: Work', 'compatible'],
  ['50 USD, per: 24h', '$50.00, per: 1 day', 'compatible'],
  ['lte: 20 USD', 'lte: 10 USD', 'narrowing'],
  ['lte: 20 USD', 'lte: 30 USD', 'widening'],
  ['lte: 20 USD', 'lte: 10 EUR', 'widening'],
  ['[example.com]', '[example.com, example.org]', 'widening'],
  ['limit: 50 USD', 'limit: 40 USD', 'narrowing'],
  ['limit: 50 USD', 'limit: 60 USD', 'widening'],
  ['20, per: 1h', '20, per: 1d', 'narrowing'],
  ['20, per: 1h', '20, per: 1m', 'widening'],
  ['decision: deny', 'decision: approval_required', 'widening'],
  ['otherwise: step_up_required', 'otherwise: deny', 'narrowing'],
  ['2030-01-31', '2029-01-31', 'narrowing'],
  ['expires: 2030-01-31', '', 'widening'],
  ['[mail.example.com,', '[mail.example.com, wiki.example.org,', 'breaking'],
  ['extends: balanced', 'extends: strict', 'narrowing'],
  ['sensitivity: confidential', 'sensitivity: public', 'widening'],
  ['default: IC-2\n  money: IC-0', 'default: IC-1\n  money: IC-4', 'breaking'],
])('from %j to %j is %s', (from, to, kind) => {
  expect(OFFICE).toContain(from);
  expect(classifyChange(read(OFFICE), read(OFFICE.replace(from, to))).kind).toBe(kind);
});

test('adding or deleting an envelope counts against what applied before', () => {
  const [plain, locked, wide] = [
    '{sites: a.test}',
    '{sites: a.test, extends: read-only}',
    '{sites: "*", extends: strict}',
  ];
  expect(classifyChange([], read(plain)).kind).toBe('compatible');
  expect(classifyChange([], read(locked)).kind).toBe('narrowing');
  expect(classifyChange(read(locked), []).kind).toBe('widening');
  expect(classifyChange(read(wide), read(wide, plain)).kind).toBe('widening');
  expect(classifyChange(read('{sites: a.test, rules: [{verb: publish, decision: allow}]}'), []).kind).toBe(
    'narrowing',
  );
});

test('adding a site to a confidential envelope widens, since data may then go there', () => {
  const [before, after] = ['a.test', '[a.test, b.test]'].map((sites) =>
    read(`{sites: ${sites}, sensitivity: confidential}`),
  );
  expect(classifyChange(before!, after!).widens).toBe(true);
});

test('differences are in a person’s words', () => {
  expect(classifyChange(read(OFFICE), read(OFFICE.replace('limit: 50', 'limit: 80'))).differences).toEqual([
    {
      envelope: 'Office',
      effect: 'widens',
      text: 'The limit “At most 50 USD per day” becomes “At most 80 USD per day”',
    },
  ]);
});

test('an envelope for another port of the host has no bearing on a change', () => {
  const read = (text: string) => readEnvelope(text).envelopes;
  const added = read('{sites: "localhost:3000", sensitivity: restricted}');
  const kindBeside = (site: string) => {
    const before = read(`{sites: "${site}", extends: read-only}`);
    return classifyChange(before, [...before, ...added]).kind;
  };
  expect([kindBeside('localhost:8080'), kindBeside('localhost')]).toEqual(['narrowing', 'breaking']);
});
