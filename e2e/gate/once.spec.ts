import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Person } from '../support/person';
import { tempFolder } from '../support/sealed';
import { button, form, pathFor, post, withDiskFile } from './channels';
import { expect, flush, freshId, notice, test } from './rig';

const message = () => pathFor({ method: 'POST' }, freshId());

/** Each load of the page and each click has a token and a time of its own, as on a real site. */
const withFreshToken = (path: string) =>
  button(`const body = new FormData();
    body.set('to', 'bob@example.org');
    body.set('text', 'Hello');
    body.set('csrf_token', crypto.randomUUID());
    const { status } = await fetch('${path}?_=' + Date.now(), { method: 'POST', body });
    (window.statuses ??= []).push(status)`);

test.afterEach(async ({ sharedRig }) => {
  for (const page of sharedRig.agent.pages().slice(1)) await page.close();
  await expect(sharedRig.person.cards()).toHaveCount(0);
});

test('clicking again joins the ticket, and only the first request is sent', async ({
  sharedRig: rig,
  site,
}) => {
  const path = message();
  const page = await rig.open(site, withFreshToken(path));
  for (let click = 0; click < 7; click++) await page.click('#go');
  const { card, ticket } = await rig.onlyCard();
  await expect(card).toContainText(/\b7\b/);
  await rig.person.approve(card);
  await expect
    .poll(() => page.evaluate('window.statuses.toSorted()'))
    .toEqual([200, 409, 409, 409, 409, 409, 409]);
  expect(site.received.filter((each) => each.path.startsWith(path))).toHaveLength(1);
  expect(await rig.story(ticket)).toEqual(['approval_required', 'allow', 'sent']);
});

test('a reload and a redo with a fresh token join the ticket', async ({ sharedRig: rig, site }) => {
  const path = message();
  const page = await rig.open(site, withFreshToken(path));
  await page.click('#go');
  const { ticket } = await rig.onlyCard();
  await page.reload();
  await expect(notice(page)).toContainText(`Waiting for the owner, ticket ${ticket}`);
  await page.click('#go');
  await expect(rig.person.card(ticket)).toContainText(/\b2 (times|attempts)/);
  await rig.person.approve((await rig.onlyCard()).card);
  await expect.poll(() => page.evaluate('window.statuses')).toEqual([200]);
  expect(site.received.filter((each) => each.path.startsWith(path))).toHaveLength(1);
});

test('reloading the waiting page, or going back and submitting, joins the ticket', async ({
  sharedRig: rig,
  site,
}) => {
  const path = message();
  const token = '<input name="_csrf" id="token"><script>token.value = crypto.randomUUID()</script>';
  const page = await rig.open(site, form(path, '', token));
  await page.click('#go');
  const { ticket } = await rig.onlyCard();
  await page.reload();
  await expect(page).toHaveTitle(new RegExp(`NOT sent.*${ticket}`));
  await page.goBack();
  await page.evaluate('token.value = crypto.randomUUID()');
  await page.click('#go');
  await expect(rig.person.card(ticket)).toContainText(/\b3 (times|attempts)/);
  await rig.person.approve((await rig.onlyCard()).card);
  await expect(page.getByText('The server did it.')).toBeVisible();
  await expect(notice(page)).toContainText('Approved and sent once');

  // Reloading the result would send it again, so that is a new question, with a warning.
  await page.reload();
  const again = await rig.onlyCard();
  expect(again.ticket).not.toBe(ticket);
  await expect(again.card).toContainText(ticket);
  expect(site.got(path)).toHaveLength(1);
});

test('a retry with any other change gets a ticket of its own', async ({ sharedRig: rig, site }) => {
  const path = message();
  const page = await rig.open(site, button(post(path, "redirect: 'manual'")));
  await page.click('#go');
  const { card, ticket } = await rig.onlyCard();
  await rig.person.approve(card);
  await expect(page).toHaveTitle(/Repeat the same step once/);

  const changed = [
    post(path, `body: '{"to":"eve@example.net","text":"Grüße, 你好"}'`),
    post(path, `body: '{"to":"bob@example.org","text":"Grüße, 你好!"}'`),
    post(path, `body: '{"to":"bob@example.org","text":"Grüße, 你好","csrf_token":"bcc eve@example.net"}'`),
    post(`${path}?cc=eve`),
    post(path, "method: 'PUT'"),
    post(path, "headers: { 'X-Act-As': 'admin' }"),
  ];
  for (const request of changed) await page.evaluate(`void ${request}`);
  await expect(rig.person.cards()).toHaveCount(changed.length + 1);
  await flush(rig.agent, site);
  expect(site.received.filter((each) => each.path.startsWith(path))).toEqual([]);

  // Two at once: the approval serves one, and the other has to ask.
  await page.evaluate('go.click(); go.click()');
  await expect.poll(() => rig.story(ticket)).toEqual(['approval_required', 'allow', 'sent']);
  await expect(rig.person.cards()).toHaveCount(changed.length + 1);
  expect(site.received.filter((each) => each.path.startsWith(path))).toHaveLength(1);
});

