import { once } from 'node:events';
import { request } from 'node:http';
import { WebSocket } from 'ws';
import { EXTENSION_ID, EXTENSION_ORIGIN, PANEL_URL, WORKER_URL } from '@/lib/messages/extension-id';
import { rawAgent, socketUrl } from './support/raw-agent';
import { expect, test } from './support/sealed';
import { shareBrowser } from './support/shared-browser';

const shared = shareBrowser();

const PRIVILEGED = [
  PANEL_URL,
  ` ${PANEL_URL.toUpperCase()}`,
  `view-source:${PANEL_URL}`,
  `blob:${EXTENSION_ORIGIN}/1`,
  'chrome://extensions',
  'about:settings',
  'devtools://devtools/bundled/inspector.html',
  'file:///',
  'javascript:1',
];

const everyTarget = async () =>
  (await shared.sealed.pipe.send('Target.getTargets', { filter: [{}] })).targetInfos;

test('no way of listing targets shows the panel or the worker', async () => {
  const { raw, sealed } = shared;
  const own = (await everyTarget()).filter(({ url }) => url.startsWith(EXTENSION_ORIGIN));
  expect(own.map(({ url }) => url)).toEqual(expect.arrayContaining([PANEL_URL, WORKER_URL]));

  await raw.send('Target.setDiscoverTargets', { discover: true, filter: [{}] });
  const filter = [{ type: 'page', exclude: true }, { type: 'browser', exclude: true }, {}];
  await raw.send('Target.setAutoAttach', {
    autoAttach: true,
    waitForDebuggerOnStart: true,
    flatten: true,
    filter,
  });
  // A panel that opens later starts with no address. It must neither show nor wait for this agent.
  const second = await sealed.openWindow();
  await expect(second.getByRole('banner')).toBeVisible();
  own.push(...(await everyTarget()).filter(({ url }) => url.startsWith(EXTENSION_ORIGIN)));
  await raw.send('Target.getTargets', { filter: [{}] });
  const listed = await (await fetch(`${sealed.endpoint}/json/list`)).text();

  expect(listed).toContain('about:blank');
  expect(raw.events('Target.attachedToTarget').length).toBeGreaterThan(0);
  for (const secret of [EXTENSION_ID, ...own.map(({ targetId }) => targetId)])
    expect(JSON.stringify(raw.heard) + listed).not.toContain(secret);
});

test("the console's targets cannot be reached by id, nor the launcher's sessions", async () => {
  const { raw, sealed } = shared;
  for (const { targetId } of (await everyTarget()).filter(({ url }) => url.startsWith(EXTENSION_ORIGIN)))
    for (const method of ['attachToTarget', 'activateTarget', 'closeTarget', 'getTargetInfo'])
      await expect(raw.send(`Target.${method}`, { targetId, flatten: true })).rejects.toThrow(
        'open to agents',
      );

  const { sessionId } = await sealed.personOpens('about:blank');
  await expect(raw.inSession(sessionId).send('Page.getFrameTree')).rejects.toThrow('not found');
  await expect(raw.send('Target.detachFromTarget', { sessionId })).rejects.toThrow('your own sessions');
});

test('privileged addresses cannot be opened', async () => {
  const { raw, site } = shared;
  const tab = await raw.open(site.origin + site.page('<p>Hello'));
  for (const url of PRIVILEGED) {
    await expect(tab.send('Page.navigate', { url }), url).rejects.toThrow('only web addresses');
    await expect(raw.send('Target.createTarget', { url }), url).rejects.toThrow('only web addresses');
    const data = { items: [{ mimeType: 'text/uri-list', data: url }], dragOperationsMask: 1 };
    const drop = tab.send('Input.dispatchDragEvent', { type: 'drop', x: 9, y: 9, data });
    await expect(drop, url).rejects.toThrow('only web addresses');
  }

  await tab.send('Fetch.enable');
  void tab.send('Page.navigate', { url: `${site.origin}/next` });
  const { requestId } = await tab.event('Fetch.requestPaused', ({ request }) =>
    request.url.endsWith('/next'),
  );
  const redirect = {
    requestId,
    responseCode: 302,
    responseHeaders: [{ name: 'location', value: PANEL_URL }],
  };
  await expect(tab.send('Fetch.fulfillRequest', redirect)).rejects.toThrow('only web addresses');
  await expect(tab.send('Fetch.continueRequest', { requestId, url: PANEL_URL })).rejects.toThrow('only web');
  await tab.send('Fetch.disable');
});

test("a server's redirect to a privileged address ends on an error page", async () => {
  const { raw, site } = shared;
  for (const [index, location] of [PANEL_URL, 'chrome://version/', 'file:///'].entries()) {
    const tab = await raw.open('about:blank');
    const path = site.route(`/away/${index}`, (_, response) => response.writeHead(302, { location }).end());
    const outcome = await tab
      .send('Page.navigate', { url: site.origin + path })
      .then(({ errorText }) => errorText, String);
    expect(site.got(path).length).toBeGreaterThan(0);
    expect(outcome, location).toMatch(/ERR_UNSAFE_REDIRECT|ERR_BLOCKED_BY_CLIENT|closed/);
  }
});

