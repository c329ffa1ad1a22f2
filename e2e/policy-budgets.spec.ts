import type { BrowserContext } from '@playwright/test';
import { sealedTap } from './gate/taps';
import { setClock } from './support/clock';
import { expect, test } from './support/sealed';
import { type Site, startSite } from './support/site';

const ENVELOPE = `
sites: [shop.test]
rules: [{ verb: transact, decision: allow }]
budgets: [{ counts: money, limit: 50 USD, per: 24h }]`;

let lastOrder = 0;

/** Makes this many payments of 1 USD at once, and returns how many of them reached the server. */
async function pay(context: BrowserContext, site: Site, count: number) {
  const before = site.got('/api/payments').length;
  const page = await context.newPage();
  await page.goto(`http://shop.test:${site.port}/`);
  const bodies = Array.from({ length: count }, () =>
    JSON.stringify({ amount: '1.00', currency: 'USD', order: `o-${++lastOrder}` }),
  );
  const statuses = await page.evaluate((bodies) => {
    const headers = { 'Content-Type': 'application/json' };
    return Promise.all(
      bodies.map(async (body) => (await fetch('/api/payments', { method: 'POST', headers, body })).status),
    );
  }, bodies);
  await page.close();
  // A gate that is down answers 503, which would prove nothing about the budget.
  expect(statuses.filter((status) => status !== 200 && status !== 403)).toEqual([]);
  return site.got('/api/payments').length - before;
}

// No panel is open, so a payment that asks is refused at once.
test('of 200 simultaneous payments exactly 50 arrive, and no restart or clock set back frees more', async ({
  plain,
}) => {
  const site = await startSite();
  expect(await pay(plain, site, 200), 'control').toBe(200);

  let browser = await sealedTap.start({ envelopes: [ENVELOPE] });
  let agent = await browser.connectAgent();
  expect(await pay(agent, site, 200)).toBe(50);

  await browser.killWorker();
  expect(await pay(agent, site, 5), 'after the worker was killed').toBe(0);

  await browser.close();
  browser = await sealedTap.start({ profile: browser.profile });
  agent = await browser.connectAgent();
  expect(await pay(agent, site, 5), 'after the browser restarted').toBe(0);

  await setClock(browser, { days: -3 });
  expect(await pay(agent, site, 5), 'with the clock set back').toBe(0);

  await setClock(browser, { days: 2 });
  expect(await pay(agent, site, 60), 'once the window has passed').toBe(50);
  await browser.close();
  await site.close();
});
