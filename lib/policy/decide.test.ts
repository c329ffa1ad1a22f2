import { describe, expect, test } from 'vitest';
import { DAY, MINUTE } from './envelope';
import { readSiteManifest } from './read-envelope';
import { action, mail, pay } from './testing/actions';
import { Bench } from './testing/bench';
import { Verdict } from './verdict';

const ALICE = ['alice@example.com'];
const onMail = (rules: string, rest = '') => `{sites: mail.test, rules: [${rules}], ${rest}}`;
const ALLOW_MAIL = '{verb: communicate, decision: allow}';

describe('presets', () => {
  const url = 'https://app.test/x';
  const actions = [
    action('read', url),
    action('update', url),
    action('communicate', url),
    action('delete', url),
    action('transact', url),
    action('delete', url, { impactClass: 'IC-5' }),
    action('unknown', url),
  ];
  const short = ({ decision, rung }: Verdict) =>
    decision === 'step_up_required' && rung === 'confirm' ? 'step_up' : rung;

  test.each([
    ['balanced', 'auto notify confirm confirm step_up two_person confirm'],
    ['strict', 'auto confirm confirm step_up step_up deny confirm'],
    ['read-only', 'auto deny deny deny deny deny deny'],
    ['observe', 'auto notify notify notify notify two_person notify'],
  ])('%s', (preset, rungs) => {
    const bench = new Bench(`{sites: app.test, extends: ${preset}}`);
    expect(actions.map((judged) => short(bench.judge(judged))).join(' ')).toBe(rungs);
  });

  test('observe records what balanced would have done', () => {
    const bench = new Bench('{sites: app.test, extends: observe}');
    expect([actions[1]!, actions[4]!].map((judged) => bench.judge(judged).wouldHave)).toEqual([
      null,
      'step_up_required',
    ]);
  });

  test('auto_up_to goes by domain, and never holds a read', () => {
    const bench = new Bench(
      '{sites: app.test, sensitivity: confidential, auto_up_to: {default: IC-0, messages: IC-3}}',
    );
    expect(actions.slice(0, 3).map((judged) => bench.judge(judged).rung)).toEqual([
      'log',
      'confirm',
      'notify',
    ]);
  });
});

test('Stop refuses every effect and lets reads pass', () => {
  const bench = new Bench(onMail(ALLOW_MAIL));
  bench.authority = { stopped: true, grants: [] };
  const verbs = ['noise', 'read', 'update', 'communicate', 'unknown'] as const;
  expect(verbs.map((verb) => bench.outcome(action(verb, 'https://mail.test/')))).toEqual([
    'allow/impact',
    'allow/impact',
    'deny/stop',
    'deny/stop',
    'deny/stop',
  ]);
});

test('an error while judging denies, with a valid verdict', () => {
  const bench = new Bench(onMail('{verb: transact, when: {amount: {lte: 5 USD}}, decision: allow}'));
  const verdict = bench.judge(pay('five', 'USD', { url: 'https://mail.test/' }));
  expect(Verdict.parse(verdict).decision).toBe('deny');
});

