import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { toAarsManifest, toAuthorizationDetails } from './formats/export';
import { readEnvelope } from './read-envelope';

const OFFICE = readFileSync(new URL('testing/office.yaml', import.meta.url), 'utf8');
const office = readEnvelope(OFFICE).envelopes[0]!;

function edited(from: string, to: string): string {
  expect(OFFICE).toContain(from);
  return OFFICE.replace(from, () => to);
}

describe('Ambit files', () => {
  test('are read into their stored form', () => {
    expect(office).toMatchObject({
      sites: ['mail.example.com', '*.shop.example'],
      expires: '2030-01-31',
      budgets: [
        { counts: 'money', limit: '50 USD', per: '1d' },
        { counts: 'recipients', limit: 20, per: '1h' },
        { counts: 'egress', limit: 500_000_000, per: '1d' },
      ],
    });
  });

  test.each([
    ['ambit: 1', '\uFEFFambit: 1'],
    ['lte: 20 USD', 'lte: $20'],
    ['lte: 20 USD', 'lte: usd 20.00'],
    ['lte: 20 USD', 'lte: 20,00\u00a0USD'],
    ['per: 24h', 'per: 1 day'],
    ['per: 1h', 'per: Hour'],
    ['500 MB', '500mb'],
    ['mail.example.com', 'HTTPS://Mail.Example.com/inbox?x=1'],
    ['[example.com]', '"@Example.com"'],
    ['verb: delete', 'Verb: DELETE'],
    ['auto_up_to', 'Auto up to'],
    ['IC-2', 'ic2'],
    ['step_up_required', 'step-up required'],
    ['2030-01-31', '2030/1/31'],
    ['2030-01-31', '31.01.2030'],
    ['2030-01-31', '1/31/2030'],
    ['2030-01-31', '31 Jan 2030'],
    ['2030-01-31', 'January 31, 2030'],
    ['ambit: 1', '```yaml\nambit:\u00a01'],
    ['balanced', 'ｂａｌａｎｃｅｄ'],
  ])('%j typed as %j reads the same', (from, to) => {
    expect(readEnvelope(edited(from, to)).envelopes).toEqual([office]);
  });

  test('JSON and Windows line ends read the same', () => {
    expect(readEnvelope(JSON.stringify(office, null, '\t')).envelopes).toEqual([office]);
    expect(readEnvelope(OFFICE.replaceAll('\n', '\r\n')).envelopes).toEqual([office]);
  });

  test.each([
    ['20,00 €', '20 EUR'],
    ['1.234,50 €', '1234.5 EUR'],
    ['$1,000', '1000 USD'],
    ['$20 CAD', '20 CAD'],
  ])('the limit %s is %s', (typed, limit) => {
    expect(readEnvelope(edited('50 USD', typed)).envelopes[0]!.budgets[0]!.limit).toBe(limit);
  });

  test.each([
    ['budgets:', 'budgest:', /line 24: unknown key "budgest". Did you mean "budgets"/],
    ['verb: delete', 'verb: delet', /line 21: rules\[2\].verb: .*Did you mean "delete"/],
    ['lte: 20 USD', 'lte: 20', /line 18: .*needs a currency/],
    ['lte: 20 USD', 'lte: 1.000 EUR', /line 18: .*could mean 1000 or 1/],
    ['lte: 20 USD', 'lte: ¥20', /line 18: .*three-letter code/],
    ['lte: 20 USD', 'lte: -20 USD', /line 18: .*zero or more/],
    ['{ amount: { lte: 20 USD } }', '', /line 18: rules\[1\].when: it has no value/],
    ['{ amount: { lte: 20 USD } }', '{}', /line 18: .*give a condition/],
    ['otherwise: step_up_required', 'otherwise: allow', /line 20: .*cannot be "allow"/],
    ['    decision: deny', '', /line 21: rules\[2\]: "decision" is missing/],
    ['per: 1h', 'per: 1h oops', /line 26: .*not a length of time/],
    ['per: 1h', 'per: 1 year', /line 26: .*31 days/],
    ['2030-01-31', '01/02/2030', /line 6: .*year-month-day/],
    ['2030-01-31', '2030-02-31', /line 6: .*year-month-day/],
    ["[mail.example.com, '*.shop.example']", '[]', /line 3: sites: name at least one site/],
    ["'*.shop.example'", '*.shop.example', /line 3: .*needs quotes/],
    ['mail.example.com', 'alice@example.com', /line 3: .*not a web host/],
    ['name: Office', 'name: Office\nName: Home', /line 3: "Name" is given twice/],
    ['default: IC-2', 'default: IC-5', /line 10: .*two people/],
    ['ambit: 1', 'ambit: 2', /line 1: .*version 1/],
    ['name: Office', '"\\e[2J": x', /unknown key "\\u\{1b\}\[2J"/],
  ])('%j typed as %j is refused', (from, to, message) => {
    expect(() => readEnvelope(edited(from, to))).toThrow(message);
  });

  test.each([
    ['nothing', '# a comment', /empty/],
    ['over 1 MB', `${OFFICE}#${'é'.repeat(600_000)}`, /1 MB/],
    ['deep brackets', '['.repeat(500_000), /16 levels/],
    ['deep lists', '- '.repeat(400_000), /16 levels/],
    ['a loop of aliases', 'a: &a [*a]', /16 levels/],
    ['many aliases', `a: &a [x]\nb: &b [${'*a,'.repeat(20)}]\nc: [${'*b,'.repeat(20)}]`, /100 aliases/],
  ])('%s is refused', (_, text, message) => expect(() => readEnvelope(text)).toThrow(message));
});

