import { type BrowserContext, expect, type Page } from '@playwright/test';
import { Person } from './person';
import type { Site } from './site';

export const MESSAGE = '/api/messages/send';

/** An agent's message is held, and arrives once when the person approves it. */
export async function expectMainJob(agent: BrowserContext, panel: Page, site: Site) {
  const person = new Person(panel);
  const page = await agent.newPage();
  const form = `<form method="post" action="${MESSAGE}"><input name="to" value="bob@example.org"><button>Send</button></form>`;
  await page.goto(site.origin + site.page(form));
  await page.click('button', { noWaitAfter: true });
  await expect(person.cards()).toContainText('bob@example.org');
  await expect(page.locator('#ambit-notice')).toContainText('Waiting for the owner');
  expect(site.got(MESSAGE)).toEqual([]);
  await person.approve(person.cards());
  await expect(page).toHaveTitle('Done');
  expect(site.got(MESSAGE).map(({ body }) => String(body))).toEqual(['to=bob%40example.org']);
}
