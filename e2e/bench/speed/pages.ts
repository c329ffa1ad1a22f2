import { setTimeout as sleep } from 'node:timers/promises';
import { expect, type Page, request } from '@playwright/test';
import { startGitea } from '../../apps/support/gitea';
import { signInToGitea, signInToWordPress } from '../../apps/support/sign-in';
import { startWordPress } from '../../apps/support/wordpress';
import { interleave, sum } from '../statistics';
import { bareBrowser } from './bare-browser';
import { scaled, type Sheet } from './sheet';
import { passedBy, TAPS, withBrowsers } from './taps';

/** Lets what a page does after its load end before the next one is timed. */
const SETTLE_MS = 100;
const TURNS = { rounds: scaled(10), warmUp: 2 };

const APPS = [
  {
    name: 'Gitea',
    start: startGitea,
    signIn: signInToGitea,
    paths: ['/alice/notes', '/alice/notes/issues', '/alice/notes/issues/1'],
  },
  {
    name: 'WordPress',
    start: () => startWordPress({ hurried: false }),
    signIn: signInToWordPress,
    paths: ['/', '/wp-admin/edit.php', '/wp-admin/users.php'],
  },
];

/** The mean time from the start of a navigation to the end of its load event, by the page's own clock. */
async function loadAll(page: Page, urls: string[]) {
  const times = [];
  for (const url of urls) {
    const response = await page.goto(url);
    await sleep(SETTLE_MS);
    // A refusal or a sign-in page would be fast too.
    expect([response!.status(), page.url()]).toEqual([200, url]);
    times.push(await page.evaluate(() => performance.getEntriesByType('navigation')[0].duration));
  }
  return sum(times) / times.length;
}

export const pageLoads = (sheet: Sheet) =>
  withBrowsers(async (keep) => {
    const bare = await keep(bareBrowser());
    const taps = [];
    for (const { name, start, floor } of TAPS)
      taps.push({ name, guarded: await keep(start()), floor: await keep(floor()) });
    const browsers = [bare, ...taps.flatMap(({ guarded, floor }) => [guarded, floor])];

    for (const { name: app, start, signIn, paths } of APPS) {
      const { url } = await keep(start().then(({ url, stop }) => ({ url, close: stop })));
      const client = await request.newContext({ timeout: 120_000 });
      await signIn(client, url);
      const { cookies } = await client.storageState();
      for (const { pipe } of browsers) await pipe.send('Storage.setCookies', { cookies });

      // A side panel takes part of its window.
      for (const { page } of browsers) await page.setViewportSize({ width: 900, height: 700 });

      const urls = paths.map((path) => url + path);
      const before = await Promise.all(taps.map(({ floor }) => floor.paused()));
      const passed = await Promise.all(taps.map(({ guarded }) => passedBy(guarded)));
      const [none, ...tapped] = await interleave(
        browsers.map(
          ({ page }) =>
            () =>
              loadAll(page, urls),
        ),
        TURNS,
      );
      for (const [index, { name, guarded, floor }] of taps.entries()) {
        await expect(guarded.panel.getByRole('article')).toHaveCount(0);
        const loads = urls.length * (TURNS.rounds + TURNS.warmUp);
        const paused = Math.round(((await floor.paused()) - before[index]) / loads);
        // A tap that is not in the way would be fast too.
        await expect.poll(() => passedBy(guarded)).toBeGreaterThan(passed[index] + 0.8 * paused * loads);
        sheet.pair([`${app} page, ${name}’s tap`, tapped[2 * index]], ['No gate', none], 1.07);
        sheet.pair(
          [`The same, passing ${paused} requests unjudged`, tapped[2 * index + 1]],
          ['No gate', none],
        );
      }
    }
  });
