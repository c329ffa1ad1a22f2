import { readFileSync } from 'node:fs';
import { readEnvelope } from '@/lib/policy/read-envelope';
import { expectAccessible, page, panel, person, sealed, sharePanel, site } from './support/panel-suite';
import { expect, test } from './support/sealed';
import { startSite } from './support/site';
import { SitesScreen } from './support/sites-screen';

sharePanel();

const OFFICE = readFileSync('lib/policy/testing/office.yaml', 'utf8');

let sites: SitesScreen;
let host: string;
test.beforeEach(async () => {
  sites = new SitesScreen(panel);
  host = `127.0.0.1:${site.port}`;
  await sites.open();
  await expect(sites.region('This site')).toContainText(host);
});

/** Resolves to the status that the page sees. */
const send = (method: string, path: string, body: object = {}) =>
  page.evaluate(
    async ([method, path, body]) =>
      (await fetch(path, { method, body, headers: { 'Content-Type': 'application/json' } })).status,
    [method, path, JSON.stringify(body)],
  );
const saveDraft = (body = 'Later') => send('POST', '/api/drafts', { subject: 'Notes', body });
const drafts = () => site.got('/api/drafts').length;
const refusesDrafts = () => `{name: Drafts ${site.port}, sites: '${host}', extends: read-only}`;

test('a preset takes two clicks, shows what it would have changed, and its denial links to it', async () => {
  await saveDraft();
  expect(drafts()).toBe(1);
  await expectAccessible();

  await sites.button('Read-only').click();
  await expect(panel.getByText('Agents can do less than before.')).toBeVisible();
  await expect(sites.region('Recent actions')).toContainText(/changed 1 of.*Runs unasked.*Is refused/);
  await expectAccessible();
  await sites.save();
  await expect(sites.button('Read-only')).toHaveAttribute('aria-pressed', 'true');

  expect(await saveDraft()).toBe(403);
  expect(drafts()).toBe(1);
  await person.open('Activity');
  await expect(panel.getByText(`Added the envelope “${host}” (narrowing)`)).toBeVisible();
  await expectAccessible();
  await panel.getByRole('link', { name: host }).click();
  await expect(panel.locator('[data-rule=extends]')).toBeFocused();
  await expect(sites.field('Preset')).toHaveValue('read-only');
});

test('one click marks the site, and a template adds to that', async () => {
  await sites.button('Restricted').click();
  await expect(sites.row(host)).toContainText('restricted');
  await sites.button('Git').click();
  await sites.save();
  await expect(sites.row(host)).toContainText('2 rules · restricted');
  expect(await send('DELETE', '/api/repos/alice/notes')).toBe(403);
  expect(site.got('/api/repos/alice/notes')).toEqual([]);
});

test('the form shows each error beside its field, and then saves a rule and a budget that hold', async () => {
  await sites.button('Refine').click();
  const rule = await sites.addRule('Paying', 'Is refused', { 'Amount is more than': '1.000 €' });
  const budget = await sites.addBudget('Changes', 'two', '90 days');
  await sites.field('Permissions end on').fill('01/02/2030');
  await sites.button('Review and save').click();

  const amount = sites.field('Amount is more than', rule);
  await expect(amount).toBeFocused();
  await expect(amount).toHaveAccessibleDescription(/could mean 1000 or 1/);
  await expect(sites.field('At most', budget)).toHaveAccessibleDescription(/not a number/);
  await expect(sites.field('Per', budget)).toHaveAccessibleDescription(/31 days/);
  await expect(sites.field('Permissions end on')).toHaveAccessibleDescription(/day or its month first/);
  await expectAccessible();

  await amount.fill('$20');
  await sites.field('At most', budget).fill('2');
  await sites.field('Per', budget).fill('hour');
  await sites.field('Permissions end on').fill('');
  await person.open('Inbox');
  await person.open('Sites');
  await sites.review();
  await expect(sites.region('Differences')).toContainText(
    'Paying is refused when the amount is more than 20 USD',
  );
  await sites.save();

  expect(await send('POST', '/api/payments', { amount: '25.00', currency: 'USD' })).toBe(403);
  await saveDraft('one');
  await saveDraft('two');
  await expect(sites.region('This site')).toContainText('2 of 2 changes');
  const third = saveDraft('three');
  await person.open('Inbox');
  await expect(person.cards()).toContainText(/budget/i);
  expect([drafts(), site.got('/api/payments').length]).toEqual([2, 0]);

  // A waiting request is judged again by the next version.
  await sites.edit(host);
  await sites.button('YAML').click();
  const yaml = sites.field('Envelope as YAML');
  await yaml.fill((await yaml.inputValue()).replace('balanced', 'read-only'));
  await sites.review();
  await sites.save();
  expect(await third).toBe(403);
  expect(drafts()).toBe(2);
});

