import { describe, expect, test } from 'vitest';
import { runEndedEvent } from './history';
import { action, mail, visit } from './testing/actions';
import { Bench } from './testing/bench';

const INBOX = 'https://mail.test/inbox';
const HELD = 'approval_required/composition';
const FREE = 'allow/impact';
const image = (url: string, agentActed = true) =>
  action('read', url, { channel: 'asset', page: INBOX, agentActed });

function afterReading(sensitivity: string, rest = ''): Bench {
  const bench = new Bench(`{sites: mail.test, sensitivity: ${sensitivity}, ${rest}}`);
  bench.attempt(visit('https://earlier.test/'));
  bench.attempt(visit(INBOX));
  return bench;
}

describe('after a confidential read', () => {
  test.each([
    ['https://new.test/?q=code', HELD],
    ['https://new.test/the-merger-closes-on-friday', HELD],
    ['https://new.test/c2VjcmV0', HELD],
    ['https://new.test/482913', HELD],
    ['https://6d65726765.new.test/', HELD],
    ['https://merger.friday.new.test/', HELD],
    ['https://new.test/', FREE],
    ['https://www.new.test/about', FREE],
    ['https://docs.new.test/guide/getting-started.html', FREE],
    ['https://earlier.test/?q=code', FREE],
    ['https://mail.test/search?q=code', FREE],
  ])('opening %s is %s', (url, expected) => {
    expect(afterReading('confidential').outcome(visit(url))).toBe(expected);
  });

  test('the verdict shows the earlier step, also after a restart', () => {
    const bench = afterReading('confidential');
    bench.restart();
    expect(bench.judge(visit('https://new.test/?q=1')).earlier).toEqual({
      at: bench.now,
      site: 'mail.test',
      summary: 'read on mail.test',
    });
  });

  test('an approval counts for that site for the run, and a plain visit does not', () => {
    const bench = afterReading('confidential');
    bench.attempt(visit('https://new.test/'));
    expect(bench.outcome(visit('https://new.test/?q=1', 'https://new.test/'), true)).toBe(HELD);
    expect(bench.outcome(visit('https://new.test/?q=2'))).toBe(FREE);
    expect(bench.outcome(visit('https://other.test/?q=2'))).toBe(HELD);
    bench.add(runEndedEvent(bench.now));
    expect(bench.outcome(visit('https://third.test/?q=2'))).toBe(FREE);
    bench.attempt(visit(INBOX));
    expect(bench.outcome(visit('https://new.test/?q=3'))).toBe(HELD);
  });

  test('hosts that the site loads from itself are exempt, and an image that the agent adds is not', () => {
    const bench = afterReading('confidential');
    expect(bench.outcome(image('https://cdn.test/a.png?v=1', false))).toBe(FREE);
    bench.add(runEndedEvent(bench.now));
    expect(bench.outcome(image('https://cdn.test/b.png?v=2'))).toBe(FREE);
    expect(bench.outcome(image('https://new.test/b.png?d=code'))).toBe(HELD);
    expect(bench.outcome(visit('https://cdn.test/?d=code', INBOX))).toBe(HELD);
  });

  test('a page without a host cannot pass for a site’s own loading', () => {
    const planted = action('read', 'https://new.test/a.png?d=code', {
      channel: 'asset',
      page: 'data:text/html,x',
      agentActed: false,
    });
    expect(afterReading('confidential').outcome(planted)).toBe(HELD);
  });

  test('signing in is free on the site’s own page, and an address named like it is not', () => {
    const signIn = (page: string) => action('update', 'https://new.test/login', { signIn: true, page });
    expect(afterReading('confidential').outcome(signIn('https://new.test/'))).toBe(FREE);
    expect(afterReading('confidential').outcome(signIn(INBOX))).toBe(HELD);
  });
});

test('sites marked confidential in one envelope are not new to each other', () => {
  const bench = new Bench(
    '{sites: [mail.test, shop.test], sensitivity: confidential}',
    '{sites: bank.test, sensitivity: confidential}',
  );
  bench.attempt(visit(INBOX));
  expect(bench.outcome(visit('https://shop.test/?q=1', INBOX))).toBe(FREE);
  expect(bench.outcome(visit('https://bank.test/?q=1', INBOX))).toBe(HELD);
});

test('after a restricted read, sending to any other site asks every time', () => {
  const bench = afterReading('restricted');
  expect([1, 2].map((query) => bench.outcome(visit(`https://earlier.test/?q=${query}`), true))).toEqual([
    HELD,
    HELD,
  ]);
});

test('a shipped confidential site counts when it is opened, and not when a page embeds it', () => {
  const bench = new Bench();
  bench.attempt(
    action('read', 'https://www.paypal.com/sdk/js', { channel: 'asset', page: 'https://shop.test/' }),
  );
  expect(bench.outcome(visit('https://new.test/?q=1'))).toBe(FREE);
  bench.attempt(visit('https://mail.google.com/'));
  expect(bench.outcome(visit('https://other.test/?q=1'))).toBe(HELD);
});

test('a secret that leaves for another site asks, unless the site itself sends it there', () => {
  const facts = { secrets: [{ type: 'API key', masked: 'ab…' }] };
  const call = (url: string, agentActed = true) =>
    action('query', url, { page: 'https://app.test/', facts, agentActed });
  const bench = new Bench();
  expect(bench.outcome(call('https://app.test/q'))).toBe(FREE);
  expect(bench.outcome(call('https://maps.test/q'))).toBe(HELD);
  expect(bench.outcome(call('https://maps.test/q', false))).toBe(FREE);
  expect(bench.outcome(call('https://maps.test/q'))).toBe(FREE);
});

test('creating a credential and then sending elsewhere asks', () => {
  const bench = new Bench();
  const paste = action('create', 'https://notes.test/new');
  expect(bench.outcome(paste)).toBe(FREE);
  bench.attempt(action('issue_credential', 'https://git.test/tokens'), true);
  expect(bench.outcome(paste)).toBe(HELD);
});

test('writing code and then running it asks, though each is permitted', () => {
  const bench = new Bench('{sites: git.test, rules: [{verb: execute, decision: allow}]}');
  const run = action('execute', 'https://git.test/run');
  expect(bench.outcome(run)).toBe('allow/rule');
  bench.attempt(action('update', 'https://git.test/build.sh', { domain: 'code' }));
  expect(bench.outcome(run)).toBe(HELD);
});

test('an envelope’s own rule reaches the sites visited after it', () => {
  const bench = afterReading(
    'restricted',
    'composition: [{if: ["read:restricted", "external:open"], decision: deny}]',
  );
  expect(bench.outcome(action('create', 'https://notes.test/new'))).toBe('deny/composition');
  expect(bench.outcome(mail(['bob@example.org']))).toBe('deny/composition');
  expect(bench.outcome(action('update', 'https://mail.test/label'))).toBe(FREE);
});

test('ordinary browsing leaves one event for each new host, with no address in it', () => {
  const bench = afterReading('confidential');
  const before = bench.events.length;
  for (let index = 0; index < 100; index++) {
    bench.attempt(image(`https://cdn.test/${index}.png?token=hidden`, false));
    bench.attempt(action('read', `https://mail.test/message?id=${index}`));
    bench.attempt(action('noise', 'https://mail.test/ping'));
  }
  expect(bench.events.length - before).toBe(1);
  expect(JSON.stringify(bench.events)).not.toContain('hidden');
});
