import { type BrowserContext, expect, type Page, test } from '@playwright/test';
import { agentPath } from '@/lib/messages/agent-setups';
import { firstFault } from '@/lib/receipts/testing/independent-check';
import { faults } from './support/faults';
import { DelegateScreen } from './support/delegate-screen';
import { type RawAgent, rawAgent } from './support/raw-agent';
import { shareBrowser } from './support/shared-browser';

interface Tab {
  evaluate(script: string): Promise<unknown>;
}

const shared = shareBrowser();
let screen: DelegateScreen;
let agent: BrowserContext;
let page: Page;
let lastId = 0;

/** The raw agent connects first, and is Agent 1. */
const BOUND = { agent: 'Playwright' };

async function openTab() {
  const tab = await agent.newPage();
  await tab.goto(shared.site.origin + shared.site.page('<h1>Fixture</h1>'));
  return tab;
}

/** Playwright attaches to every new tab, and one that navigates before it has finished can stay paused. */
async function openRawTab(raw: RawAgent, url: string) {
  const [, { targetId }] = await Promise.all([
    agent.waitForEvent('page'),
    raw.send('Target.createTarget', { url: 'about:blank' }),
  ]);
  const tab = await raw.attach(targetId);
  await tab.goto(url);
  return tab;
}

test.beforeEach(async () => {
  screen = new DelegateScreen(shared.person.panel);
  agent = await shared.sealed.connectAgent();
  page = await openTab();
});

test.afterEach(async () => {
  await screen.list();
  const inForce = screen.section('Current').getByRole('button').filter({ hasNotText: 'Closed' });
  while (await inForce.count()) {
    await inForce.first().click();
    if (await screen.button('Revoke').count()) await screen.revoke();
    await screen.release();
    await screen.list();
  }
  await agent.browser()!.close();
});

/** Script for a tab. It resolves to what the page is answered. */
const fetching = (url: string, method = 'POST') =>
  `fetch('${url}', { method: '${method}', headers: { 'Content-Type': 'application/json' }, body: '{"body":"Hello"}' })
    .then((response) => response.text())`;

/** Makes a fresh request to its end, and says whether the server got it. */
async function attempt(tab: Tab, what: string, method?: string) {
  const path = what.replace('N', String(++lastId));
  const answer = await tab.evaluate(fetching(path, method));
  return { arrived: shared.site.got(path).length === 1, answer };
}
const edit = (tab: Tab) => attempt(tab, '/api/notes/N', 'PATCH');

const ARRIVED = { arrived: true, answer: expect.stringContaining('The server did it') };
const refused = (why: string) => ({ arrived: false, answer: expect.stringContaining(why) });

async function startEdit() {
  await screen.start('Edit', 'Tidy the notes');
  await screen.type('Allowed sites', '127.0.0.1');
}

test('a bound agent is refused outside its targets, actions and commit class', async () => {
  const { site, person } = shared;
  const outside = await agent.newPage();
  await outside.goto(`${site.otherOrigin}/`);
  expect(await edit(outside)).toEqual(ARRIVED);
  await startEdit();
  await screen.refine('Authority', 'Allowed actions', 'read, update, communicate');
  const id = await screen.bind(BOUND);

  expect(await edit(page)).toEqual(ARRIVED);
  expect(await edit(outside)).toEqual(refused('covers only 127.0.0.1'));
  expect(await attempt(page, '/api/drafts?n=N')).toEqual(refused('does not permit'));
  expect(await attempt(page, '/api/issues/N/comments')).toEqual(refused('commit class W1'));
  await (await agent.newPage()).goto(`${site.otherOrigin}/elsewhere`);
  expect(site.got('/elsewhere')).toEqual([]);

  // The other agent was connected before the offer.
  const free = await openRawTab(shared.raw, `${site.otherOrigin}/elsewhere`);
  expect(site.got('/elsewhere')).toHaveLength(1);
  expect(await attempt(free, '/api/drafts?n=N')).toEqual(ARRIVED);

  const receipts = await person.exportReceipts();
  expect(firstFault(receipts)).toBeNull();
  const under = receipts.filter((each) => each.type === 'decision' && each.delegation === id);
  expect(under.map(({ decision }) => decision)).toEqual(['allow', 'deny', 'deny', 'deny', 'deny']);
});