describe('rules', () => {
  const few = '{verb: communicate, when: {recipients: {lte: 2}}, decision: allow}';

  test('facts that nobody vouched for permit nothing, and the reason says so', () => {
    const verdict = new Bench(onMail(few)).judge(mail(ALICE, { vouchedBy: null }));
    expect(verdict.decision).toBe('approval_required');
    expect(verdict.reasons[0]).toContain('until one has been approved');
  });

  test('a decoy fact cannot slip under a deny rule, and still gets a card', () => {
    const bench = new Bench(
      onMail(`${ALLOW_MAIL}, {verb: communicate, when: {recipients: {gt: 2}}, decision: deny}`),
    );
    expect(bench.outcome(mail(ALICE))).toBe('allow/rule');
    expect(bench.outcome(mail(ALICE, { vouchedBy: null }))).toBe('approval_required/rule');
    expect(bench.outcome(mail(null))).toBe('deny/rule');
  });

  test('a permitting rule must cover every high verb', () => {
    const both = mail(ALICE, { verbs: ['publish', 'communicate'], highVerbs: ['publish', 'communicate'] });
    expect(new Bench(onMail(ALLOW_MAIL)).outcome(both)).toBe('approval_required/impact');
    expect(new Bench(onMail(`${ALLOW_MAIL}, {verb: publish, decision: allow}`)).outcome(both)).toBe(
      'allow/rule',
    );
  });

  test('a rule stops at the verb’s usual class unless it says up_to', () => {
    const bulk = mail(Array.from({ length: 500 }, (_, index) => `user${index}@example.com`));
    expect(new Bench(onMail(ALLOW_MAIL)).outcome(bulk)).toBe('approval_required/impact');
    expect(new Bench(onMail('{verb: communicate, decision: allow, up_to: IC-4}')).outcome(bulk)).toBe(
      'allow/rule',
    );
  });

  test.each([
    ['allow', '{in: [example.com]}', ['Alice@EXAMPLE.com'], 'allow'],
    ['allow', '{in: [example.com]}', ['alice@example.com.evil.test'], 'approval_required'],
    ['allow', '{in: [example.com]}', ['bob@evil.test, alice@example.com'], 'approval_required'],
    ['allow', '{in: [example.com]}', [...ALICE, 's3://example.com'], 'approval_required'],
    ['allow', '{in: [example.com]}', [], 'approval_required'],
    ['allow', '{in: []}', ALICE, 'approval_required'],
    ['allow', '{in: ["*.example.com"]}', ['a@example.com', 'b@eu.example.com'], 'allow'],
    ['allow', '{in: ["*.example.com"]}', ['a@badexample.com'], 'approval_required'],
    ['deny', '{in: [evil.test]}', [...ALICE, 'bob@evil.test'], 'deny'],
    ['deny', '{not_in: [example.com]}', [...ALICE, 'bob@evil.test'], 'deny'],
    ['deny', '{not_in: [example.com]}', ALICE, 'approval_required'],
  ])('%s for recipient_domains %s, sent to %j: %s', (decision, domains, recipients, expected) => {
    const bench = new Bench(
      onMail(`{verb: communicate, when: {recipient_domains: ${domains}}, decision: ${decision}}`),
    );
    expect(bench.judge(mail(recipients)).decision).toBe(expected);
  });

  test.each(['/admin/x', '/admin/x?a=1', '/%61dmin/x', '//admin/x', '/ADMIN/x', '/docs/../admin/x'])(
    'a URL rule catches %s',
    (path) => {
      const bench = new Bench(
        onMail('{verb: read, when: {url: {in: ["https://mail.test/admin/*"]}}, decision: deny}'),
      );
      expect(bench.outcome(action('read', `https://mail.test${path}`, { vouchedBy: null }))).toBe(
        'deny/rule',
      );
      expect(bench.outcome(action('read', 'https://mail.test/docs', { vouchedBy: null }))).toBe(
        'allow/impact',
      );
    },
  );

  test('a rule that asks does not lift the strict preset’s refusal of IC-5', () => {
    const bench = new Bench(onMail('{verb: delete, decision: step_up_required}', 'extends: strict'));
    expect(bench.outcome(action('delete', 'https://mail.test/account', { impactClass: 'IC-5' }))).toBe(
      'deny/impact',
    );
  });

  test('a denial names its rule', () => {
    const { rules } = new Bench(onMail(`${few}, {verb: delete, decision: deny}`, 'name: Mail')).judge(
      action('delete', 'https://mail.test/1'),
    );
    expect(rules).toEqual([{ envelope: 'Mail', path: 'rules[1]', text: 'Deleting is refused' }]);
  });
});

