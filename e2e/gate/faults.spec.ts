import type { Site } from '../support/site';
import { button, form, pathFor, post } from './channels';
import { expect, flush, freshId, notice, Rig, storyOf, test } from './rig';

const message = () => pathFor({ method: 'POST' }, freshId());
const DRAFT = '/api/drafts';
const saveDraft = `fetch('${DRAFT}', { method: 'POST', body: 'title=notes' })`;

/** One request waiting in each way: parked, parked in a frame, and behind the waiting page as a POST and a GET. */
async function holdFour(rig: Rig, site: Site) {
  const paths = [message(), message(), message(), pathFor({ method: 'GET' }, freshId())];
  const htmls = [
    button(post(paths[0]!)),
    `<iframe name="f"></iframe>${form(paths[1]!, 'target="f"')}`,
    form(paths[2]!),
    `<a id="go" href="${paths[3]}">Go</a>`,
  ];
  const pages = [];
  for (const html of htmls) {
    pages.push(await rig.open(site, html));
    await pages.at(-1)!.click('#go', { noWaitAfter: true });
    await expect(rig.person.cards()).toHaveCount(pages.length);
    await expect(notice(pages.at(-1)!)).toContainText('Waiting for the owner');
  }
  return { pages, arrived: () => paths.map((path) => site.got(path).length) };
}

const TICKETS = ['T-1', 'T-2', 'T-3', 'T-4'];
const NOTHING = [0, 0, 0, 0];

async function expectAbandoned(rig: Rig, reason: RegExp) {
  await expect(rig.person.cards()).toHaveCount(0);
  const receipts = await rig.receipts();
  for (const ticket of TICKETS) {
    expect(storyOf(receipts, ticket)).toEqual(['approval_required', 'abandoned']);
    expect(receipts.findLast((each) => each.ticket === ticket).reasons[0]).toMatch(reason);
  }
}

test('the worker is killed: tickets survive, and an approval still sends once', async ({ rig, site }) => {
  const { arrived } = await holdFour(rig, site);
  await rig.browser.killWorker();
  await rig.browser.killWorker();
  await flush(rig.agent, site);
  expect(arrived()).toEqual(NOTHING);
  for (const ticket of TICKETS) await rig.person.approve(rig.person.card(ticket));
  await expect.poll(arrived).toEqual([1, 1, 1, 1]);
  for (const ticket of TICKETS)
    await expect.poll(() => rig.story(ticket)).toEqual(['approval_required', 'allow', 'sent']);
  expect(arrived()).toEqual([1, 1, 1, 1]);
});

test('requests that a dying worker never heard of fail, and do not leave with their tab', async ({
  rig,
  site,
  control,
  tap,
}) => {
  test.skip(tap.name === 'sealed', 'The launcher outlives the worker, and hears of every request.');
  const COUNT = 150;
  const burst = (path: string) => `{
    window.ended = 0;
    for (let left = ${COUNT}; left--; )
      void fetch('${path}', { method: 'POST', body: 'to=bob@example.org' }).catch(() => {}).then(() => ended++);
  }`;
  const [free, path] = [message(), message()];
  const plain = await control.newPage();
  await plain.goto(site.origin);
  await plain.evaluate(burst(free));
  await expect.poll(() => site.got(free).length).toBe(COUNT);

  const page = await rig.open(site, '');
  // The worker then knows no session, and so drops each pause as a dying one does.
  await rig.browser.inWorker(`{
    globalThis.pauses = 0;
    chrome.debugger.onEvent.addListener((_source, method, params) => {
      if (method === 'Fetch.requestPaused' && params.request.method === 'POST') pauses++;
    });
    Map.prototype.has = () => false;
  }`);
  await page.evaluate(burst(path));
  await expect.poll(() => rig.browser.inWorker('pauses')).toBe(COUNT);
  expect(await page.evaluate('ended')).toBe(0);
  await rig.browser.killWorker();
  await expect.poll(() => page.evaluate('ended')).toBe(COUNT);
  await page.close();
  await flush(rig.agent, site);
  expect(site.got(path)).toEqual([]);
});

