import { type BrowserContext, expect, type Page, test as base } from '@playwright/test';
import { firstFault } from '@/lib/receipts/testing/independent-check';
import { Person } from '../support/person';
import { plainBrowser } from '../support/sealed';
import { type Site, startSite, TRUST_SITE } from '../support/site';
import { everydayTap } from './everyday-tap';
import { type Guarded, sealedTap } from './taps';

export { expect };

/** A guarded browser with an agent in it and a person at its panel. */
export class Rig {
  agent!: BrowserContext;
  person!: Person;

  private constructor(readonly browser: Guarded) {}

  static async on(browser: Guarded) {
    const rig = new Rig(browser);
    await rig.reopenPanel();
    await rig.reconnectAgent();
    return rig;
  }

  async reopenPanel() {
    this.person = new Person(await this.browser.openPanel());
    await expect(this.person.panel.getByRole('banner')).toContainText(/(?<!not )guarded/i);
  }

  async reconnectAgent() {
    this.agent = await this.browser.connectAgent();
  }

  async open(site: Site, html: string) {
    const page = await this.agent.newPage();
    await page.goto(site.origin + site.page(html));
    return page;
  }

  /** The one card in the Inbox, and its ticket's id. */
  async onlyCard() {
    const card = this.person.cards();
    await expect(card).toHaveCount(1);
    return { card, ticket: (await card.getAttribute('id'))! };
  }

  /** The exported chain, checked, without its checkpoint and what the set-up chose to guard. */
  async receipts() {
    const lines = await this.person.exportReceipts();
    expect(firstFault(lines)).toBeNull();
    return lines.slice(0, -1).filter(({ summary }) => !/^(Started|Stopped) guarding/.test(summary));
  }

  /** A ticket's receipts in a word each, such as `approval_required`, `allow`, `sent`. */
  async story(ticket: string) {
    return storyOf(await this.receipts(), ticket);
  }
}

export const storyOf = (receipts: any[], ticket: string) =>
  receipts.filter((each) => each.ticket === ticket).map((each) => each.decision ?? each.outcome);

export const notice = (page: Page) => page.locator('#ambit-notice');

/** A page load through the same browser and server: a request that had left before it has arrived by its end. */
export async function flush(context: BrowserContext, site: Site) {
  const page = await context.newPage();
  await page.goto(`${site.origin}/`);
  await page.close();
}

let lastId = 1000;
/** A denial covers its resource, so each step uses one of its own. */
export const freshId = () => ++lastId;

interface Shared {
  /** A Playwright project sets it. */
  tapName: 'sealed' | 'everyday';
  /** Starts the browser under test. */
  tap: typeof sealedTap;
  /** For tests that leave the browser as they found it. */
  sharedRig: Rig;
  control: BrowserContext;
}

export const test = base.extend<{ rig: Rig; site: Site }, Shared>({
  tapName: ['sealed', { option: true, scope: 'worker' }],
  tap: [({ tapName }, use) => use(tapName === 'sealed' ? sealedTap : everydayTap), { scope: 'worker' }],
  sharedRig: [
    async ({ tap }, use) => {
      const browser = await tap.start({ flags: [TRUST_SITE] });
      await use(await Rig.on(browser));
      await browser.close();
    },
    { scope: 'worker', timeout: 120_000 },
  ],
  control: [
    async ({ tap }, use) => {
      const plain = await plainBrowser([TRUST_SITE, ...tap.controlFlags]);
      await use(plain);
      await plain.close();
    },
    { scope: 'worker', timeout: 120_000 },
  ],
  rig: async ({ tap }, use) => {
    const browser = await tap.start({});
    await use(await Rig.on(browser));
    await browser.close();
  },
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await startSite();
    await use(site);
    await site.close();
  },
});
