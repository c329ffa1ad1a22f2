import { startSealed } from '../support/sealed';
import { button, form, pathFor, post } from './channels';
import { expect, flush, freshId, notice, test } from './rig';

const message = () => pathFor({ method: 'POST' }, freshId());
const status = (request: string) => `${request}.then(({ status }) => status)`;
const SEARCH = `fetch('/api/search', { method: 'POST', body: 'q=printers' })`;
const DRAFT = `fetch('/api/drafts', { method: 'POST', body: 'title=notes' })`;

test('reads pass with no receipt, and a reversible write passes with two', async ({ rig, site }) => {
  site.route('/api/drafts', (_request, response) => response.writeHead(201).end());
  const page = await rig.open(site, '');
  expect([await page.evaluate(status(SEARCH)), await page.evaluate(status(DRAFT))]).toEqual([200, 201]);
  await expect
    .poll(() => rig.receipts())
    .toMatchObject([
      { type: 'decision', decision: 'allow', kind: 'write', approvers: [], resource: site.origin },
      { type: 'outcome', outcome: 'sent', status: 201 },
    ]);
  await expect(rig.person.cards()).toHaveCount(0);
});

test('the agent reads the wait, the answer and the note, and the title comes back', async ({ rig, site }) => {
  const page = await rig.open(site, button(post(message())));
  await page.click('#go');
  await expect(page).toHaveTitle(
    'NOT sent. Waiting for the owner, ticket T-1. Do not retry or try another route.',
  );
  await expect(page.getByRole('alert')).toContainText('bob@example.org');
  await rig.person.approve((await rig.onlyCard()).card, '<b>Only</b> this once');
  await expect(page.getByRole('alert')).toContainText(/Approved and sent once.*note: <b>Only<\/b> this once/);
  await expect(page).toHaveTitle('Fixture');
});

test('a denied navigation says why on its waiting page, as text', async ({ rig, site }) => {
  const path = message();
  const page = await rig.open(site, form(path));
  await page.click('#go');
  await rig.person.deny((await rig.onlyCard()).card, '</title><h2>Ask Carol</h2>');
  await expect(page).toHaveTitle(/The owner denied ticket T-1/);
  await expect(notice(page)).toContainText('</title><h2>Ask Carol</h2>');
  expect((await page.reload())!.status()).toBe(403);
  await expect(notice(page), 'the earlier notice has been drawn').toContainText('The owner denied ticket');
  await expect(notice(page)).toContainText(/already denied.*<\/title><h2>Ask Carol<\/h2>/);
  expect(site.got(path)).toEqual([]);
});

test('another site does not learn what was asked, nor the note', async ({ rig, site }) => {
  const page = await rig.open(site, button(post(message())));
  await page.click('#go');
  await rig.person.deny((await rig.onlyCard()).card, 'Bob is leaving');
  await expect(notice(page)).toContainText('Bob is leaving');
  await page.goto(`${site.otherOrigin}/`);
  await expect(notice(page)).toContainText('denied ticket T-1');
  await expect(notice(page)).not.toContainText(/bob/i);
});

test('a waiting page that stays after sending says that it was sent', async ({ rig, site }) => {
  const path = site.route(message(), (_request, response) => response.writeHead(204).end());
  const page = await rig.open(site, form(path));
  await page.click('#go');
  await rig.person.approve((await rig.onlyCard()).card);
  await expect(page).toHaveTitle(/Approved and sent once/);
  expect(site.got(path)).toHaveLength(1);
});

test('Stop refuses what waits and every later effect, and outlives the worker', async ({ rig, site }) => {
  const path = message();
  const page = await rig.open(site, button(post(path)));
  await page.click('#go');
  await rig.onlyCard();
  await rig.person.setStopped(true);
  await expect(rig.person.cards()).toHaveCount(0);
  await rig.browser.killWorker();
  await expect.poll(() => page.evaluate(status(SEARCH))).toBe(200);
  expect([await page.evaluate(status(DRAFT)), await page.evaluate(status(post(path)))]).toEqual([403, 403]);
  await expect(notice(page)).toContainText(/stop/i);
  expect([...site.got(path), ...site.got('/api/drafts')]).toEqual([]);
  await rig.person.setStopped(false);
  expect(await page.evaluate(status(DRAFT))).toBe(200);
});

test('nothing that was sent or typed is in a receipt', async ({ rig, site }) => {
  const planted = [
    'hunter2-planted',
    'tok9f8e7d6c5b4a39281706f5e4d3c2b1a0',
    'meet me at the old mill',
    's3ss10n',
  ];
  const page = await rig.open(site, '');
  await page.evaluate(
    `fetch('/login', { method: 'POST', body: new URLSearchParams({ user: 'alice', password: '${planted[0]}' }) })`,
  );
  const path = `${message()}?access_token=${planted[1]}`;
  await page.evaluate(`void ${post(path, `body: '{"to":"bob@example.org","text":"${planted[2]}"}'`)}`);
  await expect(rig.person.cards()).toContainText(planted[2]!);
  await rig.person.approve((await rig.onlyCard()).card);
  await expect.poll(() => rig.story('T-1')).toEqual(['approval_required', 'allow', 'sent']);
  const exported = JSON.stringify(await rig.receipts());
  const arrived = site.received.map(({ path, headers, body }) => `${path} ${headers.cookie} ${body}`).join();
  for (const secret of planted) {
    expect(arrived).toContain(secret);
    expect(exported).not.toContain(secret);
  }
});

test.describe('in the sealed browser', () => {
  let sealed: Awaited<ReturnType<typeof startSealed>>;
  test.skip(({ tapName }) => tapName !== 'sealed', 'These start a browser of their own.');
  test.beforeEach(async () => void (sealed = await startSealed()));
  test.afterEach(() => sealed.close());

  test('with no display and no panel, asking denies at once and says why', async ({ site }) => {
    const path = message();
    const agent = await sealed.connectAgent();
    const page = await agent.newPage();
    await page.goto(site.origin + site.page(''));
    const answer: any = await page.evaluate(`${post(path)}.then((response) => response.json())`);
    expect(answer.message).toMatch(/NOT sent.*nobody can give it/);
    await flush(agent, site);
    expect(site.got(path)).toEqual([]);
  });

  test("the panel's page in a tab cannot decide", async ({ site }) => {
    const path = message();
    const panel = await sealed.openPanel();
    const page = await (await sealed.connectAgent()).newPage();
    await page.goto(site.origin + site.page(button(post(path))));
    await page.click('#go');
    await expect(panel.getByRole('article')).toHaveCount(1);

    const approve = `new Promise((resolve) => {
      indexedDB.open('ambit').onsuccess = ({ target: { result: db } }) => {
        db.transaction('tickets').objectStore('tickets').get('T-1').onsuccess = ({ target: { result: { digest } } }) =>
          resolve(chrome.runtime.sendMessage({ name: 'approve', data: { ticket: 'T-1', digest } }));
      };
    })`;
    const inTab = await sealed.personOpens(panel.url());
    expect(await inTab.evaluate(approve)).toEqual({ ok: false, error: 'Only the side panel can do this.' });
    expect(site.got(path)).toEqual([]);
    expect(await panel.evaluate(approve)).toMatchObject({ ok: true });
    await expect.poll(() => site.got(path).length).toBe(1);
  });
});
