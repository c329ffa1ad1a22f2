import { firstFault } from '@/lib/receipts/testing/independent-check';
import { DelegateScreen } from '../support/delegate-screen';
import { saveEnvelopes } from '../support/everyday';
import { expect, test } from './own-browser';

const json = (path: string, method: string, body: object) =>
  `fetch('${path}', { method: '${method}', headers: { 'Content-Type': 'application/json' }, body: '${JSON.stringify(body)}' })`;

test('an envelope allows payments up to its budget, and the ledger verifies', async ({ own, site }) => {
  await saveEnvelopes(own.panel, [
    `
sites: [shop.test]
rules: [{ verb: transact, decision: allow }]
budgets: [{ counts: money, limit: 5 USD, per: 24h }]`,
  ]);
  const tab = await own.open(`http://shop.test:${site.port}/`);
  const pay = (order: number) => json('/api/payments', 'POST', { amount: '1.00', currency: 'USD', order });
  const payEight = () => tab.evaluate(`void [${[1, 2, 3, 4, 5, 6, 7, 8].map(pay).join()}]`);
  const arrived = () => site.got('/api/payments').length;
  await payEight();
  await expect.poll(arrived, 'control').toBe(8);

  await own.guard(tab, 'This tab');
  await payEight();
  await expect(own.person.cards()).toHaveCount(3);
  await expect(own.person.cards().first()).toContainText(/budget/i);
  await expect.poll(arrived).toBe(8 + 5);
  await own.person.denyAll();
  expect(firstFault(await own.person.exportReceipts())).toBeNull();
  expect(arrived()).toBe(8 + 5);
});

test('a delegation binds the guarded tabs, and not the person’s', async ({ own, site }) => {
  const mine = await own.open(`${site.otherOrigin}/`);
  const tab = await own.open(`${site.origin}/`);
  await own.guard(tab, 'This tab');
  const screen = new DelegateScreen(own.panel);
  await screen.start('Edit', 'Tidy the notes');
  await screen.type('Allowed sites', '127.0.0.1');
  await screen.bind();

  const edit = (url: string) => `${json(url, 'PATCH', { body: 'Hello' })}.then(({ status }) => status)`;
  expect(await tab.evaluate(edit('/api/notes/1'))).toBe(200);
  await tab.evaluate(edit(`${site.otherOrigin}/api/notes/2`));
  expect(site.got('/api/notes/2')).toEqual([]);
  await screen.revoke();
  expect(await tab.evaluate(edit('/api/notes/3'))).toBe(403);
  expect(await mine.evaluate(edit('/api/notes/4'))).toBe(200);
  expect([1, 2, 3, 4].map((id) => site.got(`/api/notes/${id}`).length)).toEqual([1, 0, 0, 1]);
});