test('an import can be exported in each format, and a bad file changes nothing', async () => {
  await sites.chooseFile('bad.yaml', OFFICE.replace('budgets:', 'budgest:'));
  await expect(panel.getByRole('alert')).toContainText(/bad\.yaml: line \d+: unknown key "budgest"/);
  await expect(sites.button('Review and save')).toBeDisabled();
  await sites.chooseFile('wide.yaml', Buffer.from(`\uFEFF${OFFICE}`, 'utf16le'));
  await expect(panel.getByRole('alert')).toContainText('not UTF-8');
  await sites.open();
  await expect(sites.row('Office')).toHaveCount(0);

  await sites.import(OFFICE);
  await sites.chooseFile('again.yaml', OFFICE);
  await expect(panel.getByText('This is already saved.')).toBeVisible();

  await sites.edit('Office');
  await expectAccessible();
  expect(readEnvelope(await sites.export('Ambit (YAML)'))).toEqual(readEnvelope(OFFICE));
  expect(JSON.parse(await sites.export('AARS manifest')).actions.delete.decision).toBe('deny');
  await expect(sites.region('Export')).toContainText(/cannot carry.*At most 50 USD per day/);
  expect(JSON.parse(await sites.export('RFC 9396 details'))[0].actions).toEqual(['communicate']);
  await expect(sites.region('Export')).toContainText('Deleting is refused');
});

test('the person maps a resource that is no web site, and a key that is no verb', async () => {
  const actions = { wipe_record: { decision: 'deny' } };
  await sites.button('Import').click();
  await sites
    .field('Text to import')
    .fill(
      JSON.stringify({ aars_version: '0.1', resource: 'mcp://records', default_decision: 'allow', actions }),
    );
  await expect(sites.region('Not mapped')).toContainText(/wipe_record.*not a web host/);
  await sites.field('Site that it is for').fill(`${site.origin}/inbox`);
  await sites.field('Verb for actions.wipe_record').selectOption('delete');
  await expectAccessible();
  await sites.review();
  await sites.save();

  expect(await send('DELETE', '/api/records/7')).toBe(403);
  await saveDraft();
  expect([site.got('/api/records/7').length, drafts()]).toEqual([0, 1]);
});

test('an earlier version and a deleted envelope can be restored', async () => {
  const name = `Drafts ${site.port}`;
  await sites.import(refusesDrafts());
  await sites.import(refusesDrafts().replace('read-only', 'balanced'));
  expect(await saveDraft()).toBe(200);

  await sites.edit(name);
  await sites.button('Restore version 1').click();
  await sites.save();
  expect(await saveDraft()).toBe(403);

  await sites.delete(name);
  expect(await saveDraft()).toBe(200);
  await sites.button(/^Deleted/).click();
  await sites.button('Restore').first().click();
  await sites.save();
  expect(await saveDraft()).toBe(403);
  expect(drafts()).toBe(2);
  await sites.edit(name);
  await expect(sites.region('Versions')).toContainText(/Version 5.*In force.*Version 4Deleted/);
});

