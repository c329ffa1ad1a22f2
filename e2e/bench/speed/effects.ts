import { setTimeout as sleep } from 'node:timers/promises';
import { expect, type Page } from '@playwright/test';
import { Person } from '../../support/person';
import { startSite } from '../../support/site';
import { duration, load } from '../report';
import { interleave, median, quantile } from '../statistics';
import { scaled, type Sheet } from './sheet';
import { TAPS, withBrowsers } from './taps';

/** Lets one browser record an outcome before the other is timed. */
const SETTLE_MS = 40;
const WRITES = { rounds: scaled(120), warmUp: scaled(40) };
const CARDS = { rounds: scaled(20), warmUp: 2 };
const CARD_HEAD = ['From a held request to its card', 'Median', '9 in 10 within', 'Load'];

/** From the page's call to the server's answer. The record is on disk in between. */
async function write(page: Page, round: number) {
  await sleep(SETTLE_MS);
  return page.evaluate(
    async (body) => {
      const start = performance.now();
      const { ok } = await fetch('/api/drafts', {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body,
      });
      if (!ok) throw new Error('The write was refused.');
      return performance.now() - start;
    },
    JSON.stringify({ title: `Notes ${round}`, content: `We will plant ${round} rows of beans. `.repeat(20) }),
  );
}

export async function allowedWrites(sheet: Sheet) {
  for (const { name, start, floor } of TAPS) {
    await withBrowsers(async (keep) => {
      const site = await keep(startSite());
      const browsers = [await keep(start()), await keep(floor())] as const;
      for (const { page } of browsers) await page.goto(site.origin + site.page(''));
      const [ours, least] = await interleave(
        browsers.map(
          ({ page }) =>
            (round) =>
              write(page, round),
        ),
        WRITES,
      );

      const count = WRITES.rounds + WRITES.warmUp;
      const receipts = await new Person(browsers[0].panel).exportReceipts();
      expect(receipts.filter(({ decision }) => decision === 'allow')).toHaveLength(count);
      expect(await browsers[1].paused()).toBeGreaterThan(count);
      expect(site.got('/api/drafts')).toHaveLength(2 * count);
      sheet.pair(
        [`An allowed write, ${name}’s tap`, ours],
        ['Passing through, one strict write', least],
        1.5,
      );
    });
  }
}

export async function cards(sheet: Sheet) {
  for (const { name, start } of TAPS) {
    await withBrowsers(async (keep) => {
      const site = await keep(startSite());
      const { page, panel } = await keep(start());
      async function untilCard(round: number) {
        // Leaving for another page gives up the last request.
        await page.goto(site.origin + site.page(''));
        await expect(panel.getByRole('article')).toHaveCount(0);
        const watch = await panel.evaluateHandle(() => ({
          shown: (async () => {
            while (!document.querySelector('article:not([inert])')) await new Promise(requestAnimationFrame);
            return Date.now();
          })(),
        }));
        const sent = await page.evaluate((body) => {
          const now = Date.now();
          fetch('/api/messages/send', { method: 'POST', body: new URLSearchParams(body) }).catch(() => {});
          return now;
        }, `to=bob${round}@example.org&text=Hello`);
        return (await watch.evaluate(({ shown }) => shown)) - sent;
      }
      const [times] = await interleave([untilCard], CARDS);
      expect(site.got('/api/messages/send')).toEqual([]);
      sheet.row(CARD_HEAD, [
        `The ${name}’s tap`,
        duration(median(times)),
        duration(quantile(times, 0.9)),
        load(),
      ]);
    });
  }
}
