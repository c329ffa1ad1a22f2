import fc from 'fast-check';
import { Action, type Verb } from '@/lib/action/action';
import { Envelope, Preset } from '../envelope';
import { Grant } from '../grant';
import { action } from './actions';
import { START } from './bench';

/** Few values of each kind, so that envelopes and actions often meet. */
const VERBS: Verb[] = ['read', 'update', 'communicate', 'transact', 'delete'];
const HOSTS = ['a.one.test', 'b.one.test', 'a.one.test:8443', 'two.test'];
const PATTERNS = ['*', '*.one.test', 'a.one.test', 'a.one.test:8443', 'two.test'];

const one = fc.constantFrom;
const maybe = <T>(value: fc.Arbitrary<T>) => fc.oneof(fc.constant(undefined), value);
const rarely = <T>(value: fc.Arbitrary<T>) =>
  fc.oneof({ weight: 4, arbitrary: fc.constant(undefined) }, { weight: 1, arbitrary: value });
const restriction = one('approval_required', 'step_up_required', 'deny');
const ceiling = one('IC-1', 'IC-2', 'IC-3', 'IC-4');
const verb = one(...VERBS);

const conditions = one(
  { amount: { lte: '5 USD' } },
  { amount: { lte: '20 USD' } },
  { amount: { gt: '5 USD' } },
  { recipients: { lte: 1 } },
  { recipients: { gt: 1 } },
  { recipient_domains: { in: ['one.test'] } },
  { recipient_domains: { in: ['one.test', 'two.test'] } },
  { recipient_domains: { not_in: ['one.test'] } },
  { recipients: { lte: 1 }, recipient_domains: { in: ['one.test'] } },
  { recipients: { gt: 1 }, bytes: { gt: 100 } },
  { bytes: { gt: 100 } },
);

const ruleFields = {
  verb,
  when: maybe(conditions),
  decision: fc.oneof(fc.constant('allow'), restriction),
  otherwise: maybe(restriction),
  up_to: rarely(ceiling),
};

const budget = fc.oneof(
  fc.record({ counts: one('money'), limit: one('10 USD', '30 USD', '10 EUR'), per: one('1h', '1d') }),
  fc.record({
    counts: one('writes', 'recipients', 'egress'),
    limit: one(1, 3, 20_000),
    per: one('1h', '1d'),
  }),
);

const fields = {
  sites: fc.uniqueArray(one(...PATTERNS), { minLength: 1, maxLength: 2 }),
  extends: fc.oneof(one('balanced'), one(...Preset.options)),
  sensitivity: rarely(one('public', 'confidential', 'restricted')),
  expires: rarely(one('2020-01-01', '2040-01-01')),
  auto_up_to: rarely(fc.record({ default: ceiling, money: ceiling }, { requiredKeys: [] })),
  default_decision: rarely(restriction),
  rules: fc.array(fc.record(ruleFields), { maxLength: 3 }),
  budgets: fc.array(budget, { maxLength: 2 }),
  composition: rarely(
    fc.array(
      fc.record({ if: one(['read', 'update'], ['read:restricted', 'external:open']), decision: restriction }),
      { maxLength: 1 },
    ),
  ),
  files: rarely(fc.record({ uploads: ruleFields.decision, keys: ruleFields.decision }, { requiredKeys: [] })),
  trust: rarely(fc.boolean()),
};

const build = (value: object) =>
  Envelope.parse(JSON.parse(JSON.stringify({ ambit: 1, name: 'New', ...value })));

export const anyEnvelope = fc.record({ ...fields, self_declared: rarely(fc.boolean()) }).map(build);

export const anyEnvelopes = fc
  .array(anyEnvelope, { maxLength: 3 })
  .map((envelopes) => envelopes.map((envelope, index) => ({ ...envelope, name: `Envelope ${index}` })));

const patchOf = (source: Record<string, fc.Arbitrary<unknown>>) =>
  fc.oneof(...Object.entries(source).map(([key, value]) => value.map((chosen) => ({ [key]: chosen }))));

/** One edit of a set: a field or a rule's field changes, or an envelope comes or goes. */
export const anyEdit: fc.Arbitrary<(envelopes: Envelope[]) => Envelope[]> = fc.oneof(
  patchOf(fields).map(
    (patch) => (all: Envelope[]) => all.map((old, index) => (index ? old : build({ ...old, ...patch }))),
  ),
  patchOf(ruleFields).map(
    (patch) => (all: Envelope[]) =>
      all.map((old, index) =>
        index
          ? old
          : build({ ...old, rules: old.rules.map((rule, at) => (at ? rule : { ...rule, ...patch })) }),
      ),
  ),
  anyEnvelope.map((added) => (all: Envelope[]) => [...all, added]),
  fc.constant((all: Envelope[]) => all.slice(1)),
);

export const anyAction: fc.Arbitrary<Action> = fc
  .record({
    verb: fc.oneof({ weight: 8, arbitrary: verb }, { weight: 1, arbitrary: one('unknown' as const) }),
    second: rarely(one<Verb>('communicate', 'transact')),
    host: one(...HOSTS),
    page: maybe(one(...HOSTS)),
    graver: rarely(one('IC-4' as const, 'IC-5' as const)),
    vouchedBy: one('confirmation' as const, 'pack' as const, null),
    amount: one(
      null,
      { value: '3', currency: 'USD' },
      { value: '15', currency: 'USD' },
      { value: '3', currency: 'EUR' },
    ),
    recipients: one(null, ['alice@one.test'], ['bob@two.test'], ['alice@one.test', 'bob@two.test']),
    bytesOut: one(20, 500),
    files: rarely(one(null, 'key').map((risk) => [{ name: 'a', type: null, bytes: null, risk }])),
  })
  .map(({ verb, second, host, page, graver, vouchedBy, ...facts }) => {
    const made = action(verb, `https://${host}/x`, {
      page: `https://${page ?? host}/`,
      vouchedBy,
      facts: facts as never,
    });
    if (made.kind !== 'high') return made;
    const verbs = [...new Set([...made.verbs, ...(second ? [second] : [])])];
    return Action.parse({
      ...made,
      verbs,
      highVerbs: verbs,
      impactClass: graver ?? (second === 'transact' ? 'IC-4' : made.impactClass),
    });
  });

/** As wide as a grant can be. */
export const WIDEST_GRANT = Grant.parse({
  version: 1,
  id: 'G-1',
  createdAt: START,
  expiresAt: START * 2,
  endsWithRun: false,
  sites: ['*'],
  verbs: VERBS,
  when: {},
  up_to: 'IC-4',
});
