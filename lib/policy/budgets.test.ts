import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from './envelope';
import { metersFor } from './envelope-set';
import { raiseEvent, refundEvent, runEndedEvent } from './history';
import { action, mail, pay } from './testing/actions';
import { Bench, START } from './testing/bench';

const shop = (limit: string) =>
  `{name: Shop, sites: shop.test, rules: [{verb: transact, decision: allow}], budgets: [{counts: money, limit: ${limit}, per: 24h}]}`;

test('exactly 50 of 200 permitted payments of 1 USD pass a budget of 50 USD', () => {
  expect(new Bench(shop('50 USD')).allowedOf(200, pay('1'))).toBe(50);
});

test('sums are exact', () => {
  expect(new Bench(shop('0.3 USD')).allowedOf(5, pay('0.1'))).toBe(3);
});

test('2,000 writes at once never ask under the default', () => {
  expect(new Bench().allowedOf(2000, action('update', 'https://app.test/doc'))).toBe(2000);
});

test('an exhausted budget says what was spent and when the action fits', () => {
  const bench = new Bench(shop('50 USD'));
  for (const value of ['10', '10', '25']) {
    bench.attempt(pay(value));
    bench.now += HOUR;
  }
  const [status] = bench.judge(pay('20')).budgets;
  expect(status).toMatchObject({ spent: '45', cost: '20', exhausted: true, refillsAt: START + HOUR + DAY });
  expect(status!.spentOn.map(({ cost }) => cost)).toEqual(['25', '10', '10']);
  expect(bench.judge(pay('51')).budgets[0]!.refillsAt).toBeNull();
  bench.now = status!.refillsAt! - 1;
  expect(bench.outcome(pay('20'))).toBe('approval_required/budget');
  bench.now += 1;
  expect(bench.outcome(pay('20'))).toBe('allow/rule');
});

test('an unknown amount or another currency is never within the budget, and a stated amount is charged', () => {
  const bench = new Bench(shop('50 USD'));
  const unknown = action('transact', 'https://shop.test/pay');
  expect([unknown, pay('1', null), pay('1', 'EUR')].map((judged) => bench.outcome(judged))).toEqual(
    Array(3).fill('approval_required/budget'),
  );
  bench.attempt(unknown, true, { value: '48', currency: 'USD' });
  expect(bench.allowedOf(5, pay('1'))).toBe(2);
});

test('charges outlast a restart, a new run and a clock set back, and count once', () => {
  const bench = new Bench(shop('3 USD'));
  bench.allowedOf(2, pay('1'));
  bench.add(bench.events[0]!);
  bench.add(runEndedEvent(bench.now));
  bench.restart();
  bench.now -= 7 * DAY;
  expect(bench.allowedOf(5, pay('1'))).toBe(1);
});

test('a refund gives back its own charge', () => {
  const bench = new Bench(shop('3 USD'));
  bench.allowedOf(3, pay('1'));
  bench.add(refundEvent(bench.lastId, bench.now));
  expect(bench.allowedOf(5, pay('1'))).toBe(1);
});

test('charges count against an envelope made later, and a global one counts every site', () => {
  const bench = new Bench();
  bench.attempt(mail(['a@example.com', 'b@example.com']), true);
  bench.attempt(action('communicate', 'https://chat.test/', { facts: { recipients: ['bob'] } }), true);
  const budget = 'budgets: [{counts: recipients, limit: 9, per: 1h}]';
  bench.use(`{name: Mail, sites: mail.test, ${budget}}`, `{name: All, sites: "*", ${budget}}`);
  const meters = metersFor('https://mail.test/', bench.envelopes, bench.history, bench.now);
  expect(meters.filter(({ preset }) => !preset).map(({ envelope, spent }) => [envelope, spent])).toEqual([
    ['Mail', '2'],
    ['All', '3'],
  ]);
});

test('a raise lasts one window, and ends if the budget is edited', () => {
  const bench = new Bench(shop('2 USD'));
  bench.allowedOf(2, pay('1'));
  bench.add(raiseEvent(bench.judge(pay('1')).budgets[0]!, '5', bench.now));
  expect(bench.allowedOf(1, pay('1'))).toBe(1);
  bench.use(shop('1 USD'));
  expect(bench.allowedOf(1, pay('1'))).toBe(0);
  bench.use(shop('2 USD'));
  expect(bench.allowedOf(9, pay('1'))).toBe(2);
  bench.now += DAY + MINUTE;
  expect(bench.allowedOf(9, pay('1'))).toBe(2);
});

test('egress counts a request that looks like noise', () => {
  const bench = new Bench('{sites: app.test, budgets: [{counts: egress, limit: 1 kB, per: 1h}]}');
  const beacon = action('noise', 'https://stats.test/collect', {
    page: 'https://app.test/',
    agentActed: false,
    facts: { bytesOut: 400 },
  });
  expect(bench.allowedOf(5, beacon)).toBe(2);
});