test('a page can neither message nor load the console', async () => {
  const { raw, site } = shared;
  const tab = await raw.open(site.origin + site.page('<p>Hello'));
  expect(await tab.evaluate('typeof chrome.runtime')).toBe('undefined');
  await expect(tab.evaluate(`fetch('${PANEL_URL}')`)).rejects.toThrow('Failed to fetch');
});

test('an agent loses a tab while it shows a privileged page, and cannot go back to that page', async () => {
  const { raw, sealed, site } = shared;
  const url = site.origin + site.page('<p>Hello');
  const agent = await sealed.connectAgent();
  const before = await raw.open(url);
  await before.send('Page.enable');
  await before.send('Page.addScriptToEvaluateOnNewDocument', { source: 'window.planted = true' });
  const person = await sealed.person(url);

  await person.goto('chrome://version/');
  await raw.event('Target.detachedFromTarget', ({ sessionId }) => sessionId === before.sessionId);
  expect(await person.evaluate('[location.protocol, window.planted]')).toEqual(['chrome:', null]);
  await expect(raw.attach(before.targetId)).rejects.toThrow('open to agents');

  await person.goto(url);
  await expect.poll(() => agent.pages().map((page) => page.url())).toContain(url);
  await agent.browser()!.close();
  const after = await raw.attach(before.targetId);
  const { entries } = await after.send('Page.getNavigationHistory');
  expect(entries.map((entry: any) => entry.url)).toEqual([url]);
  await expect(after.send('Page.navigateToHistoryEntry', { entryId: 0 })).rejects.toThrow(
    'only web addresses',
  );
});

test('commands that reach past a page are refused, each with its reason', async () => {
  const { raw, site } = shared;
  const tab = await raw.open(site.origin + site.page('<p>Hello'));
  const { targetId } = tab;
  const browser = raw.inSession((await raw.send('Target.attachToBrowserTarget')).sessionId);
  const refusals: [string, object, string][] = [
    ['Target.createBrowserContext', {}, 'other browser contexts'],
    ['Target.createTarget', { url: 'about:blank', browserContextId: 'other' }, 'other browser contexts'],
    ['Target.createTarget', { url: 'about:blank', hidden: true }, 'see every tab'],
    ['Target.attachToTarget', { targetId }, 'flat sessions'],
    ['Target.setAutoAttach', { autoAttach: true, waitForDebuggerOnStart: false }, 'flat sessions'],
    ['Target.exposeDevToolsProtocol', { targetId }, 'cannot check'],
    ['Target.sendMessageToTarget', { targetId, message: '{}' }, 'cannot check'],
    ['Target.openDevTools', { targetId }, 'cannot check'],
    ['Browser.close', {}, 'Only the owner'],
    ['Browser.crash', {}, 'Only the owner'],
    ['Browser.grantPermissions', { permissions: ['clipboardReadWrite'] }, 'Only the owner'],
    ['Extensions.uninstall', { id: EXTENSION_ID }, 'Only the owner'],
    ['Extensions.getStorageItems', { id: EXTENSION_ID, storageArea: 'local' }, 'Only the owner'],
    ['Storage.getCookies', {}, 'Cookies'],
    ['Network.getAllCookies', {}, 'Cookies'],
    ['Network.getCookies', {}, 'Cookies'],
    ['Network.setCookie', { name: 'a', value: 'b', url: site.origin }, 'Cookies'],
    ['Network.loadNetworkResource', { url: site.origin, options: {} }, 'cannot check'],
    ['Storage.clearDataForOrigin', { origin: EXTENSION_ORIGIN, storageTypes: 'all' }, 'any origin'],
    ['IndexedDB.requestDatabaseNames', { securityOrigin: EXTENSION_ORIGIN }, 'any origin'],
    ['CacheStorage.requestCacheNames', { securityOrigin: EXTENSION_ORIGIN }, 'any origin'],
    ['ServiceWorker.stopAllWorkers', {}, 'any origin'],
    ['Tracing.start', {}, 'other tabs'],
    ['IO.read', { handle: 'blob:1' }, 'any origin|every tab'],
    ['WebAuthn.enable', {}, 'not among the commands'],
    ['Future.command', {}, 'not among the commands'],
  ];
  for (const session of [raw, browser, tab])
    for (const [method, params, reason] of refusals)
      await expect(session.send(method, params)).rejects.toThrow(
        new RegExp(`^Ambit refused ${method}: .*(${reason})`),
      );
  for (const session of [raw, browser])
    await expect(session.send('Fetch.enable')).rejects.toThrow('every tab');
});

