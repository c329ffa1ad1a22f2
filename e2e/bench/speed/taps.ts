import { expect, type Page } from '@playwright/test';
import type { Pipe } from '@/lib/cli/browser/pipe';
import { controls } from '../../support/browser';
import { spawnSealed } from '../../support/command';
import { BUILT, guardStatus } from '../../support/everyday';
import { faults } from '../../support/faults';
import { bareBrowser, PASS_THROUGH } from './bare-browser';

/** A browser with Ambit in it, as it is used: the side panel is open, and Playwright has a tab. */
export interface Guarded {
  pipe: Pipe;
  page: Page;
  panel: Page;
  /** What the launcher has written to its standard error, if there is a launcher. */
  output?: { stderr: string };
  close(): Promise<void>;
}

/** In a process of its own, the launcher does not wait for the agent's event loop. */
async function launcher(): Promise<Guarded> {
  const browser = await spawnSealed();
  const panel = await browser.openPanel();
  return { ...browser, panel, page: await (await browser.connectAgent()).newPage() };
}

/** The baseline's browser and agent, with the extension added. It guards the tab because an agent is in it. */
async function extension(): Promise<Guarded> {
  const browser = await bareBrowser();
  await browser.page.goto('data:text/html,');
  await browser.pipe.send('Extensions.loadUnpacked', { path: BUILT });
  const opensPanel = 'chrome.sidePanel.getPanelBehavior().then((how) => how.openPanelOnActionClick)';
  const { inWorker } = faults(browser.pipe);
  await expect.poll(() => inWorker(opensPanel).catch(() => false), { timeout: 60_000 }).toBe(true);
  const panel = await controls(browser.pipe, '').openPanel();
  await browser.page.bringToFront();
  const states = async () => (await guardStatus(panel)).tabs.map(({ state }) => state);
  await expect.poll(states).toContain('armed');
  return { ...browser, panel };
}

/** How many reads the gate has judged and let through. */
export function passedBy({ panel }: Guarded): Promise<number> {
  return panel.evaluate(`new Promise((told) => {
    const port = chrome.runtime.connect({ name: 'status' });
    port.onMessage.addListener(({ run }) => (told(run?.passed ?? 0), port.disconnect()));
  })`);
}

async function passThrough(tap: keyof typeof PASS_THROUGH) {
  const browser = await bareBrowser();
  return { ...browser, paused: await PASS_THROUGH[tap](browser.pipe) };
}

export const TAPS = [
  { name: 'launcher', start: launcher, floor: () => passThrough('launcher') },
  { name: 'extension', start: extension, floor: () => passThrough('extension') },
].filter(({ name }) => name === (process.env.AMBIT_TAP ?? name));

/** Runs `work`, and then closes whatever it has passed to `keep`. */
export async function withBrowsers(
  work: (
    keep: <T extends { close(): Promise<unknown> }>(starting: Promise<T>) => Promise<T>,
  ) => Promise<void>,
) {
  const started: { close(): Promise<unknown> }[] = [];
  try {
    await work(async (starting) => (started.push(await starting), starting));
  } finally {
    for (const each of started.reverse()) await each.close();
  }
}