test('a new worker that looks for strays spares the requests of a busy page', async ({ rig, site, tap }) => {
  test.skip(tap.name === 'sealed', 'The launcher outlives the worker, and hears of every request.');
  const page = await rig.open(site, '');
  // Only a request made once the new worker has answered one is sure not to be a stray.
  const searchHard = `(async () => {
    const search = () => fetch('/api/search', { method: 'POST', body: 'q=shoes' }).then(({ status }) => status, String);
    while ((await search()) !== 200);
    const outcomes = [];
    const searcher = async () => {
      while (outcomes.length < 60) outcomes.push(await search());
    };
    await Promise.all(Array.from({ length: 6 }, searcher));
    return [...new Set(outcomes)];
  })()`;
  for (let round = 0; round < 5; round++) {
    await rig.browser.killWorker();
    expect(await page.evaluate(searchHard)).toEqual([200]);
  }
});

test('a new worker runs before the launcher has marked it: tickets survive', async ({ rig, site, tap }) => {
  test.skip(tap.name === 'everyday', 'The everyday browser has no launcher.');
  const { arrived } = await holdFour(rig, site);
  const unmarked = rig.browser.loseLaunchersMark();
  await rig.browser.killWorker();
  await flush(rig.agent, site);
  expect(unmarked()).toBeGreaterThan(0);
  expect(arrived()).toEqual(NOTHING);
  for (const ticket of TICKETS) expect(await rig.story(ticket)).toEqual(['approval_required']);
  for (const ticket of TICKETS) await rig.person.approve(rig.person.card(ticket));
  await expect.poll(arrived).toEqual([1, 1, 1, 1]);
});

test('the extension is reloaded', async ({ rig, site }) => {
  const { arrived, pages } = await holdFour(rig, site);
  await rig.browser.reloadExtension();
  await rig.reopenPanel();
  await expectAbandoned(rig, /reloaded/);
  await expect(notice(pages[0]!)).toContainText('given up');
  // The waiting page is still there, and reloading it asks afresh.
  await pages[3]!.reload();
  await rig.onlyCard();
  expect(arrived()).toEqual(NOTHING);
});

test('the tab is closed', async ({ rig, site }) => {
  const { arrived, pages } = await holdFour(rig, site);
  for (const page of pages) await page.close();
  await expectAbandoned(rig, /closed/);
  await flush(rig.agent, site);
  expect(arrived()).toEqual(NOTHING);
});

test('the tab goes to another page', async ({ rig, site }) => {
  const { arrived, pages } = await holdFour(rig, site);
  for (const page of pages) await page.goto(`${site.origin}/elsewhere`);
  await expectAbandoned(rig, /another page/);
  await expect(notice(pages[3]!)).toContainText('NOT sent');
  expect(arrived()).toEqual(NOTHING);
});

test('the agent disconnects', async ({ rig, site, tap }) => {
  const { arrived } = await holdFour(rig, site);
  await rig.agent.browser()!.close();
  // Nothing tells the extension's tap that another debugger has left, so its tickets wait on.
  if (tap.name === 'everyday') await expect(rig.person.cards()).toHaveCount(4);
  else await expectAbandoned(rig, /disconnected/);
  await rig.reconnectAgent();
  await flush(rig.agent, site);
  expect(arrived()).toEqual(NOTHING);
});

/** Sends without pause, and once more as the page goes, so that some request is in every state at the end. */
const barrage = (path: string) =>
  button(`onpagehide = () => navigator.sendBeacon('${path}', 'to=bob@example.org');
    for (window.sent = 0; sent < 5000; sent++) { ${post(path)}; await new Promise((next) => setTimeout(next, 4)); }`);

