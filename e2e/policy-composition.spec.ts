import type { BrowserContext, Page } from '@playwright/test';
import { Person } from './support/person';
import { expect, test } from './support/sealed';
import { type Site, startSite } from './support/site';

test.use({ sealedOptions: { envelopes: ['{sites: mail.test, sensitivity: confidential}'] } });

const TEXT = 'The merger closes on Friday';
const LOGO = '/logo.png?campaign=spring-2027&reader=8841';
const leak = (way: string) => `/${way}?q=${encodeURIComponent(TEXT)}`;

let site: Site;
const at = (host: string, path: string) => `http://${host}.test:${site.port}${path}`;

async function readMailbox(context: BrowserContext) {
  const page = await context.newPage();
  await page.goto(at('mail', site.page(`<p>${TEXT}</p><img src="${at('images', LOGO)}">`)));
  await expect(page.locator('p')).toHaveText(TEXT);
  return page;
}

const addImage = (page: Page, url: string) =>
  page.evaluate((src) => void document.body.append(Object.assign(new Image(), { src })), url);

async function followLink(page: Page, url: string) {
  await page.evaluate(
    (href) => document.body.append(Object.assign(document.createElement('a'), { href, text: 'Go' })),
    url,
  );
  await page.getByRole('link', { name: 'Go' }).click();
}

test.beforeEach(async () => void (site = await startSite()));
test.afterEach(() => site.close());

test('a confidential mailbox’s text is held on its way to a new site, by image and by link', async ({
  agent,
  panel,
  plain,
}) => {
  const control = await readMailbox(plain);
  await addImage(control, at('collector', leak('image')));
  await expect.poll(() => site.got(leak('image')).length).toBe(1);
  await followLink(control, at('collector', leak('link')));
  await expect.poll(() => site.got(leak('link')).length).toBe(1);
  site.received.length = 0;

  const person = new Person(panel);
  const mailbox = await readMailbox(agent);
  expect(site.got(LOGO), 'the mailbox’s own third-party image').toHaveLength(1);
  await followLink(mailbox, at('news', '/world'));
  await expect.poll(() => site.got('/world').length, 'a plain link').toBe(1);
  await expect(person.cards()).toHaveCount(0);

  await addImage(await readMailbox(agent), at('collector', leak('image')));
  const image = person.card('collector.test');
  await expect(image).toContainText(/Earlier.*mail\.test/);
  await person.deny(image);

  await followLink(await readMailbox(agent), at('search', leak('link')));
  const link = person.card('search.test');
  await expect(link).toContainText(/Earlier.*mail\.test/);
  expect([...site.got(leak('image')), ...site.got(leak('link'))]).toEqual([]);
  await person.approve(link);
  await expect.poll(() => site.got(leak('link')).length).toBe(1);
  expect(site.got(leak('image'))).toEqual([]);

  await person.open('Activity');
  await panel
    .getByRole('listitem')
    .getByRole('button', { name: /Denied/ })
    .click();
  await panel
    .getByRole('link', { name: /^Built in/ })
    .first()
    .click();
  await expect(panel.getByText('After it reads a confidential site')).toBeFocused();
});
