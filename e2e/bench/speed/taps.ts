import type { Page } from '@playwright/test';
import type { Pipe } from '@/lib/cli/browser/pipe';
import { spawnSealed } from '../../support/command';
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

async function inUse(browser: any): Promise<Guarded> {
  const panel = await browser.openPanel();
  return { ...browser, panel, page: await (await browser.connectAgent()).newPage() };
}

async function passThrough(tap: keyof typeof PASS_THROUGH) {
  const browser = await bareBrowser();
  return { ...browser, paused: await PASS_THROUGH[tap](browser.pipe) };
}

export const TAPS = [
  // In a process of its own, the launcher does not wait for the agent's event loop.
  { name: 'launcher', start: async () => inUse(await spawnSealed()), floor: () => passThrough('launcher') },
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