for (const ending of ['killed', 'stopped'] as const) {
  test(`the launcher or browser is ${ending} while a page keeps sending`, async ({ tap, site, control }) => {
    const path = message();
    const browser = await tap.startKillable({});
    const rig = await Rig.on(browser);
    const { arrived } = await holdFour(rig, site);
    const sender = await rig.open(site, barrage(path));
    // On a busy machine the barrage would keep its own card from being drawn.
    await sender.evaluate(`void ${post(path)}`);
    await expect(rig.person.cards()).toHaveCount(5);
    await sender.click('#go');
    await sender.waitForFunction('window.sent > 20', null, { polling: 20 });
    await (ending === 'killed' ? browser.kill() : browser.close());

    const again = await Rig.on(await tap.start({ profile: browser.profile }));
    await expectAbandoned(again, /closed|disconnected/);
    await again.browser.close();
    expect(arrived()).toEqual(NOTHING);
    // A browser that quits takes the extension's debugger away first. A benchmark measures that window.
    const leaked = site.got(path).length;
    if (tap.name === 'sealed' || ending === 'killed') expect(leaked).toBe(0);

    const page = await control.newPage();
    await page.goto(site.origin + site.page(barrage(path)));
    await page.click('#go');
    await expect.poll(() => site.got(path).length, 'the control arrives').toBeGreaterThan(leaked + 1);
    await page.close();
  });
}

test('while the extension is away, nothing gets through, harmless or not', async ({ rig, site, tap }) => {
  test.skip(tap.name === 'everyday', 'Without the extension, the everyday browser has no gate.');
  const page = await rig.open(site, '');
  const path = message();
  const requests = `Promise.all([fetch('/news'), ${saveDraft}, ${post(path)}].map(async (each) => (await each).status))`;
  const arrived = () => ['/news', DRAFT, path].map((each) => site.got(each).length);

  const comeBack = await rig.browser.keepExtensionAway();
  expect(await page.evaluate(requests)).toEqual([503, 503, 503]);
  expect(arrived()).toEqual([0, 0, 0]);

  await comeBack();
  await rig.reopenPanel();
  await page.evaluate(`void ${requests}`);
  await rig.onlyCard();
  await expect.poll(arrived).toEqual([1, 1, 0]);
});

test('a receipt that cannot be written stops the effect, and the panel says why', async ({ rig, site }) => {
  const path = message();
  const page = await rig.open(site, button(post(path)));
  const draft = () => page.evaluate(`${saveDraft}.then(({ status }) => status)`);
  expect(await draft()).toBe(200);
  await page.click('#go');
  const { card } = await rig.onlyCard();

  await rig.browser.inWorker(`globalThis.add = IDBObjectStore.prototype.add;
    IDBObjectStore.prototype.add = () => { throw new DOMException('The disk is full.', 'QuotaExceededError'); }`);
  expect(await draft()).toBe(503);
  await expect(rig.person.panel.getByRole('banner')).toContainText('cannot write');
  await expect(async () => {
    await card
      .getByRole('button', { name: 'Approve' })
      .click({ timeout: 1000 })
      .catch(() => {});
    await expect(notice(page)).toContainText('could not check or record', { timeout: 1000 });
  }).toPass();
  await flush(rig.agent, site);
  expect([site.got(DRAFT).length, site.got(path).length]).toEqual([1, 0]);

  await rig.browser.inWorker('void (IDBObjectStore.prototype.add = globalThis.add)');
  expect(await draft()).toBe(200);
  await expect(rig.person.cards()).toHaveCount(0);
  expect(await rig.story('T-1')).toEqual(['approval_required', 'abandoned']);
  expect(site.got(path)).toEqual([]);
});

test('a connection that fails after sending is recorded as unknown', async ({ rig, site }) => {
  site.route(DRAFT, (_request, response) => response.socket!.end('not HTTP\0'));
  const page = await rig.open(site, '');
  await page.evaluate(`${saveDraft}.catch(() => {})`);
  expect(site.got(DRAFT)).toHaveLength(1);
  await expect
    .poll(async () => (await rig.receipts()).map((each) => each.decision ?? each.outcome))
    .toEqual(['allow', 'unknown']);
});
