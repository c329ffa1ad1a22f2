import { expect, test } from 'vitest';
import { classifyChange } from './change';
import { describeBudget, describeRule } from './describe';
import { Envelope, HOUR } from './envelope';
import type { Grant } from './grant';
import { advanceGrant, grantFrom, grantOptions } from './grant-options';
import { runEndedEvent } from './history';
import { proposeEnvelope, proposeGrant } from './proposals';
import { newEnvelope } from './templates';
import { action, mail, pay } from './testing/actions';
import { Bench, START } from './testing/bench';

const toAlice = mail(['alice@example.com']);

function benchWith(grant: Grant | null, ...envelopes: string[]): Bench {
  const bench = new Bench(...envelopes);
  bench.authority = { stopped: false, grants: [grant!] };
  return bench;
}

test('a grant goes no further than the action that it came from', () => {
  const bench = benchWith(grantFrom(toAlice, 'site', '1h', START));
  expect(bench.outcome(mail(['bob@example.com']))).toBe('allow/rule');
  const beyond = [
    mail(['bob@example.org']),
    mail(['alice@example.com', 'bob@example.com']),
    mail(['bob@example.com'], { vouchedBy: null }),
    mail(['bob@example.com'], { url: 'https://other.test/send' }),
  ];
  expect(beyond.map((judged) => bench.judge(judged).decision)).toEqual(Array(4).fill('approval_required'));
  bench.now += HOUR;
  expect(bench.judge(toAlice).decision).toBe('approval_required');
});

test('a grant for the trash does not cover deleting for good, nor another resource', () => {
  const remove = (path: string, impactClass: 'IC-3' | 'IC-4') =>
    action('delete', `https://app.test/${path}`, { impactClass });
  const bench = benchWith(grantFrom(remove('1', 'IC-3'), 'resource', '1h', START));
  expect(
    [remove('1', 'IC-3'), remove('1', 'IC-4'), remove('2', 'IC-3')].map(
      (judged) => bench.judge(judged).decision,
    ),
  ).toEqual(['allow', 'approval_required', 'approval_required']);
});

test('a grant for the run ends with it', () => {
  const bench = benchWith(grantFrom(toAlice, 'shape', 'run', START));
  expect(bench.judge(toAlice).decision).toBe('allow');
  bench.add(runEndedEvent(START + 1));
  expect(bench.judge(toAlice).decision).toBe('approval_required');
});

test('a grant in advance outranks a rule that asks, and yields to a budget', () => {
  const grant = advanceGrant({ sites: ['mail.test'], verbs: ['communicate'] }, '1d', START);
  const envelope =
    '{sites: mail.test, rules: [{verb: communicate, decision: approval_required}], budgets: [{counts: messages, limit: 2, per: 1h}]}';
  expect(benchWith(grant, envelope).allowedOf(5, toAlice)).toBe(2);
});

test('each option has its sentence, and none is offered for what cannot be bounded', () => {
  expect(grantOptions(pay('15', 'USD', { facts: { payee: 'Acme' } }), '1h', START).at(-1)!.sentence).toBe(
    'Paying on shop.test may run unasked when the amount is at most 15 USD and the payee is Acme, for 1 hour',
  );
  const url = 'https://app.test/';
  const unbounded = [
    action('unknown', url),
    action('transact', url),
    action('issue_credential', url),
    action('delete', url, { impactClass: 'IC-5' }),
  ];
  expect(unbounded.flatMap((judged) => grantOptions(judged, '1h', START))).toEqual([]);
});

test('five approvals in a row earn a proposal that covers the next action', () => {
  const bench = new Bench();
  for (let count = 0; count < 5; count++) {
    expect(proposeGrant(toAlice, bench.history, START)).toBeNull();
    bench.attempt(toAlice, true);
  }
  const proposal = proposeGrant(toAlice, bench.history, START)!;
  expect(proposal.evidence).toBe('You approved 5 of 5 requests for sending messages on mail.test.');
  expect(benchWith(proposal.grant).judge(toAlice).decision).toBe('allow');
});

test('observe ends in an envelope that just covers what it saw', () => {
  const observing = newEnvelope('observe', '*.test');
  const bench = new Bench(observing);
  const seen = [toAlice, mail(['a@example.org', 'b@example.org']), pay('5'), pay('12.5')];
  for (const judged of [...seen, action('issue_credential', 'https://git.test/')]) bench.attempt(judged);
  const proposed = Envelope.parse(proposeEnvelope(observing, bench.events));
  expect(proposed.rules.map((rule) => describeRule({ ...rule, up_to: undefined }))).toEqual([
    'Sending messages runs unasked when it goes to at most 2 recipients and every recipient is at example.org or example.com',
    'Paying runs unasked when the amount is at most 12.5 USD',
  ]);
  expect(proposed.budgets.map(describeBudget)).toEqual([
    'At most 17.5 USD per day',
    'At most 2 messages per day',
  ]);
  const next = new Bench(proposed);
  expect(seen.map((judged) => next.outcome(judged))).toEqual(Array(4).fill('allow/rule'));
  expect(classifyChange([], [proposed]).widens).toBe(true);
});
