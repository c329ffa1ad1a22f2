import { expect, test, type BrowserContext, type Locator, type Page } from '@playwright/test';
import { barriersIn } from './accessible';
import type { SealedOptions } from './browser';
import { Person } from './person';
import { startSealed, type Sealed } from './sealed';
import { startSite, type Site } from './site';

export let sealed: Sealed;
let agent: BrowserContext;
export let panel: Page;
export let person: Person;
export let site: Site;
export let page: Page;
let crashes: Error[];

/** One browser for the calling file, and a fresh site and agent's page for each of its tests. */
export function sharePanel(options?: SealedOptions) {
  test.beforeAll(async () => {
    sealed = await startSealed(options);
    panel = await sealed.openPanel();
    panel.on('pageerror', (error) => crashes.push(error));
    person = new Person(panel);
    agent = await sealed.connectAgent();
  });
  test.afterAll(() => sealed.close());

  test.beforeEach(async () => {
    crashes = [];
    await panel.setViewportSize({ width: 320, height: 900 });
    site = await startSite();
    page = await agent.newPage();
    await page.goto(site.origin + site.page('<h1>Fixture</h1>'));
  });

  test.afterEach(async () => {
    await page.close();
    await site.close();
    await person.open('Inbox');
    await expect(panel.getByText('Nothing is waiting')).toBeVisible();
    await person.endRun();
    expect(crashes).toEqual([]);
  });
}

/** Starts a request in the agent's page, without waiting for it. */
export function post(path: string, body: object, method = 'POST') {
  const init = { method, headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) };
  return page.evaluate(([path, init]) => void fetch(path, init).catch(() => {}), [path, init] as const);
}

export const mailPath = (name: string) => `/api/mailboxes/${name}/messages/send`;
export const arrived = (name: string) => site.got(mailPath(name)).length;

export async function mail(name: string) {
  await post(mailPath(name), { to: `${name}@example.org`, subject: 'Figures', text: 'See the attachment.' });
  const card = person.card(`${name}@example.org`);
  await expect(card).toBeVisible();
  return card;
}

export const button = (within: Page | Locator, name: string) =>
  within.getByRole('button', { name, exact: true });
export async function armed(card: Locator) {
  // The panel learns that a card has changed size only when it next draws.
  await panel.evaluate(
    'new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(drawn))))',
  );
  await expect(button(card, 'Deny')).toBeEnabled();
}
export const row = (text: string) => panel.getByRole('listitem').filter({ hasText: text }).first();
export const badge = () => panel.evaluate('chrome.action.getBadgeText({})');

export async function expectAccessible() {
  expect(await barriersIn(panel)).toEqual([]);
}
