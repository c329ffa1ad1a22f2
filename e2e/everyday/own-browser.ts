import { expect, test as base } from '@playwright/test';
import type { TabState } from '@/lib/messages/guard';
import { pathFor } from '../gate/channels';
import { freshId } from '../gate/rig';
import { BUILT, type EverydayOptions, guardStatus, startEveryday, untilState } from '../support/everyday';
import { Person } from '../support/person';
import { type Site, startSite } from '../support/site';
import { byHand, type Hand, inOtherExtension, OTHER, takeOver } from './other-extension';

export { expect };

export const message = () => pathFor({ method: 'POST' }, freshId());
export const deletion = () => pathFor({ method: 'GET' }, freshId());

/** The person's own browser, with Ambit as it is when just installed, and an agent's extension. */
export async function startOwnBrowser(options: EverydayOptions = {}) {
  // The clicks of `byHand` are no user gestures.
  const flags = ['--disable-popup-blocking', ...(options.flags ?? [])];
  const browser = await startEveryday({ ...options, flags, extensions: [BUILT, OTHER] });
  const run = await inOtherExtension(browser.pipe);
  const panel = await browser.openPanel();
  const banner = panel.getByRole('banner');
  await expect(banner).toContainText(/This tab is/);

  const visit = async (url: string) => byHand(run, (await run(`chrome.tabs.create({ url: '${url}' })`)).id);
  async function open(url: string) {
    const tab = await visit('about:blank');
    // Until the backstop knows a new tab, it blocks what a guarded tab's site asks for there.
    await expect
      .poll(() =>
        panel
          .evaluate('chrome.declarativeNetRequest.getSessionRules()')
          .then((rules: any) =>
            rules.every(({ condition: { excludedTabIds } }: any) => excludedTabIds?.includes(tab.id) ?? true),
          ),
      )
      .toBe(true);
    await tab.goto(url);
    await tab.until(`location.href === '${url}' && document.readyState === 'complete'`);
    return tab;
  }
  const until = (tab: Hand, state: TabState | undefined) => untilState(panel, tab.id, state);

  return {
    ...browser,
    run,
    panel,
    banner,
    person: new Person(panel),
    /** A new tab at this address, which may never load. */
    visit,
    open,
    until,
    takeOver: (tab: Hand) => takeOver(run, tab.id),
    /** The open tabs at this address. */
    async tabsAt(url: string) {
      const tabs: any[] = await run('chrome.tabs.query({})');
      return tabs.filter((tab) => tab.url === url).map(({ id }) => byHand(run, id));
    },
    /** Flips a switch of the Guard menu, with this tab in front. */
    async guard(tab: Hand, choice: string, on = true) {
      await tab.activate();
      // The menu follows the tab in front, a moment later.
      await expect
        .poll(() => panel.evaluate('chrome.tabs.query({ active: true, currentWindow: true })'))
        .toMatchObject([{ id: tab.id }]);
      await banner.getByRole('button', { name: 'Guard', exact: true }).click();
      const control = panel.getByRole('dialog').getByRole('switch', { name: choice, exact: true });
      await expect(control).toBeChecked({ checked: !on });
      await control.click();
      await expect(control).toBeChecked({ checked: on });
      await panel.keyboard.press('Escape');
      await until(tab, on ? 'armed' : undefined);
    },
    guardedTabs: async () => (await guardStatus(panel)).tabs.map(({ tabId }) => tabId),
    /** Waits for the one card, approves it, and checks that its request arrived then and not before. */
    async approveOnly(site: Site, path: string) {
      const person = new Person(panel);
      await expect(person.cards()).toHaveCount(1);
      expect(site.got(path)).toEqual([]);
      await person.approve(person.cards());
      await expect.poll(() => site.got(path).length).toBe(1);
    },
  };
}
export type OwnBrowser = Awaited<ReturnType<typeof startOwnBrowser>>;

export const test = base.extend<{ own: OwnBrowser; site: Site }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  own: async ({}, use) => {
    const own = await startOwnBrowser();
    await use(own);
    await own.close();
  },
  // eslint-disable-next-line no-empty-pattern -- As above.
  site: async ({}, use) => {
    const site = await startSite();
    await use(site);
    await site.close();
  },
});