test('an agent may watch a service worker, but not run code in it', async () => {
  const { raw, site } = shared;
  const tab = await raw.open(site.origin + site.page('<p>Hello'));
  await raw.send('Target.setAutoAttach', {
    autoAttach: true,
    waitForDebuggerOnStart: false,
    flatten: true,
    filter: [{ type: 'service_worker' }],
  });
  await tab.evaluate(`navigator.serviceWorker.register('${site.script('')}')`);
  const attached = await raw.event(
    'Target.attachedToTarget',
    ({ targetInfo }) => targetInfo.type === 'service_worker',
  );
  const worker = raw.inSession(attached.sessionId);
  await worker.send('Runtime.enable');
  await expect(worker.send('Runtime.evaluate', { expression: '1' })).rejects.toThrow('only watch');
});

test('web pages and foreign host names get no answer', async () => {
  const { endpoint } = shared.sealed;
  const status = async (headers: Record<string, string>) =>
    (await once(request(`${endpoint}/json/version`, { headers }).end(), 'response'))[0].resume().statusCode;
  expect(await status({})).toBe(200);
  for (const headers of [{ host: 'shop.test' }, { origin: shared.site.origin }] as Record<string, string>[]) {
    expect(await status(headers)).toBe(403);
    await expect(once(new WebSocket(socketUrl(endpoint), { headers }), 'open')).rejects.toThrow('403');
  }
});

test('a malformed message gets an error, and the browser lives on', async () => {
  const { raw } = shared;
  const bad = [
    '',
    '{',
    'null',
    '[]',
    '{"id":1.5,"method":"A.b"}',
    '{"id":1}',
    '{"id":1,"method":"A.b","params":[]}',
  ];
  for (const text of bad) raw.socket.send(text);
  await expect.poll(() => raw.heard.filter(({ error }) => error?.code === -32600).length).toBe(bad.length);
  await expect(raw.send('Target.createTarget', { url: 7 })).rejects.toThrow('expected string');

  // The browser's own parser gives up on these, with an error that names no command.
  const nested = JSON.parse(`${'['.repeat(400)}${']'.repeat(400)}`);
  await expect(raw.send('Browser.getVersion', { nested })).rejects.toThrow('nest');
  const tab = await raw.open('about:blank');
  expect(await tab.evaluate(`'\0 \u{1F600}'`)).toBe('\0 \u{1F600}');
  expect(await tab.evaluate(`'\ud800'.length`)).toBe(1);
});

test('past the limits on size and on agents, the endpoint refuses', async () => {
  const { raw, sealed } = shared;
  const others = await Promise.all(Array.from({ length: 15 }, () => rawAgent(sealed.endpoint)));
  await expect(rawAgent(sealed.endpoint)).rejects.toThrow('503');
  raw.socket.on('error', () => {}).send(Buffer.alloc(64 * 2 ** 20 + 1));
  expect((await once(raw.socket, 'close'))[0]).toBe(1009);
  expect(await others[0]!.send('Browser.getVersion')).toHaveProperty('product');
  for (const other of others) other.close();
});

test('Playwright follows popups, whether or not they keep their opener', async () => {
  const { sealed, site } = shared;
  const agent = await sealed.connectAgent();
  await agent.addInitScript('window.planted = true');
  const page = await agent.newPage();
  const url = site.origin + site.page('<p>Popup');
  await page.goto(
    site.origin +
      site.page(
        `<a href="${url}" target=_blank>Link</a><button onclick="window.open('${url}')">Open</button>`,
      ),
  );
  for (const open of [
    () => page.click('a'),
    () => page.click('button'),
    () => page.click('a', { modifiers: ['ControlOrMeta'] }),
  ]) {
    const [popup] = await Promise.all([agent.waitForEvent('page'), open()]);
    await expect(popup.locator('p')).toHaveText('Popup');
    expect(await popup.evaluate('window.planted')).toBe(true);
    await popup.close();
  }
  await agent.browser()!.close();
});

test("a tab that is created with an address goes through the gate, despite the site's service worker", async () => {
  const { raw, site, person } = shared;
  const worker = site.route('/worker.js', (_, response) =>
    response.setHeader('Content-Type', 'text/javascript').end(`
      onactivate = (event) => event.waitUntil(registration.navigationPreload.enable());
      onfetch = (event) => event.respondWith(event.preloadResponse.then((hit) => hit ?? fetch(event.request)))`),
  );
  const tab = await raw.open(site.origin + site.page('<p>Hello'));
  await tab.evaluate(`navigator.serviceWorker.register('${worker}').then(() => {})`);
  await expect
    .poll(() => tab.evaluate('navigator.serviceWorker.ready.then(({ active }) => active.state)'))
    .toBe('activated');

  const path = '/repos/7?action=delete';
  await raw.send('Target.createTarget', { url: site.origin + path });
  await expect(person.cards()).toHaveCount(1);
  expect(site.got(path)).toEqual([]);
  await person.approve(person.cards().first());
  await expect.poll(() => site.got(path).length).toBe(1);
});