describe('sites', () => {
  const allows = (site: string, url: string) =>
    new Bench(`{sites: "${site}", rules: [${ALLOW_MAIL}]}`).judge(action('communicate', url)).decision ===
    'allow';

  test.each([
    ['*.shop.test', 'https://shop.test/', true],
    ['*.shop.test', 'https://a.b.shop.test/', true],
    ['*.shop.test', 'https://myshop.test/', false],
    ['shop.test', 'https://www.shop.test/', false],
    ['shop.test', 'https://shop.test.:8443/', true],
    ['shop.test:443', 'https://shop.test/', true],
    ['localhost:3000', 'http://localhost:3001/', false],
    ['[::1]:3000', 'http://[::1]:3000/', true],
  ])('%s covers %s: %s', (site, url, covered) => expect(allows(site, url)).toBe(covered));

  test('permissions come from the most specific envelope, and denials from all', () => {
    const wide = `{sites: "*.test", rules: [${ALLOW_MAIL}, {verb: delete, decision: deny}]}`;
    const bench = new Bench(wide, onMail('{verb: delete, decision: allow}'));
    expect(bench.outcome(mail(ALICE))).toBe('approval_required/impact');
    expect(bench.outcome(action('delete', 'https://mail.test/1'))).toBe('deny/rule');
  });

  test('the page’s envelope applies, and does not open a read-only destination', () => {
    const fromMail = (url: string) => action('communicate', url, { page: 'https://mail.test/' });
    const bench = new Bench(onMail(ALLOW_MAIL), '{sites: "*.bank.test", extends: read-only}');
    expect(bench.outcome(fromMail('https://api.test/send'))).toBe('allow/rule');
    expect(bench.outcome(fromMail('https://www.bank.test/send'))).toBe('deny/impact');
  });

  test('a strict page stays strict when its envelope is global too', () => {
    const bench = new Bench('{sites: ["*", app.test], extends: strict}', onMail(''));
    expect(bench.outcome(action('update', 'https://mail.test/1', { page: 'https://app.test/' }))).toBe(
      'approval_required/impact',
    );
  });

  test('an expired envelope does not shield against a wider one that has expired too', () => {
    const bench = new Bench(
      onMail('', 'expires: 2020-01-01'),
      '{sites: "*.test", extends: read-only, expires: 2020-01-01}',
    );
    expect(bench.outcome(action('update', 'https://mail.test/1'))).toBe('deny/impact');
  });

  test('expiry ends permissions and keeps restrictions', () => {
    const bench = new Bench(onMail(`${ALLOW_MAIL}, {verb: delete, decision: deny}`, 'expires: 2027-01-04'));
    expect(bench.outcome(mail(ALICE))).toBe('allow/rule');
    bench.now += DAY;
    expect(bench.judge(mail(ALICE)).reasons[0]).toContain('have expired');
    expect(bench.outcome(mail(ALICE))).toBe('approval_required/impact');
    expect(bench.outcome(action('delete', 'https://mail.test/1'))).toBe('deny/rule');
  });

  test('a manifest tightens its own site only', () => {
    const text =
      '{"aars_version":"0.1","resource":"*","default_decision":"allow","actions":{"communicate":"allow","update":"deny"}}';
    const bench = new Bench(...readSiteManifest(text, 'https://mail.test/ai/agent-actions.json').envelopes);
    expect(bench.outcome(mail(ALICE))).toBe('approval_required/impact');
    expect(bench.outcome(action('update', 'https://mail.test/1'))).toBe('deny/rule');
    expect(bench.outcome(action('update', 'https://app.test/1', { page: 'https://mail.test/' }))).toBe(
      'allow/impact',
    );
  });
});

describe('trust', () => {
  test.each([
    [true, 'allow/impact'],
    [false, 'approval_required/impact'],
  ])('five approvals lower IC-3 where trust is %s', (trust, sixth) => {
    const bench = new Bench(onMail('', `trust: ${trust}`));
    for (let count = 0; count < 5; count++)
      expect(bench.outcome(mail(ALICE), true)).toBe('approval_required/impact');
    expect(bench.outcome(mail(ALICE))).toBe(sixth);
  });

  test('three denials make permitted high actions ask for a while, and leave the rest alone', () => {
    const bench = new Bench(onMail(ALLOW_MAIL));
    const remove = action('delete', 'https://mail.test/1');
    for (let count = 0; count < 3; count++) bench.attempt(remove, false);
    expect(bench.outcome(mail(ALICE))).toBe('approval_required/impact');
    expect(bench.judge(remove).rung).toBe('confirm');
    expect(bench.outcome(action('update', 'https://mail.test/1'))).toBe('allow/impact');
    bench.now += 10 * MINUTE;
    expect(bench.outcome(mail(ALICE))).toBe('allow/rule');
  });

  test('the 30th permitted action in a minute asks', () => {
    const bench = new Bench(
      '{sites: "*", rules: [{verb: communicate, decision: allow}, {verb: transact, decision: allow}]}',
    );
    expect([bench.allowedOf(40, mail(ALICE)), bench.allowedOf(40, pay('1'))]).toEqual([29, 29]);
  });
});
