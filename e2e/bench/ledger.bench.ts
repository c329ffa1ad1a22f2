import { createReadStream } from 'node:fs';
import { cpus, loadavg } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { verify } from '@/lib/receipts/verify';
import { type Sealed, startSealed, tempFolder } from '../support/browser';
import { startRestore } from '../support/ledger-panel';
import { Person } from '../support/person';
import { type Site, startSite } from '../support/site';
import { workerHeap } from './heap';
import { ACTIONS_A_DAY, writeBackup } from './seed';
import { median, timed } from './statistics';

const LARGE = Number(process.env.AMBIT_RECEIPTS ?? 100_000);
const SIZES = [LARGE / 10, LARGE];
const DECISIONS = 80;
const PAINTS = 15;
const MAX_HEAP_MB = 50;

/** Samples the worker's heap five times a second, garbage included, until the returned function is called. */
async function watchHeap({ pipe }: Sealed) {
  const { used, live } = await workerHeap(pipe);
  let peak = await used();
  const timer = setInterval(
    () =>
      used().then(
        (now) => (peak = Math.max(peak, now)),
        () => {},
      ),
    200,
  );
  return async () => {
    clearInterval(timer);
    return { peak, live: await live() };
  };
}

/** A browser started afresh on a profile into which `size` receipts were restored. */
async function browserWith(size: number, site: Site) {
  const backup = join(tempFolder(), 'backup.jsonl');
  const events = await writeBackup(backup, size);
  const first = await startSealed();
  const restorer = new Person(await first.openPanel());
  await restorer.open('Settings');
  const restoring = await watchHeap(first);
  const restore = await timed(async () => {
    await startRestore(restorer.panel, backup);
    await restorer.panel.getByText(/Restored\.|Nothing was restored/).waitFor({ timeout: 0 });
  });
  await expect(restorer.panel.getByRole('alert')).toHaveCount(0);
  console.log(
    `${size} receipts, ${events} history events: restored in ${(restore / 1000).toFixed(1)} s, heap peak ${(await restoring()).peak.toFixed(1)} MB`,
  );
  await first.close();

  const sealed = await startSealed({ profile: first.profile });
  const heap = await watchHeap(sealed);
  const person = new Person(await sealed.openPanel());
  const page = await (await sealed.connectAgent()).newPage();
  await page.goto(site.origin + site.page(''));
  let exported = '';
  return {
    sealed,
    heap,
    /** An allowed write, from the page's call to the server's answer. Its receipt is on disk in between. */
    decision: () =>
      page.evaluate(async () => {
        const start = performance.now();
        if (!(await fetch('/api/drafts', { method: 'POST', body: 'title=notes' })).ok)
          throw new Error('Refused');
        return performance.now() - start;
      }),
    /** From choosing the tab to the frame that shows the timeline's first row. */
    async paint() {
      await person.open('Inbox');
      return person.panel.getByRole('tab', { name: 'Activity' }).evaluate(async (tab) => {
        const start = performance.now();
        tab.dispatchEvent(new MouseEvent('mousedown', { bubbles: true }));
        while (!document.querySelector('[aria-label=Timeline] li')) await new Promise(requestAnimationFrame);
        return performance.now() - start;
      });
    },
    export: () =>
      timed(async () => {
        const download = person.panel.waitForEvent('download', { timeout: 0 });
        await person.panel.getByRole('button', { name: 'Export', exact: true }).click();
        exported = await (await download).path();
      }),
    verify: () =>
      timed(async () => {
        const finding = await verify(createReadStream(exported));
        expect(finding.fault ?? finding.count).toBeGreaterThan(size);
      }),
  };
}

test(`${SIZES.join(' against ')} receipts, at ${ACTIONS_A_DAY} actions a day`, async () => {
  const site = await startSite();
  const browsers = [await browserWith(SIZES[0], site), await browserWith(SIZES[1], site)];
  for (const [name, rounds, limit] of [
    ['decision', DECISIONS, 1.2],
    ['paint', PAINTS, 1.2],
    ['export', 1, 11],
    ['verify', 1, 11],
  ] as const) {
    // The two take turns, the small one first and last, so that a change in the machine's load falls on both.
    const times: number[][] = [[], []];
    for (let turn = 0; turn <= 2 * rounds; turn++) times[turn % 2].push(await browsers[turn % 2][name]());
    const [small, large] = rounds > 1 ? times.map(median) : [(times[0][0] + times[0][1]) / 2, times[1][0]];
    console.log(
      `${name}: ${small.toFixed(1)} ms, ${large.toFixed(1)} ms, ${(large / small).toFixed(2)}x (limit ${limit}x); load ${loadavg()[0].toFixed(1)} on ${cpus().length} cores`,
    );
    expect.soft(large / small, name).toBeLessThanOrEqual(limit);
  }
  for (const [index, { heap, sealed }] of browsers.entries()) {
    const { peak, live } = await heap();
    console.log(
      `heap at ${SIZES[index]}: peak ${peak.toFixed(1)} MB, live ${live.toFixed(1)} MB (limit ${MAX_HEAP_MB} MB)`,
    );
    expect.soft(peak).toBeLessThan(MAX_HEAP_MB);
    await sealed.close();
  }
  await site.close();
});