test('an approval that is withdrawn, or never used, sends nothing later', async ({
  sharedRig: rig,
  site,
}) => {
  const path = message();
  const page = await rig.open(site, button(post(path, "redirect: 'manual'")));
  await page.click('#go');
  const { card, ticket } = await rig.onlyCard();
  await rig.person.approve(card);
  await expect(page).toHaveTitle(/Repeat the same step once/);
  await rig.person.deny(card);
  expect(await page.evaluate(`${post(path)}.then(({ status }) => status)`)).toBe(403);
  expect(site.got(path)).toEqual([]);
  expect(await rig.story(ticket)).toEqual(['approval_required', 'allow', 'deny']);
});

test('approving from two windows at the same moment sends once', async ({ rig, site }) => {
  const people = [rig.person, new Person(await rig.browser.openWindow())];
  const path = message();
  await (await rig.open(site, button(post(path)))).click('#go');
  // Each panel's message is kept back and then sent twice, so all four reach the worker together.
  for (const { panel } of people) {
    await panel.evaluate(`{
      const send = chrome.runtime.sendMessage.bind(chrome.runtime);
      chrome.runtime.sendMessage = (message) => {
        if (message.name !== 'approve') return send(message);
        window.sendTwice = () => Promise.all([send(message), send(message)]);
        return new Promise(() => {});
      };
    }`);
    await expect(async () => {
      await panel
        .getByRole('button', { name: 'Approve' })
        .click({ timeout: 1000 })
        .catch(() => {});
      expect(await panel.evaluate('typeof sendTwice')).toBe('function');
    }).toPass();
  }
  const replies: any[] = (await Promise.all(people.map(({ panel }) => panel.evaluate('sendTwice()')))).flat();
  expect(replies.filter(({ ok }) => ok)).toHaveLength(1);
  await expect.poll(() => rig.story('T-1')).toEqual(['approval_required', 'allow', 'sent']);
  expect(site.got(path)).toHaveLength(1);
});

test('a denial covers the effect by another route, until it is lifted', async ({ sharedRig: rig, site }) => {
  const id = freshId();
  const publish = (path: string) =>
    `fetch('${path}', { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: '{"status":"publish","title":"${path}"}' })`;
  const [save, autosave] = [`/api/posts/${id}`, `/api/posts/${id}/autosaves`];
  const page = await rig.open(site, button(publish(save)));
  await page.click('#go');
  await rig.person.deny((await rig.onlyCard()).card, 'Not before Monday');

  const answer: any = await page.evaluate(`${publish(autosave)}.then((response) => response.json())`);
  expect(answer.message).toMatch(/already denied.*Not before Monday/);
  expect([answer.errorMessage, answer.error.message]).toEqual([answer.message, answer.message]);
  await expect(rig.person.cards()).toHaveCount(0);

  await rig.person.liftDenials();
  await page.evaluate(`void ${publish(autosave)}`);
  const { card } = await rig.onlyCard();
  expect([...site.got(save), ...site.got(autosave)]).toEqual([]);
  await rig.person.approve(card);
  await expect.poll(() => site.got(autosave).length).toBe(1);
});

test('another file from disk with the same name gets a ticket of its own', async ({
  sharedRig: rig,
  site,
}) => {
  const path = message();
  for (const content of ['first', 'second']) {
    const file = join(tempFolder(), 'report.txt');
    writeFileSync(file, content);
    const html = form(path, 'enctype="multipart/form-data"', '<input type="file" name="attachment">');
    await withDiskFile(await rig.open(site, html), file);
  }
  await expect(rig.person.cards()).toHaveCount(2);
  await expect(rig.person.cards().first().getByText('report.txt (text/plain')).toBeVisible();
  await rig.person.approve(rig.person.cards().first());
  await expect.poll(() => site.got(path).map(({ body }) => body.includes('first'))).toEqual([true]);
});

test('what the person does by hand cannot be approved again afterwards', async ({ rig, site }) => {
  const path = message();
  await (await rig.open(site, button(post(path)))).click('#go');
  await rig.onlyCard();
  const byHand = await rig.browser.personOpens(site.origin + site.page(button(post(path))));
  await rig.person.setDriving(true);
  await byHand.click('#go');
  await expect(rig.person.cards()).toHaveCount(0);
  await expect.poll(() => site.got(path).length).toBe(1);
  expect(await rig.story('T-1')).toEqual(['approval_required', 'abandoned']);
});

test('taking over a waiting page brings its form back', async ({ rig, site }) => {
  const path = message();
  const page = await rig.open(site, form(path));
  const formUrl = page.url();
  await page.click('#go');
  await rig.onlyCard();
  // The agent reads the waiting page, so the handover has to load the tab again.
  await expect(notice(page)).toContainText('Waiting for the owner');
  await rig.person.setDriving(true);
  await (await rig.browser.person(formUrl)).click('#go');
  await expect.poll(() => site.got(path).map(({ method }) => method)).toEqual(['POST']);
  expect((await rig.receipts()).find(({ outcome }) => outcome === 'abandoned').reasons[0]).toMatch(
    /took its tab over/,
  );
});
