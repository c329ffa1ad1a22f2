import { expect, test } from 'vitest';
import { readEnvelope } from '../read-envelope';

test.each(['2030-01-30T17:00:00+08:00', '2030-01-30T17:00:00+0800', '2030-01-30 17:00 +0800'])(
  'the time %s is read with its offset',
  (time) => {
    const { envelopes } = readEnvelope(`ambit: 1\nname: A\nsites: [a.example]\nexpires: ${time}`);
    expect(envelopes[0]?.expires).toBe('2030-01-30T17:00:00+08:00');
  },
);

const withSite = (site: string) => readEnvelope(`ambit: 1\nname: A\nsites: [${site}]`).envelopes[0]?.sites;

test('curly quotes around a site are not part of its name', () => {
  expect(withSite('“shop.example”, ‘*.b.example’, bücher.example')).toEqual([
    'shop.example',
    '*.b.example',
    'xn--bcher-kva.example',
  ]);
  expect(() => withSite('“shop.example')).toThrow(/line 3.*not a web host/i);
});

test('an empty not_in is refused, since it would mean everything', () => {
  const rule = '{verb: communicate, when: {recipient_domains: {not_in: []}}, decision: allow}';
  expect(() => readEnvelope(`ambit: 1\nname: A\nsites: [a.example]\nrules:\n  - ${rule}`)).toThrow(
    /line 5.*empty/i,
  );
});
