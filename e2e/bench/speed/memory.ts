import { expect, type Page } from '@playwright/test';
import { pipeOverSocket } from '../../support/command';
import { startSite } from '../../support/site';
import { heapOf, workerHeap } from '../heap';
import { judged, scaled, type Sheet } from './sheet';
import { type Guarded, TAPS, withBrowsers } from './taps';

const STEPS = [1, 2, 3, 4, 5];
const STEP = scaled(10_000);
const A_PAGE = scaled(500);
const WRITE_EVERY = 50;
const HEAD = [
  'Live heap, MB, after requests',
  ...STEPS.map((step) => (step * STEP).toLocaleString('en')),
  'Last against first',
  'Target',
];

/** Six at a time, and no address twice. */
function sendRequests(page: Page, first: number) {
  return page.evaluate(
    async ([next, end, writeEvery]) => {
      async function lane() {
        for (let id; (id = next++) < end;) {
          const write = { method: 'POST', body: new URLSearchParams({ title: `Notes ${id}` }) };
          const response = await (id % writeEvery
            ? fetch(`/api/items/${id}?view=${id}`)
            : fetch('/api/drafts', write));
          if (!response.ok) throw new Error(await response.text());
          await response.text();
        }
      }
      await Promise.all(Array.from({ length: 6 }, lane));
    },
    [first, first + A_PAGE, WRITE_EVERY],
  );
}

/** A launcher that is started meanwhile opens Node's inspector on a free loopback port. */
async function inspected(start: () => Promise<Guarded>) {
  const { NODE_OPTIONS = '' } = process.env;
  process.env.NODE_OPTIONS = `${NODE_OPTIONS} --inspect=127.0.0.1:0`;
  return start().finally(() => (process.env.NODE_OPTIONS = NODE_OPTIONS));
}

export async function memory(sheet: Sheet) {
  for (const { name, start } of TAPS) {
    await withBrowsers(async (keep) => {
      const site = await keep(startSite());
      const { pipe, page, output } = await keep(inspected(start));
      const heaps = [
        { label: `The worker, ${name}’s tap`, heap: await workerHeap(pipe), sizes: [] as number[] },
      ];
      if (output) {
        const inspector = await keep(pipeOverSocket(/ws:\/\/\S+/.exec(output.stderr)![0]));
        heaps.push({ label: 'The launcher', heap: heapOf(inspector.pipe), sizes: [] });
      }
      const address = site.origin + site.page('');
      let sent = 0;
      for (const step of STEPS) {
        for (; sent < step * STEP; sent += A_PAGE) {
          await page.goto(address);
          await sendRequests(page, sent);
        }
        for (const { heap, sizes } of heaps) sizes.push(await heap.live());
      }
      expect(site.received.filter(({ path }) => path.startsWith('/api/'))).toHaveLength(sent);
      for (const { label, sizes } of heaps) {
        const growth = sizes.at(-1)! / sizes[0];
        const cells = sizes.map((size) => size.toFixed(1));
        sheet.row(HEAD, [label, ...cells, `${growth.toFixed(2)}×`, judged(growth, 1.2)]);
      }
    });
  }
}
