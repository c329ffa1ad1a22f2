import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Conditions } from '@/lib/policy/envelope';
import { readEnvelope } from '@/lib/policy/read-envelope';
import { CONDITIONS, type ConditionKey } from './conditions';
import { draftOf, readDraft } from './draft';

const EVERY_CONDITION = `
sites: ['*.app.test:8080', '[::1]']
expires: 2030-01-31T18:00Z
trust: true
passkey_only: true
default_decision: deny
budgets: [{ counts: egress, limit: 1234567, per: 90 min }, { counts: money, limit: 0.05 EUR, per: 31d }]
rules:
  - verb: transact
    decision: allow
    up_to: IC-4
    otherwise: deny
    when:
      amount: { lte: 20.5 USD, gt: 1 USD }
      recipients: { lte: 1000, gt: 0 }
      items: { lte: 3, gt: 1 }
      bytes: { lte: 5 MB, gt: 1025 }
      recipient_domains: { in: [example.com, '*.example.org'], not_in: [example.net] }
      payee: { in: ['Acme, Inc.', Globex], not_in: ['A; B'] }
      audience: { in: [self, internal], not_in: [public] }
      url: { in: ['https://app.test/a,b/*'], not_in: ['https://app.test/x'] }
      recipients_known: true
      payee_known: false`;

const envelopeOf = (text: string) => readEnvelope(text).envelopes[0]!;

test.each([
  ['the office envelope', readFileSync('lib/policy/testing/office.yaml', 'utf8')],
  ['every condition', EVERY_CONDITION],
])('%s passes through the form unchanged', (_, text) => {
  expect(readDraft(draftOf(envelopeOf(text)))).toEqual({ envelope: envelopeOf(text), errors: {} });
});

test('the form offers every condition', () => {
  const facts = new Set(Object.keys(CONDITIONS).map((key) => key.split('.')[0]));
  expect([...facts].sort()).toEqual(Object.keys(Conditions.shape).sort());
});

test('a blank field is an error at that field, and never an empty list', () => {
  const keys: ConditionKey[] = ['amount.lte', 'recipient_domains.not_in', 'payee.in', 'audience.in'];
  const conditions = keys.map((key) => ({ key, value: ' ' }));
  const draft = { ...draftOf(envelopeOf('sites: app.test')), sites: '' };
  const { envelope, errors } = readDraft({
    ...draft,
    rules: [{ verb: 'transact', decision: 'allow', conditions }],
  });
  expect(envelope).toBeNull();
  expect(Object.keys(errors)).toEqual(['sites', ...keys.map((key) => `rules[0].${key}`)]);
});
