import { rawAgent } from './support/raw-agent';
import { expect, test } from './support/sealed';
import { shareBrowser } from './support/shared-browser';

// Hooks run in this order, and the tabs must still be open when they are handed back.
test.afterEach(() => shared.person.setDriving(false));
const shared = shareBrowser(['--disable-popup-blocking']);

const DRIVEN = 'The owner is driving';
const SIGN_IN = `<form method=post action=/session><input name=password oninput="console.log(this.value)"><button>Sign in</button></form>`;

async function drive(url: string) {
  const tab = await shared.sealed.person(url);
  await tab.activate();
  await shared.person.setDriving(true);
  return tab;
}

test("an agent can neither act in a driven tab nor see the person's typing, and carries on afterwards", async () => {
  const { raw, site, person } = shared;
  const url = site.origin + site.page(SIGN_IN);
  const tab = await raw.open(url);
  for (const domain of ['Page', 'Runtime', 'Network', 'Log']) await tab.send(`${domain}.enable`);
  await tab.send('Runtime.addBinding', { name: 'report' });
  const source = `addEventListener('input', ({ target }) => { report(target.value); localStorage.typed = target.value }); window.planted = true`;
  const { identifier } = await tab.send('Page.addScriptToEvaluateOnNewDocument', { source });
  await tab.send('Network.setExtraHTTPHeaders', { headers: { 'x-agent': 'yes' } });
  await tab.send('Fetch.enable', { patterns: [{ urlPattern: '*/session' }] });

  const owner = await drive(url);
  const { targetId } = tab;
  await expect(tab.evaluate('1')).rejects.toThrow(DRIVEN);
  await expect(tab.send('Input.insertText', { text: 'x' })).rejects.toThrow(DRIVEN);
  await expect(tab.send('Page.captureScreenshot')).rejects.toThrow(DRIVEN);
  await expect(raw.attach(targetId)).rejects.toThrow(DRIVEN);
  await expect(raw.send('Target.closeTarget', { targetId })).rejects.toThrow(DRIVEN);
  await owner.fill('input', 'hunter2');
  expect(await owner.evaluate('[window.planted, typeof report]')).toEqual([null, 'undefined']);
  await owner.click('button');
  await owner.until(`document.title === 'Done'`);
  expect(site.got('/session').map(({ body, headers }) => [String(body), headers['x-agent']])).toEqual([
    ['password=hunter2', undefined],
  ]);

  await person.setDriving(false);
  await tab.event('Page.frameNavigated', ({ frame }) => frame.url.endsWith('/session'));
  await tab.goto(url);
  expect(await tab.evaluate('[window.planted, typeof report, localStorage.typed]')).toEqual([
    true,
    'function',
    null,
  ]);
  expect(site.got(new URL(url).pathname).at(-1)!.headers['x-agent']).toBe('yes');
  await tab.send('Page.removeScriptToEvaluateOnNewDocument', { identifier });
  await tab.goto(url);
  expect(await tab.evaluate('window.planted')).toBeUndefined();
  expect(JSON.stringify(raw.heard)).not.toContain('hunter2');
});

test("nothing that an agent left in a tab rides on the person's pass", async () => {
  const { raw, site, person } = shared;
  const path = site.page('<p>Hello');
  const tab = await raw.open(`${site.origin}${path}#part`);
  await tab.evaluate(`window.planted = true;
    const send = (name) => fetch('/api/repos/' + name, { method: 'DELETE', keepalive: true });
    addEventListener('pagehide', () => send('leaving'));
    addEventListener('beforeunload', (event) => event.preventDefault());
    addEventListener('click', () => send('click'));
    void setTimeout(() => alert('Wait'))`);
  raw.close();

  const owner = await drive(`${site.origin}${path}#part`);
  await owner.click('p');
  expect(await owner.evaluate('[window.planted, location.hash]')).toEqual([null, '#part']);
  await owner.evaluate(`fetch('/api/repos/own', { method: 'DELETE' }).then(() => {})`);
  expect(site.received.filter(({ method }) => method === 'DELETE').map((each) => each.path)).toEqual([
    '/api/repos/own',
  ]);
  if (await person.cards().count()) await person.denyAll();
});

test('a script that the agent served, and a popup opened at the last moment, are gone after the handover', async () => {
  const { raw, sealed, site } = shared;
  const script = site.script('window.honest = true');
  const url = site.origin + site.page(`<script src="${script}"></script>`);
  const late = site.origin + site.page('<p>Late');
  const tab = await raw.open(url);
  await tab.send('Fetch.enable', { patterns: [{ urlPattern: `*${script}` }] });
  await tab.send('Page.navigate', { url });
  await tab.send('Fetch.fulfillRequest', {
    requestId: (await tab.event('Fetch.requestPaused')).requestId,
    responseCode: 200,
    responseHeaders: [{ name: 'Cache-Control', value: 'max-age=600' }],
    body: btoa('window.planted = true'),
  });
  await expect.poll(() => tab.evaluate('window.planted')).toBe(true);
  await tab.send('Fetch.enable', { patterns: [{ urlPattern: '*/held' }] });
  const owner = await sealed.person(url);

  // The page stalls on a request that the agent holds, and opens a popup when the handover lets that go.
  await tab.evaluate(`void setTimeout(() => {
    const held = new XMLHttpRequest();
    held.open('GET', '/held', false);
    try { held.send() } finally { open('${late}') }
  })`);
  await tab.event('Fetch.requestPaused', ({ request }) => request.url.endsWith('/held'));
  await raw.send('Target.setDiscoverTargets', { discover: true });

  await drive(url);
  await raw.event('Target.targetCreated', ({ targetInfo }) => targetInfo.openerId === owner.targetId);
  await owner.until('window.honest || window.planted');
  expect(await owner.evaluate('window.planted')).toBeUndefined();
  const { targetInfos } = await sealed.pipe.send('Target.getTargets');
  expect(targetInfos.filter(({ openerId }) => openerId === owner.targetId)).toEqual([]);
});