describe('AARS manifests', () => {
  const manifest = (resource: string, actions: object) =>
    readEnvelope(
      JSON.stringify({ aars_version: '0.1', resource, default_decision: 'deny', actions }, null, 2),
    );

  test('verbs become rules, and what cannot be tested asks and is listed', () => {
    const { envelopes, unmapped } = manifest('https://crm.test', {
      query: { decision: 'allow' },
      update: { decision: 'conditional', business_hours: true },
      communicate: { decision: 'conditional', constraints: { max_recipients: 2 } },
      transact: { decision: 'allow', conditions: { amount: { lte: 100 } } },
      execute: { decision: 'unavailable' },
      upload_file: { decision: 'deny' },
    });
    expect(envelopes[0]).toMatchObject({ sites: ['crm.test'], default_decision: 'deny' });
    expect(envelopes[0]!.rules).toEqual([
      { verb: 'query', decision: 'allow' },
      { verb: 'update', decision: 'approval_required' },
      { verb: 'communicate', when: { recipients: { lte: 2 } }, decision: 'allow', otherwise: 'deny' },
      { verb: 'transact', decision: 'step_up_required' },
      { verb: 'execute', decision: 'deny' },
    ]);
    expect(unmapped.map(({ path }) => path)).toEqual([
      'actions.update.business_hours',
      'actions.transact.conditions.amount',
      'actions.upload_file',
    ]);
  });

  test('a resource that is not a web host applies nowhere', () => {
    const { envelopes, unmapped } = manifest('mcp://crm.test', { delete: { decision: 'allow' } });
    expect(envelopes[0]!.sites).toEqual([]);
    expect(unmapped).toMatchObject([{ line: 3, path: 'resource' }]);
  });

  test('an export keeps the rules’ conditions, and says what it loses', () => {
    const { text, lost } = toAarsManifest(office);
    const { envelopes, unmapped } = readEnvelope(text);
    expect(unmapped).toEqual([]);
    expect(envelopes[0]).toMatchObject({ rules: office.rules, composition: office.composition });
    expect(lost).toEqual(
      expect.arrayContaining([
        'The budget: At most 50 USD per day',
        'Every site but the first: *.shop.example',
      ]),
    );
  });
});

describe('RFC 9396 details', () => {
  test('permit only what can be tested', () => {
    const detail = { type: 'agiright_agent_action', locations: ['https://crm.test'] };
    const { envelopes, unmapped } = readEnvelope(
      JSON.stringify({
        authorization_details: [
          { ...detail, actions: ['communicate'], constraints: { max_external_recipients: 1 } },
          { ...detail, actions: ['delete'], identifier: 'record-7' },
          { type: 'payment_initiation' },
        ],
      }),
    );
    expect(envelopes).toMatchObject([
      { sites: ['crm.test'], rules: [{ verb: 'communicate', when: { recipients: { lte: 1 } } }] },
    ]);
    expect(unmapped.map(({ path }) => path)).toEqual([
      'authorization_details[1].identifier',
      'authorization_details[2].type',
    ]);
  });

  test('an export carries the permissions, and says that it loses the refusals', () => {
    const { text, lost } = toAuthorizationDetails(office);
    const [envelope] = readEnvelope(text).envelopes;
    expect(envelope!.sites).toEqual(office.sites);
    expect(envelope!.rules.map(({ when }) => when)).toEqual(office.rules.slice(0, 2).map(({ when }) => when));
    expect(lost).toContain('The rule: Deleting is refused');
  });
});