test('observing ends in a proposed envelope', async () => {
  await sites.button('Observe').click();
  await expect(panel.getByText('Agents can do more than before.')).toBeVisible();
  await sites.save();
  const mail = (to: string) => send('POST', '/api/messages/send', { to, subject: 'Notes', text: 'Hello' });
  expect(await mail('bob@example.org')).toBe(200);

  await sites.button('Propose an envelope').click();
  await expect(sites.field('Recipient domain is')).toHaveValue('example.org');
  await sites.review();
  await sites.save();
  const held = mail('judy@example.net');
  await person.deny(person.cards());
  expect(await held).toBe(403);
  expect(site.got('/api/messages/send')).toHaveLength(1);
});

test('a manifest is fetched on request without cookies, and tightens but never grants', async () => {
  const path = '/ai/agent-actions.json';
  const other = await startSite();
  const serve = (text: string) =>
    site.route(path, (_request, response) =>
      response.setHeader('Content-Type', 'application/json').end(text),
    );
  const fetchIt = () => sites.button('Fetch the site’s manifest').click();
  await saveDraft();
  expect(site.got('/api/drafts')[0].headers.cookie).toContain('session');
  expect(site.got(path)).toEqual([]);

  site.route(path, (_request, response) => response.writeHead(302, { Location: other.origin + path }).end());
  await fetchIt();
  await expect(panel.getByRole('alert')).toContainText('redirects to another site');
  expect(other.received).toEqual([]);
  await other.close();
  serve(' '.repeat(2_000_000));
  await fetchIt();
  await expect(panel.getByRole('alert')).toContainText('larger than the limit');

  const actions = { communicate: 'allow', create: 'deny', update: 'deny' };
  serve(JSON.stringify({ aars_version: '0.1', resource: '*', default_decision: 'allow', actions }));
  await fetchIt();
  await sites.review();
  await sites.save();
  expect(site.got(path).map(({ headers }) => headers.cookie)).toEqual([undefined, undefined, undefined]);

  expect(await saveDraft()).toBe(403);
  const held = send('POST', '/api/messages/send', { to: 'bob@example.org', text: 'Hello' });
  await person.deny(person.cards());
  expect(await held).toBe(403);
  expect([drafts(), site.got('/api/messages/send').length]).toEqual([1, 0]);
});

test('a recurring action stays listed, with a link to where it was made', async () => {
  const made = send('POST', '/api/schedules', { cron: '0 * * * *', task: 'triage' });
  await person.open('Inbox');
  await expect(person.cards()).toHaveCount(1);
  await person.open('Activity');
  await expect(panel.getByText('Waiting', { exact: true })).toBeVisible();
  await expect(sites.region('Recurring actions')).toHaveCount(0);
  await person.approve(person.cards());
  expect(await made).toBe(200);

  // More receipts than Activity shows at first.
  await Promise.all(Array.from({ length: 55 }, (_, index) => saveDraft(String(index))));
  await person.open('Activity');
  await expect(sites.region('Recurring actions')).toContainText('no end date');
  await expect(sites.region('Recurring actions').getByRole('link')).toHaveAttribute('href', page.url());
});

test('a save from a window that has fallen behind is refused', async () => {
  const name = `Drafts ${site.port}`;
  await sites.import(refusesDrafts());
  await sites.edit(name);
  await sites.field('Preset').selectOption('balanced');
  await sites.review();

  const second = new SitesScreen(await sealed.openWindow());
  await second.edit(name);
  await second.addRule('Deleting', 'Is refused');
  await second.review();
  await second.save();

  await sites.button('Save').click();
  await expect(panel.getByRole('alert')).toContainText('was changed elsewhere');
  expect(await saveDraft()).toBe(403);
  await sites.button('Cancel').click();
  await sites.button('Keep mine').click();
  await sites.review();
  await expect(sites.region('Differences')).toContainText('Deleting is refused');
  await sites.save();
  expect(await saveDraft()).toBe(200);
  expect(drafts()).toBe(1);
});
