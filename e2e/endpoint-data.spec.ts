import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { openPanel } from '@/lib/cli/browser/panel';
import { PANEL_URL } from '@/lib/messages/extension-id';
import { faults } from './support/faults';
import { rawAgent } from './support/raw-agent';
import { expect, startSealed, tempFolder, test } from './support/sealed';
import { shareBrowser } from './support/shared-browser';

const shared = shareBrowser();
const CLOSED = 'closed to agents';

test('no event shows an HttpOnly cookie, though the server gets it', async () => {
  const { raw, sealed, site } = shared;
  const url = site.origin + site.page('<p>Hello');
  const tab = await raw.open('about:blank');
  const unfiltered: unknown[] = [];
  const stop = sealed.pipe.onEvent((event) => event.sessionId === tab.sessionId && unfiltered.push(event));

  for (const domain of ['Network', 'Audits', 'Log']) await tab.send(`${domain}.enable`);
  await tab.send('Fetch.enable', { patterns: [{ requestStage: 'Request' }, { requestStage: 'Response' }] });
  raw.socket.on('message', (data) => {
    const { method, params } = JSON.parse(String(data));
    if (method === 'Fetch.requestPaused')
      tab.send('Fetch.continueRequest', { requestId: params.requestId }).catch(String);
  });
  site.route('/bad', (_, response) =>
    response.setHeader('Set-Cookie', 'x=s3ss10n; Domain=a.test; HttpOnly').end(),
  );
  await tab.goto(url);
  await tab.evaluate(`fetch('/bad').then(() => fetch('/read'))`);
  await tab.evaluate(
    `new Promise((done) => (new WebSocket('ws://' + location.host).onclose = () => done()))`,
  );
  await tab.event('Network.responseReceivedExtraInfo');
  stop();

  expect(site.got('/read')[0]!.headers.cookie).toContain('s3ss10n');
  expect(JSON.stringify(unfiltered)).toContain('s3ss10n');
  expect(raw.heard.filter((message) => JSON.stringify(message).includes('s3ss10n'))).toEqual([]);
});

test('uploads and drops cannot take files from the profile or the extension', async () => {
  const { raw, sealed, site } = shared;
  const tab = await raw.open(site.origin + site.page('<input type=file>'));
  const { objectId } = (await tab.send('Runtime.evaluate', { expression: `document.querySelector('input')` }))
    .result;
  const folder = tempFolder();
  const inProfile = join(sealed.profile, 'note.txt');
  writeFileSync(inProfile, 'private');
  mkdirSync(join(folder, 'holder'));
  symlinkSync(inProfile, join(folder, 'holder/link'));
  symlinkSync(sealed.profile, join(folder, 'profile'));

  for (const file of [
    inProfile,
    `${folder}/../${sealed.profile.split('/').at(-1)}/note.txt`,
    join(folder, 'holder/link'),
    join(folder, 'holder'),
    join(folder, 'profile/note.txt'),
    resolve('dist/extension/manifest.json'),
  ]) {
    await expect(tab.send('DOM.setFileInputFiles', { objectId, files: [file] }), file).rejects.toThrow(
      CLOSED,
    );
    const data = { items: [], files: [file], dragOperationsMask: 1 };
    await expect(tab.send('Input.dispatchDragEvent', { type: 'drop', x: 9, y: 9, data })).rejects.toThrow(
      CLOSED,
    );
  }
  await expect(tab.send('DOM.setFileInputFiles', { objectId, files: ['note.txt'] })).rejects.toThrow(
    'absolute',
  );

  writeFileSync(join(folder, 'own.txt'), 'mine');
  await tab.send('DOM.setFileInputFiles', { objectId, files: [join(folder, 'own.txt')] });
  expect(await tab.evaluate(`document.querySelector('input').files[0].text()`)).toBe('mine');
});

test('downloads cannot go into the profile or the extension', async () => {
  const { raw, sealed, site } = shared;
  const tab = await raw.open(site.origin + site.page('<a download="own.txt" href="data:,mine">Save</a>'));
  const link = join(tempFolder(), 'link');
  symlinkSync(sealed.profile, link);
  for (const downloadPath of [sealed.profile, join(link, 'new/folder'), resolve('dist/extension')])
    for (const method of ['Browser.setDownloadBehavior', 'Page.setDownloadBehavior'])
      await expect(tab.send(method, { behavior: 'allow', downloadPath })).rejects.toThrow(CLOSED);

  await raw.send('Browser.setDownloadBehavior', { behavior: 'allow', downloadPath: dirname(link) });
  await tab.evaluate(`document.querySelector('a').click()`);
  await expect.poll(() => readdirSync(dirname(link))).toContain('own.txt');
});

