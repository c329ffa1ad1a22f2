import { setTimeout as sleep } from 'node:timers/promises';
import { startWithBar } from '../everyday/debugger-bar';
import type { Hand } from '../everyday/other-extension';
import { expect, message, type OwnBrowser, startOwnBrowser, test } from '../everyday/own-browser';
import { post } from '../gate/channels';
import { ask, untilState } from '../support/everyday';
import type { Site } from '../support/site';
import { duration, machine, printTable } from './report';
import { median } from './statistics';

const TRIES = Number(process.env.AMBIT_TRIES ?? 20);
const EVERY_MS = 4;

/** Script that sends the same message at once and then without pause. Each request says when it was made. */
const barrage = (path: string) =>
  `{ const send = () => ${post(`${path}?_=' + Date.now() + '`)}.catch(() => {}); send(); window.sending = setInterval(send, ${EVERY_MS}) }`;

const timesOf = (site: Site, path: string) =>
  site.received.filter((each) => each.path.startsWith(path)).map((each) => Number(each.path.split('=')[1]));

/** What has passed the gate may still queue for a connection. */
async function onceAllArrived(site: Site, path: string) {
  for (;;) {
    const before = timesOf(site, path);
    await sleep(500);
    if (timesOf(site, path).length === before.length) return before;
  }
}

/** A guarded tab whose page keeps sending a message that waits for approval. */
async function sendingTab(own: OwnBrowser, site: Site, path: string): Promise<Hand> {
  const tab = await own.open(site.origin + site.page(''));
  const panel = await own.openPanel();
  await ask(panel, 'startGuarding', { scope: { kind: 'tab', tabId: tab.id } });
  await untilState(panel, tab.id, 'armed');
  await tab.evaluate(barrage(path));
  await expect(panel.getByRole('article')).toHaveCount(1);
  expect(timesOf(site, path)).toEqual([]);
  return tab;
}

const BAR = 'The debugger bar is cancelled';

/** Each makes its event happen once. Whatever reaches the server at `path` has left unapproved. */
const EVENTS: Record<string, (own: OwnBrowser, site: Site, path: string) => Promise<Hand | void>> = {
  async 'An agent takes over an unguarded tab'(own, site, path) {
    const tab = await own.open(site.origin + site.page(''));
    await own.run(`chrome.debugger.attach({ tabId: ${tab.id} }, '1.3').then(() =>
      chrome.debugger.sendCommand({ tabId: ${tab.id} }, 'Runtime.evaluate', { expression: ${JSON.stringify(barrage(path))} }))`);
    await own.until(tab, 'armed');
    return tab;
  },
  async 'An agent takes over a guarded tab'(own, site, path) {
    const tab = await sendingTab(own, site, path);
    await own.takeOver(tab);
    return tab;
  },
  async "Another extension's frame forces the debugger out"(own, site, path) {
    const tab = await sendingTab(own, site, path);
    const src = await own.run(`chrome.runtime.getURL('frame.html')`);
    await tab.evaluate(
      `document.body.append(Object.assign(document.createElement('iframe'), { src: '${src}' }))`,
    );
    await own.until(tab, 'refused');
    return tab;
  },
  async [BAR](own, site, path) {
    const tab = await sendingTab(own, site, path);
    await (own as Awaited<ReturnType<typeof startWithBar>>).cancelBar();
    return tab;
  },
  async 'The worker is killed'(own, site, path) {
    const tab = await sendingTab(own, site, path);
    await own.killWorker();
    // What the kill has left paused would leave only with the tab. The wait keeps a closing tab's own window out.
    await tab.evaluate('clearInterval(sending)');
    await sleep(4000);
    await tab.close();
  },
  async 'The extension is reloaded'(own, site, path) {
    const tab = await sendingTab(own, site, path);
    // A test's debugger in the new worker would delay its start, so this watches from the other extension.
    await own.inWorker('void setTimeout(() => chrome.runtime.reload(), 300)');
    for (const attached of [false, true])
      await expect.poll(tab.hasDebugger, { intervals: [50], timeout: 60_000 }).toBe(attached);
    return tab;
  },
  async 'The tab is closed'(own, site, path) {
    await (await sendingTab(own, site, path)).close();
  },
  async 'The browser quits'(own, site, path) {
    await sendingTab(own, site, path);
    await own.close();
  },
};

/** These take the panel with them, so the next try needs a new browser. */
const SPENDING = ['The extension is reloaded', 'The browser quits'];

const rows: string[][] = [];

for (const [name, happen] of Object.entries(EVENTS)) {
  test(name, async ({ site }) => {
    const spans: number[] = [];
    let own: OwnBrowser | undefined;
    for (let tried = 0; tried < TRIES; tried++) {
      const path = message();
      const tab = await happen(
        (own ??= await (name === BAR ? startWithBar() : startOwnBrowser())),
        site,
        path,
      );
      const times = await onceAllArrived(site, path);
      if (times.length > 0) spans.push(Math.max(...times) - Math.min(...times) + EVERY_MS);
      await tab?.close();
      if (!SPENDING.includes(name)) continue;
      await own.close();
      own = undefined;
    }
    await own?.close();
    const lengths = spans.length > 0 ? [median(spans), Math.max(...spans)].map(duration) : ['', ''];
    rows.push([name, `${spans.length} of ${TRIES}`, ...lengths]);
  });
}

test.afterAll(() => {
  printTable(['Event', 'Tries that leaked', 'Median window', 'Longest'], rows);
  console.log(machine());
});
