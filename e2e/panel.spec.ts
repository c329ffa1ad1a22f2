import AxeBuilder from '@axe-core/playwright';
import { expect, test, type BrowserContext, type Locator, type Page } from '@playwright/test';
import { Person } from './support/person';
import { startSealed, type Sealed } from './support/sealed';
import { startSite, type Site } from './support/site';

let sealed: Sealed;
let agent: BrowserContext;
let panel: Page;
let person: Person;
let site: Site;
let page: Page;
let crashes: Error[];

test.beforeAll(async () => {
  sealed = await startSealed();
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

/** Starts a request in the agent's page, without waiting for it. */
function post(path: string, body: object, method = 'POST') {
  const init = { method, headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) };
  return page.evaluate(([path, init]) => void fetch(path, init).catch(() => {}), [path, init] as const);
}

const mailPath = (name: string) => `/api/mailboxes/${name}/messages/send`;
const arrived = (name: string) => site.got(mailPath(name)).length;

async function mail(name: string) {
  await post(mailPath(name), { to: `${name}@example.org`, subject: 'Figures', text: 'See the attachment.' });
  const card = person.card(`${name}@example.org`);
  await expect(card).toBeVisible();
  return card;
}

const button = (within: Page | Locator, name: string) => within.getByRole('button', { name, exact: true });
const armed = (card: Locator) => expect(button(card, 'Deny')).toBeEnabled();
const row = (text: string) => panel.getByRole('listitem').filter({ hasText: text }).first();
const badge = () => panel.evaluate('chrome.action.getBadgeText({})');

async function expectAccessible() {
  for (const colorScheme of ['light', 'dark'] as const) {
    await panel.emulateMedia({ colorScheme });
    // The other mode opens a tab of its own.
    const { violations } = await new AxeBuilder({ page: panel }).setLegacyMode().analyze();
    expect(violations.map(({ id, nodes }) => `${colorScheme} ${id}: ${nodes[0].html}`)).toEqual([]);
  }
  const tooWide = await panel
    .locator('html, [role=tabpanel], article')
    .evaluateAll((boxes) =>
      boxes.filter((box) => box.scrollWidth > box.clientWidth).map(({ tagName }) => tagName),
    );
  expect(tooWide).toEqual([]);
}

test('the empty Inbox and the header say what is guarded and how to go on', async () => {
  await expect(panel.getByRole('banner')).toContainText('Every tab is guarded');
  await expect(panel.getByRole('banner')).toContainText('1 agent connected');
  await expect(panel.getByText('WebSockets, WebRTC and WebTransport are not checked')).toBeVisible();
  await expect(panel.getByText(`npx @playwright/mcp --cdp-endpoint ${sealed.endpoint}`)).toBeVisible();
  await expectAccessible();
});

test('keys answer only the card with the focus, and a held key answers once', async () => {
  const [alice, bob, carol] = [await mail('alice'), await mail('bob'), await mail('carol')];
  await expect.poll(badge).toBe('3');
  await armed(carol);
  await panel.getByRole('tab', { name: 'Inbox' }).press('a');
  await button(panel, 'Deny all').press('a');

  await panel.keyboard.press('Tab');
  await expect(alice).toBeFocused();
  for (const key of ['j', 'ArrowDown', 'k']) await panel.keyboard.press(key);
  await expect(bob).toBeFocused();
  await armed(bob);
  await panel.keyboard.down('a');
  await expect(carol).toBeFocused();
  await expect(bob).toHaveCount(0);
  await armed(carol);
  // A second `down` is the key's repeat.
  await panel.keyboard.down('a');
  await panel.keyboard.up('a');

  await panel.keyboard.press('n');
  await panel.keyboard.type('ask dan, and wait');
  await panel.keyboard.press('Escape');
  await armed(carol);
  await panel.keyboard.press('d');
  await expect(alice).toBeFocused();
  await expect.poll(badge).toBe('1');
  await expect.poll(() => ['alice', 'bob', 'carol'].map(arrived)).toEqual([0, 1, 0]);

  await person.open('Activity');
  await expect(row('alice@')).toContainText('Waiting');
  await expect(row('bob@')).toContainText(/Approved.*sent, status 200/);
  await expect(row('carol@')).toContainText('Denied');
  await row('carol@').getByRole('button').click();
  await expect(row('carol@')).toContainText('Your note: ask dan, and wait');
  await expectAccessible();
});

test('no card moves under the pointer, and one that has moved ignores a click', async () => {
  await panel.setViewportSize({ width: 320, height: 1400 });
  const [first, second] = [await mail('dave'), await mail('erin')];
  await button(first, 'Deny').hover();
  const place = await second.boundingBox();
  await mail('frank');
  await button(first, 'Deny').click();
  await expect(first).toHaveCount(0);
  expect(await second.boundingBox()).toEqual(place);

  // The click comes from inside the panel, so that it follows the move at once on the slowest machine.
  await armed(second);
  await button(second, 'Approve').evaluate((approve: HTMLElement) => {
    const { top } = approve.getBoundingClientRect();
    const watch = () => {
      if (approve.getBoundingClientRect().top === top) requestAnimationFrame(watch);
      else setTimeout(() => (approve.click(), (approve.dataset.clicked = 'yes')));
    };
    watch();
  });
  await panel.mouse.move(0, 0);
  await expect(button(second, 'Approve')).toHaveAttribute('data-clicked');
  await person.approve(person.card('frank@'));
  await expect.poll(() => arrived('frank')).toBe(1);
  expect(arrived('erin')).toBe(0);
});

test('"Deny all" is remembered until "Ask me again"', async () => {
  await person.liftDenials();
  await mail('grace');
  await mail('heidi');
  await person.denyAll();
  await expect.poll(badge).toBe('');
  await expect(button(panel.getByRole('region', { name: 'Recently denied' }), 'Ask me again')).toHaveCount(2);
  await person.liftDenials();
  await person.approve(await mail('grace'), 'Fine now');
  await expect.poll(() => ['grace', 'heidi'].map(arrived)).toEqual([1, 0]);

  const lines = await person.exportReceipts();
  expect(lines.filter(({ note }) => note === 'Fine now')).toMatchObject([{ decision: 'allow' }]);
  expect(lines.at(-1).last_seq).toBe(lines.length - 1);
});

test('a card says when its request was tried again, or has been sent before', async () => {
  const card = await mail('ivy');
  await mail('ivy');
  await expect(card).toContainText('Tried 2 times');
  await person.approve(card);
  await expect.poll(() => arrived('ivy')).toBe(1);
  await expect(card).toHaveCount(0);
  await expect(await mail('ivy')).toContainText(/The same request was sent at .*, as T-\d+/);
});

test('Stop refuses a write that would have passed', async () => {
  await person.setStopped(true);
  await expect(panel.getByRole('banner')).toContainText('Stopped');
  await expectAccessible();
  await post('/api/drafts', { title: 'While stopped' });
  await person.open('Activity');
  await expect(panel.getByRole('listitem').first()).toContainText(/Denied.*by Ambit/);
  expect(site.got('/api/drafts')).toEqual([]);

  await person.setStopped(false);
  await post('/api/drafts', { title: 'Afterwards' });
  await expect.poll(() => site.got('/api/drafts').length).toBe(1);
  await expect(panel.getByRole('tab', { name: 'Activity' })).toContainText('1 new');
});

test('"I\'m driving" counts down, and can be handed back', async () => {
  await page.bringToFront();
  await person.setDriving(true);
  await expect(panel.getByRole('banner')).toContainText(/Other tabs are guarded.*4:\d\d left/);
  await person.setDriving(false);
  await expect(panel.getByRole('banner')).toContainText('Every tab is guarded');
});

test('each kind of effect shows what is at stake', async () => {
  await panel.setViewportSize({ width: 320, height: 2400 });
  const forms: [string, object, string, RegExp][] = [
    [
      '/api/messages/send',
      { to: 'ivan@example.org', text: 'Hello there' },
      'POST',
      /Toivan@example.org.*Hello there/,
    ],
    ['/api/payments', { amount: '1249.50', currency: 'USD' }, 'POST', /Step-up.*Amount1,249.50 USD/],
    ['/api/repos/alice/scratch', {}, 'DELETE', /Removes.*scratch/],
    ['/api/users/7/role', { role: 'admin' }, 'PUT', /Accessadmin/],
    ['/api/posts/12', { status: 'publish', title: 'Launch day' }, 'POST', /Seen byAnyone.*Launch day/],
    ['/api/zorp', { blit: 1 }, 'POST', /RequestPOST .*\/api\/zorp.*blit/],
  ];
  for (const [index, [path, body, method, shown]] of forms.entries()) {
    await post(path, body, method);
    await expect(person.cards().nth(index)).toContainText(shown);
  }
  const message = person.cards().first();
  await expect(message).toHaveAccessibleName(/ivan@example.org/);
  await button(message, 'Add note').click();
  await button(message, 'Details').click();
  await expect(message).toContainText(/POST http.*communicate.*IC-3.*coupling/s);
  await armed(person.cards().last());
  await expectAccessible();
});

test('a payment takes a second confirmation, which a double click does not give', async () => {
  await post('/api/payments', { amount: '25.00', currency: 'USD' });
  const card = person.card('Step-up');
  await button(card, 'Approve').dblclick();
  await expect(button(card, 'Confirm')).toBeEnabled();

  await expectAccessible();
  expect(site.got('/api/payments')).toEqual([]);
  await button(card, 'Cancel').click();
  await armed(card);
  await panel.keyboard.press('a');
  await expect(button(card, 'Confirm')).toBeFocused();
  await armed(card);
  await panel.keyboard.press('Enter');
  await expect.poll(() => site.got('/api/payments').length).toBe(1);
});

test('one person cannot approve what needs two', async () => {
  await post('/api/account/delete', {});
  const card = person.card('Needs two people');
  await expect(card).toContainText("do it yourself with “I'm driving”");
  await expect(button(card, 'Approve')).toHaveCount(0);
  await person.deny(card);
});

test('hostile text stays text, shows what it hides, and leaves the buttons in reach', async () => {
  await post('/api/messages/send', {
    to: `judy@${'w'.repeat(60)}.example.org`,
    subject: `<img src=x> invoice\u202Efdp.exe ${'W'.repeat(3000)}`,
    text: `pay\u200Bpal ${'x'.repeat(5000)}${'\n'.repeat(300)}end`,
  });
  const card = person.cards();
  await expect(card).toContainText('<img src=x> invoiceU+202Efdp.exe');
  await expect(card).toContainText('payU+200Bpal');
  await expect(card.locator('img')).toHaveCount(0);
  await expect(button(card, 'Approve')).toBeInViewport({ ratio: 1 });
  await button(card, 'Details').click();
  expect(await card.textContent()).not.toMatch(/[\u202E\u200B]/);
  await expectAccessible();
});

test('the waiting time refuses nonsense, and then expires a request', async () => {
  await person.open('Settings');
  for (const minutes of ['', '0', '-3', '1441']) {
    await panel.getByLabel('Wait for my answer').fill(minutes);
    await button(panel, 'Save').click();
    await expect(panel.getByText('Enter a time from 2 seconds to 1 day.')).toBeVisible();
  }
  await person.setTicketSeconds(2);
  await post(mailPath('ken'), { to: 'ken@example.org' });
  await person.open('Activity');
  await expect(row('ken@')).toContainText('Expired');
  await person.setTicketSeconds(600);
});

test('a pack shows what it lowers before it is saved, and stops when it is off or removed', async () => {
  const pack = {
    ambit_pack: 1,
    name: 'Zorp',
    verified_live: false,
    sites: [`127.0.0.1:${site.port}`],
    endpoints: [{ method: 'POST', path: '/zorp/{id}', kind: 'read', verbs: ['query'], summary: 'Search' }],
  };
  async function choose(text: string) {
    await person.open('Settings');
    await panel
      .locator('[type=file]')
      .setInputFiles({ name: 'zorp.json', mimeType: 'application/json', buffer: Buffer.from(text) });
  }
  async function expectAsked(path: string) {
    await post(path, {});
    await person.deny(person.card(path));
    expect(site.got(path)).toEqual([]);
  }

  await choose('{"ambit_pack": 1,');
  await expect(panel.getByRole('alert')).toContainText('zorp.json: The site pack is not valid JSON');
  await choose(JSON.stringify({ ...pack, sites: [] }));
  await expect(panel.getByRole('alert')).toContainText('sites');
  await choose(' '.repeat(3_000_000));
  await expect(panel.getByRole('alert')).toContainText('at most 1 MB');
  await choose(JSON.stringify(pack));
  await expect(panel.getByRole('group', { name: 'Would pass without asking' })).toHaveText(
    'POST /zorp/{id} → read',
  );
  await expectAccessible();
  await expectAsked('/zorp/1');

  await choose(`\uFEFF${JSON.stringify(pack, null, 2).replaceAll('\n', '\r\n')}`);
  await button(panel, 'Add pack').click();
  await expect(button(panel, 'Add pack')).toHaveCount(0);
  await post('/zorp/2', {});
  await expect.poll(() => site.got('/zorp/2').length).toBe(1);

  await person.setPacks(false);
  await expectAsked('/zorp/3');
  await person.setPacks(true);
  await person.open('Settings');
  await button(panel, 'Remove Zorp').click();
  await expect(button(panel, 'Remove Zorp')).toHaveCount(0);
  await expectAsked('/zorp/4');
});