test("an agent gets its own downloads, and the panel's still go to the owner's folder", async () => {
  const [profile, owners] = [tempFolder(), tempFolder()];
  mkdirSync(join(profile, 'Default'));
  writeFileSync(
    join(profile, 'Default/Preferences'),
    JSON.stringify({ download: { default_directory: owners } }),
  );
  const sealed = await startSealed({ profile });
  const page = await (await sealed.connectAgent()).newPage();
  const raw = await rawAgent(sealed.endpoint);
  const downloadPath = tempFolder();
  await raw.send('Browser.setDownloadBehavior', { behavior: 'allow', downloadPath, eventsEnabled: true });

  // Not through Playwright, which would take the panel's downloads for itself.
  await openPanel(sealed.pipe);
  const panel = await sealed.person(PANEL_URL);
  await panel.until(`location.href === '${PANEL_URL}' && document.readyState === 'complete'`);
  await panel.evaluate(
    `Object.assign(document.createElement('a'), { download: 'receipts.txt', href: URL.createObjectURL(new Blob(['{}'])) }).click()`,
  );
  await expect.poll(() => readdirSync(owners)).toContain('receipts.txt');

  await page.goto(shared.site.origin + shared.site.page('<a download="own.txt" href="data:,mine">Save</a>'));
  const [download] = await Promise.all([page.waitForEvent('download'), page.click('a')]);
  expect(readFileSync(await download.path(), 'utf8')).toBe('mine');
  await raw.event('Browser.downloadProgress', ({ state }) => state === 'completed');
  expect(readdirSync(downloadPath)).toEqual(['own.txt']);
  expect(JSON.stringify(raw.heard)).not.toContain('receipts');

  // Neither folder gets a program that waits for approval, nor any file while the extension is away.
  const saveAs = async (name: string) => {
    await page.locator('a').evaluate((link, download) => Object.assign(link, { download }), name);
    const [attempt] = await Promise.all([page.waitForEvent('download'), page.click('a')]);
    expect(await attempt.failure()).toBe('canceled');
  };
  await saveAs('setup.sh');
  await faults(sealed.pipe).keepExtensionAway();
  await saveAs('away.txt');
  await expect.poll(() => readdirSync(owners).sort()).toEqual(['own.txt', 'receipts.txt']);
  expect(readdirSync(downloadPath)).toEqual(['own.txt']);
  await sealed.close();
});

test('the gate judges a request as the agent rewrote it', async () => {
  const { sealed, site, person } = shared;
  const agent = await sealed.connectAgent();
  const page = await agent.newPage();
  await page.goto(site.origin + site.page('<p>Hello'));
  await page.route('**/api/list', (route) =>
    route.continue({ url: `${site.origin}/api/repos/7`, method: 'DELETE' }),
  );
  const status = page.evaluate(() => fetch('/api/list').then((response) => response.status));
  await person.deny(person.cards().first());
  expect(await status).toBe(403);
  expect(site.received.filter(({ path }) => path.startsWith('/api'))).toEqual([]);
  await agent.browser()!.close();
});

for (const [what, change] of Object.entries({
  nothing: () => ({}),
  body: () => ({ postData: btoa('{"to":"eve@example.org","text":"Hello"}') }),
  address: (url: string) => ({ url: `${url}?bcc=eve@example.org` }),
  method: () => ({ method: 'DELETE' }),
  headers: (_: string, headers: object) => ({
    headers: Object.entries({ ...headers, 'X-HTTP-Method-Override': 'DELETE' }).map(([name, value]) => ({
      name,
      value,
    })),
  }),
}))
  test(`after an approval, only the approved request is sent (the agent rewrites: ${what})`, async () => {
    const { raw, site, person } = shared;
    await person.endRun();
    await person.liftDenials();
    const tab = await raw.open(site.origin + site.page('<p>Hello'));
    const path = `/api/${what}/messages/send`;
    const body = '{"to":"bob@example.org","text":"Hello"}';
    await tab.send('Fetch.enable', { patterns: [{ urlPattern: '*/send*' }] });
    let approved = false;
    raw.socket.on('message', (data) => {
      const { method, params } = JSON.parse(String(data));
      if (method !== 'Fetch.requestPaused') return;
      const { requestId, request } = params;
      tab
        .send('Fetch.continueRequest', { requestId, ...(approved && change(request.url, request.headers)) })
        .catch(String);
    });
    await tab.evaluate(`void fetch('${path}', { method: 'POST', body: '${body}', headers: { 'content-type': 'application/json' } })
      .finally(() => (window.settled = true))`);
    await expect(person.cards()).toHaveCount(1);
    approved = true;
    await person.approve(person.cards().first());

    // A changed request is either refused, or held as a new one.
    await expect(async () => {
      const deny = person.cards().getByRole('button', { name: 'Deny', exact: true });
      if (await deny.count()) await deny.first().click({ timeout: 1000 });
      expect(await tab.evaluate('window.settled')).toBe(true);
    }).toPass({ timeout: 30_000 });
    const arrived = site.received.filter((request) => request.path.startsWith('/api'));
    const seen = arrived.map((each) => [
      each.method,
      each.path,
      String(each.body),
      each.headers['x-http-method-override'],
    ]);
    const original = ['POST', path, body, undefined];
    expect(what === 'nothing' ? [[original]] : [[], [original]]).toContainEqual(seen);
  });