test('a popup counts as acted in after the opener that scripted it has closed', async () => {
  const { raw, sealed, site } = shared;
  const url = site.origin + site.page('<p>Popup');
  const opener = await raw.open(site.origin + site.page('<p>Opener'));
  await opener.evaluate(`void (window.popup = open('${url}'))`);
  const owner = await sealed.person(url);
  await owner.until(`document.querySelector('p')`);
  await opener.evaluate('popup.planted = true');
  await raw.send('Target.closeTarget', { targetId: opener.targetId });
  expect(await owner.evaluate('window.planted')).toBe(true);
  await drive(url);
  expect(await owner.evaluate('window.planted')).toBeUndefined();
});

test('a tab that no agent acted in is not reloaded, and the answer to a POST is reloaded by GET', async () => {
  const { raw, sealed, site, person } = shared;
  const url = site.origin + site.page(SIGN_IN);
  const owner = await sealed.personOpens(url);
  await owner.fill('input', 'kept');
  await drive(url);
  await owner.click('button');
  await owner.until(`document.title === 'Done'`);
  await person.setDriving(false);

  await expect(async () => (await raw.attach(owner.targetId)).evaluate('1')).toPass();
  await drive(`${site.origin}/session`);
  expect(site.got('/session').map(({ method, body }) => `${method} ${body}`)).toEqual([
    'POST password=kept',
    'GET ',
  ]);
});

test('frames, workers, openers and new popups of a driven tab are closed to agents too', async () => {
  const { raw, sealed, site, person } = shared;
  const frame = site.otherOrigin + site.page('<p>Frame');
  const url =
    site.origin +
    site.page(
      `<iframe src="${frame}"></iframe><script>window.kept = new Worker('${site.script('onmessage = () => {}')}')</script>`,
    );
  const opener = await raw.open(site.origin + site.page('<p>Opener'));
  const stranger = await raw.open(site.origin + site.page('<p>Stranger'));
  await opener.evaluate(`void window.open('${url}')`);
  const owner = await sealed.person(url);
  await owner.until(`document.readyState === 'complete' && frames.length`);
  const tab = await raw.attach(owner.targetId);
  await tab.send('Target.setAutoAttach', { autoAttach: true, waitForDebuggerOnStart: true, flatten: true });
  const children = [];
  for (const type of ['iframe', 'worker'])
    children.push(await tab.event('Target.attachedToTarget', ({ targetInfo }) => targetInfo.type === type));

  await drive(url);
  await expect(opener.evaluate('1')).rejects.toThrow(DRIVEN);
  for (const { sessionId } of children)
    await expect(raw.inSession(sessionId).send('Runtime.evaluate', { expression: '1' })).rejects.toThrow(
      /driving|not found/,
    );
  await owner.until(`document.readyState === 'complete' && frames.length`);
  const { targetInfos } = await raw.send('Target.getTargets');
  await expect(raw.attach(targetInfos.find((each: any) => each.url === frame).targetId)).rejects.toThrow(
    DRIVEN,
  );

  const popupUrl = site.otherOrigin + site.page('<p>Popup');
  await owner.evaluate(`void window.open('${popupUrl}', '', 'noopener')`);
  const popup = await sealed.person(popupUrl);
  await expect(raw.attach(popup.targetId)).rejects.toThrow(DRIVEN);
  expect(await stranger.evaluate('document.body.innerText')).toBe('Stranger');

  await person.setDriving(false);
  const later = await rawAgent(sealed.endpoint);
  await expect(() => later.attach(popup.targetId)).toPass();
  expect(await opener.evaluate('document.body.innerText')).toBe('Opener');
  later.close();
});

test("Playwright's pages work again after the handback, whether it connected before or during", async () => {
  const { sealed, site, person } = shared;
  const url =
    site.origin + site.page(`<input><iframe src="${site.otherOrigin + site.page('<p>Frame')}"></iframe>`);
  const early = await sealed.connectAgent();
  const page = await early.newPage();
  await page.goto(url);
  await page.fill('input', 'agent');

  const owner = await drive(url);
  await expect(page.evaluate('1')).rejects.toThrow(DRIVEN);
  await expect(page.goto(url)).rejects.toThrow(DRIVEN);
  const late = await sealed.connectAgent();
  expect(await (await late.newPage()).evaluate('1 + 1')).toBe(2);
  await owner.fill('input', 'owner');
  await person.setDriving(false);

  await expect.poll(() => late.pages().map((each) => each.url())).toContain(url);
  for (const each of [page, late.pages().find((each) => each.url() === url)!]) {
    await expect(each.locator('input')).toHaveValue('owner');
    await expect(each.frameLocator('iframe').locator('p')).toHaveText('Frame');
  }
  for (const agent of [early, late]) await agent.browser()!.close();
});