test('it is asked past its budget, and Revoke ends the ticket and stops the next request', async () => {
  const { site, person } = shared;
  await startEdit();
  await screen.refine('Budget', 'Max writes', '1');
  await screen.bind(BOUND);
  expect(await edit(page)).toEqual(ARRIVED);
  await expect(screen.section('Budget left')).toContainText('Writes 0 of 1');

  const over = edit(page);
  await person.open('Inbox');
  await person.approve(person.cards());
  expect(await over).toEqual(ARRIVED);

  const held = edit(page);
  await expect(person.cards().getByRole('button', { name: 'Deny' })).toBeVisible();
  await screen.open();
  await screen.revoke();
  expect(await held).toEqual(refused('was revoked'));
  expect(await edit(page)).toEqual(refused('was revoked'));
  await page.goto(`${site.origin}/after`);
  expect(site.got('/after')).toEqual([]);

  await screen.release();
  expect(await edit(await openTab())).toEqual(ARRIVED);
});

test('it stays bound in a new tab, after reconnecting and under another name', async () => {
  const { site, sealed } = shared;
  await screen.start('Browse only', 'Read the notes');
  await screen.type('Allowed sites', '127.0.0.1');
  await screen.bind(BOUND);
  expect(await edit(await openTab())).toEqual(refused('does not permit'));

  await agent.browser()!.close();
  agent = await sealed.connectAgent();
  expect(await edit(await openTab())).toEqual(refused('does not permit'));

  const renamed = await rawAgent(sealed.endpoint);
  const tab = await openRawTab(renamed, `${site.origin}/`);
  expect(await edit(tab)).toEqual(refused('does not permit'));
  await screen.button('Recognise').click();
  await expect(screen.button('Recognise')).toHaveCount(0);
  expect(await edit(tab)).toEqual(ARRIVED);
  renamed.close();
});

test('it is refused once it has expired', async () => {
  const { inWorker } = faults(shared.sealed.pipe);
  await startEdit();
  await screen.refine('Authority', 'Expires', new Date(Date.now() + 30 * 60_000).toISOString());
  await screen.bind(BOUND);
  expect(await edit(page)).toEqual(ARRIVED);
  await inWorker('globalThis.realNow = Date.now; Date.now = () => realNow() + 30 * 60_000; 0');
  const late = await edit(page).finally(() => inWorker('Date.now = realNow; 0'));
  expect(late).toEqual(refused('has expired'));
});

test('a child can only narrow, and revoking its parent stops it', async () => {
  const tab = await openRawTab(shared.raw, `${shared.site.origin}/`);
  await startEdit();
  await screen.refine('Authority', 'Allowed actions', 'read, update, delegate');
  await screen.refine('Authority', 'Subdelegation depth', '1');
  const parent = await screen.bind(BOUND);

  await screen.button('Delegate further').click();
  await screen.type('Goal', 'Tidy one note');
  const actions = await screen.refine('Authority', 'Allowed actions', 'read, update, append');
  await expect(actions).toHaveAccessibleDescription(/Wider than its parent.*append/);
  await actions.fill('read, update');
  const child = await screen.bind({ agent: 'Agent 1' });
  expect(await edit(tab)).toEqual(ARRIVED);

  await screen.follow(parent);
  await expect(screen.section('Budget left')).toContainText('Writes 49 of 50');
  await screen.revoke();
  expect(await edit(tab)).toEqual(refused('was revoked'));
  await expect(screen.section('Tree').getByRole('button', { name: child })).toContainText('Revoked');
});

test('a named agent is bound before it connects, and a name without its @ is not taken', async () => {
  const { sealed, site } = shared;
  await screen.start('Browse only', 'Read the notes');
  await screen.type('Allowed sites', '127.0.0.1');
  await screen.screen.getByRole('radio', { name: 'A browser agent' }).check();
  await screen.screen.getByRole('combobox', { name: 'Agent' }).selectOption('One that is not connected…');
  await screen.type('Agent', 'ann');
  await expect(screen.screen).toContainText('Type @ and the name');
  await screen.type('Agent', ' @Ann');
  await screen.bind();
  expect(await edit(page)).toEqual(ARRIVED);
  // Else it would attach to Ann's new tab: see `openRawTab`.
  await agent.browser()!.close();

  const ann = await rawAgent(sealed.endpoint + (await agentPath(sealed.setup.secret, 'ann')));
  expect(await edit(await ann.open(`${site.origin}/`))).toEqual(refused('does not permit'));
  ann.close();
});
