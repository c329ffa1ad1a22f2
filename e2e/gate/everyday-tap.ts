import type { Page } from '@playwright/test';
import { ask, guardStatus, saveEnvelopes, startEveryday, tabIdOf, untilState } from '../support/everyday';
import type { Guarded, Options } from './taps';

const EVERYTHING = { scope: { kind: 'everything' } };

/** The extension alone, set to guard everything. */
async function start({ envelopes = [], ...options }: Options): Promise<Guarded & { kill(): Promise<void> }> {
  const browser = await startEveryday(options);
  let panel = await browser.openPanel();
  let everything = (await guardStatus(panel)).scopes.some(({ kind }) => kind === 'everything');

  async function guardEverything(on: boolean) {
    if (on !== everything) await ask(panel, on ? 'startGuarding' : 'stopGuarding', EVERYTHING);
    everything = on;
  }
  async function tabOf(page: Page) {
    const session = await page.context().newCDPSession(page);
    const { frameTree } = await session.send('Page.getFrameTree');
    await session.detach();
    return tabIdOf(panel, frameTree.frame.id);
  }

  if (!everything) await ask(panel, 'stopGuarding', { scope: { kind: 'takeovers' } });
  await ask(panel, 'dismissNotice', { notice: 'welcome' });
  await guardEverything(true);
  if (envelopes.length > 0) await saveEnvelopes(panel, envelopes);

  return {
    ...browser,
    openPanel: async () => (panel = await browser.openPanel()),
    async connectAgent() {
      const agent = await browser.connectAgent();
      const newPage = agent.newPage.bind(agent);
      // A navigation that beats the tap is blocked and made again, which Playwright would report as a failure.
      agent.newPage = async () => {
        const page = await newPage();
        if (everything) await untilState(panel, await tabOf(page), 'armed');
        return page;
      };
      return agent;
    },
    guardAll: () => guardEverything(true),
    async load(load, late) {
      await guardEverything(!late);
      const page = await load();
      if (!late) return page;
      const tabId = await tabOf(page);
      await ask(panel, 'startGuarding', { scope: { kind: 'tab', tabId } });
      await untilState(panel, tabId, 'armed');
      return page;
    },
  };
}

export const everydayTap = { name: 'everyday', controlFlags: [] as string[], start, startKillable: start };
