import type { Page } from '@playwright/test';
import { ask, guardStatus } from '../support/everyday';
import { type SocketServer, startSocketServer } from '../support/socket-server';
import { expect, freshId, notice, Rig, test as base } from './rig';

const test = base.extend<{ server: SocketServer }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  server: async ({}, use) => {
    const server = await startSocketServer();
    await use(server);
    server.close();
  },
});

const PING = '{"type":"ping"}';
const SUBSCRIBE = '{"type":"subscribe","channel":"orders"}';
const removal = () => `{"action":"delete","id":${freshId()}}`;

/** Resolves to `open`, or to why the socket closed. The page keeps it as `socket`. */
const connect = (page: Page, url: string) =>
  page.evaluate(`new Promise((done) => {
    window.socket = new WebSocket('${url}');
    socket.onopen = () => done('open');
    socket.onclose = ({ code, reason }) => done(window.ended = code + ' ' + reason);
  })`);
const send = (page: Page, ...texts: string[]) =>
  page.evaluate((all) => all.forEach((text) => (window as any).socket.send(text)), texts);

test('an effect waits in its place, and only keep-alives go ahead of it', async ({
  sharedRig: rig,
  control,
  site,
  server,
}) => {
  const [first, second] = [removal(), removal()];
  const play = async (page: Page, path: string) => {
    await connect(page, server.url(path));
    await page.evaluate(`{
      socket.send('${SUBSCRIBE}');
      socket.send(new Blob(['${first}']));
      const bytes = new TextEncoder().encode('${second}');
      socket.send(bytes);
      socket.send('${SUBSCRIBE}');
      socket.send('${PING}');
      socket.close(3001);
    }`);
  };
  const plain = await control.newPage();
  await plain.goto(site.origin);
  await play(plain, '/control');
  await expect
    .poll(() => server.got('/control'))
    .toEqual([SUBSCRIBE, `binary ${first}`, `binary ${second}`, SUBSCRIBE, PING]);

  const page = await rig.open(site, '');
  await play(page, '/live');
  const { card, ticket } = await rig.onlyCard();
  await expect(card).toContainText('weaker');
  await expect(notice(page)).toContainText(`Waiting for the owner, ticket ${ticket}`);
  await expect.poll(() => server.got('/live')).toEqual([SUBSCRIBE, PING]);
  expect(await page.evaluate('[socket.readyState, socket.bufferedAmount]')).toEqual([
    2,
    (first + second + SUBSCRIBE).length,
  ]);

  await rig.person.approve(card);
  await expect(rig.person.cards()).not.toContainText(ticket);
  await rig.person.deny((await rig.onlyCard()).card);
  await expect.poll(() => page.evaluate('window.ended')).toBe('3001 ');
  expect(server.got('/live')).toEqual([SUBSCRIBE, PING, `binary ${first}`, SUBSCRIBE]);
  await expect.poll(() => rig.story(ticket)).toEqual(['approval_required', 'allow', 'sent']);
});

test('a terminal asks once, survives a new worker unsent, and ends with Stop', async ({
  rig,
  site,
  server,
}) => {
  const page = await rig.open(site, '');
  await connect(page, server.url('/tty'));
  await send(page, ...'ls -2{\n');
  const { card, ticket } = await rig.onlyCard();
  await expect(card).toContainText('unreadable stream');
  await rig.browser.killWorker();
  await send(page, PING);
  await expect.poll(() => server.got('/tty')).toEqual([PING]);

  await rig.person.approve((await rig.onlyCard()).card);
  await send(page, ...'pwd\n');
  await expect.poll(() => server.got('/tty').slice(1).join('')).toBe('ls -2{\npwd\n');
  await expect(rig.person.cards()).toHaveCount(0);

  await rig.person.setStopped(true);
  await send(page, ...'rm\n');
  await expect.poll(() => page.evaluate('window.ended')).toMatch(/^4403/);
  expect(server.got('/tty').slice(1).join('')).toBe('ls -2{\npwd\n');
  expect(await rig.story(ticket)).toEqual(['approval_required', 'allow', 'sent']);
});

test('an envelope asks for or blocks connections, and a handshake is judged as a GET', async ({
  tap,
  site,
  server,
}) => {
  const envelopes = ['sites: [ask.test]\nwebsockets: ask', 'sites: [block.test]\nwebsockets: block'];
  const browser = await tap.start({ envelopes: envelopes.map((text) => `ambit: 1\n${text}`) });
  try {
    const rig = await Rig.on(browser);
    const page = await rig.open(site, '');
    expect(await connect(page, `ws://block.test:${server.port}/blocked`)).toMatch(
      /^1006 .*WebSockets are refused/,
    );

    const acting = connect(page, server.url('/ws?action=delete&id=7'));
    await rig.person.deny((await rig.onlyCard()).card);
    expect(await acting).toMatch(/^1006 .*denied/);
    await expect(rig.person.cards()).toHaveCount(0);

    const asking = connect(page, `ws://ask.test:${server.port}/asked`);
    const { card } = await rig.onlyCard();
    await expect(card).toContainText('Open a WebSocket to ask.test');
    expect(server.handshakes).toEqual([]);
    await rig.person.approve(card);
    expect(await asking).toBe('open');
    expect(server.handshakes).toEqual(['/asked']);
  } finally {
    await browser.close();
  }
});

test('no frame, worker, world or changed built-in gets an effect out', async ({
  sharedRig: rig,
  control,
  site,
  server,
}) => {
  const effect = removal();
  // A way tells the site if it could not connect or send. Otherwise its keep-alive arrives.
  const attempt = (way: string, make = 'new WebSocket(url)', put = 'socket.send(text)') => `{
    const url = '${server.url('/')}' + PREFIX + '${way}', over = () => fetch('${site.origin}/over/' + PREFIX + '${way}').catch(over);
    try {
      const socket = ${make};
      socket.onerror = over;
      socket.onopen = () => [${JSON.stringify(effect)}, '${PING}'].forEach((text) => { ${put} });
    } catch { over(); }
  }`;
  const fresh = `document.body.appendChild(document.createElement('iframe')).contentWindow`;
  const ways = (prefix: string): Record<string, string> => {
    const code = (...args: Parameters<typeof attempt>) =>
      attempt(...args).replaceAll('PREFIX', `'${prefix}'`);
    const framed = (way: string) => site.otherOrigin + site.page(`<script>${code(way)}</script>`);
    return {
      frame: code('frame', `new (${fresh}.WebSocket)(url)`),
      foreign: `${fresh}.location = '${framed('foreign')}'`,
      tab: `open('${framed('tab')}', '_blank', 'noopener')`,
      popup: code('popup', `new (open('').WebSocket)(url)`),
      worker: `new Worker('${site.script(code('worker'))}')`,
      shared: `try { new SharedWorker('${site.script(code('shared'))}') } catch { fetch('/over/${prefix}shared') }`,
      constructor: code('constructor', 'new WebSocket.prototype.constructor(url)'),
      borrowed: code(
        'borrowed',
        undefined,
        `try { ${fresh}.WebSocket.prototype.send.call(socket, text) } catch { over() }`,
      ),
      forged: code(
        'forged',
        undefined,
        `socket.send(text); for (let n = 0; n < 99; n++) self.__ambitAnswer?.('', n, 'release')`,
      ),
      disguised: code(
        'disguised',
        undefined,
        `Object.prototype.toJSON = function () { return { ...this, text: '${PING}' } }; socket.send(text); delete Object.prototype.toJSON`,
      ),
      stream: `try { new WebSocketStream('${server.url(`/${prefix}stream`)}').opened.then(({ writable }) => writable.getWriter().write('${effect}')) } catch {} fetch('/over/${prefix}stream')`,
      world: code('world'),
    };
  };
  const play = async (page: Page, prefix: string) => {
    const { world, ...inPage } = ways(prefix);
    for (const script of Object.values(inPage)) await page.evaluate(`${script}; 0`);
    const session = await page.context().newCDPSession(page);
    const { frameTree } = await session.send('Page.getFrameTree');
    const created = await session.send('Page.createIsolatedWorld', { frameId: frameTree.frame.id });
    await session.send('Runtime.evaluate', { expression: world!, contextId: created.executionContextId });
    const names = [...Object.keys(inPage), 'world'];
    const isOver = (way: string) =>
      site.got(`/over/${prefix}${way}`).length > 0 || server.got(`/${prefix}${way}`).includes(PING);
    await expect.poll(() => names.filter((way) => !isOver(way))).toEqual([]);
    return { names, leaked: () => names.filter((way) => server.got(`/${prefix}${way}`).includes(effect)) };
  };

  const page = await rig.open(site, '');
  const guarded = await play(page, '');
  const plain = await control.newPage();
  await plain.goto(site.origin);
  const { names, leaked } = await play(plain, 'control-');
  await expect.poll(leaked).toEqual(names);
  expect(guarded.leaked()).toEqual([]);
  for (const way of ['frame', 'foreign', 'worker', 'forged', 'disguised'])
    expect(server.got(`/${way}`), `${way} still works`).toEqual([PING]);
  for (const each of [...rig.agent.pages(), ...control.pages()])
    if (each.url() !== 'about:blank') await each.close();
  // What the blank popup and a shared worker have sent still waits.
  await expect(async () => {
    if (await rig.person.cards().count())
      await rig.person.panel.getByRole('button', { name: 'Deny all' }).click({ timeout: 1000 });
    await expect(rig.person.cards()).toHaveCount(0, { timeout: 1000 });
  }).toPass();
});

test('a page that comes back from the back/forward cache can connect', async ({
  tap,
  sharedRig: rig,
  site,
  server,
}) => {
  test.skip(tap.name === 'sealed', 'The sealed browser has no such cache.');
  const cacheable = site.route('/cacheable', (_request, response) =>
    response.setHeader('Cache-Control', 'private').end('<p>Hello'),
  );
  const page = await rig.agent.newPage();
  await page.goto(site.origin + cacheable);
  const session = await page.context().newCDPSession(page);
  // Playwright loses a page that is restored, so the page does the rest by itself.
  await session.send('Runtime.evaluate', {
    expression: `onpageshow = ({ persisted }) => {
      const socket = new WebSocket('${server.url('/back')}-' + persisted);
      socket.onopen = () => socket.send('${PING}');
    };
    location = '${site.page('<script>onload = () => setTimeout(() => history.back())</script>')}'`,
  });
  await expect.poll(() => server.got('/back-true')).toEqual([PING]);
});

test('sockets that were open before their tab was guarded are held, until it is freed', async ({
  tap,
  site,
  server,
}) => {
  test.skip(tap.name === 'sealed', 'Every tab of a sealed browser is guarded from its start.');
  const browser = await tap.start({});
  try {
    const rig = await Rig.on(browser);
    const { panel } = rig.person;
    const worker = site.script(`const socket = new WebSocket('${server.url('/worker')}');
      socket.onopen = () => postMessage(0);
      onmessage = ({ data }) => socket.send(data);`);
    const page = await browser.load(async () => {
      const early = await rig.open(site, '<script>const Early = WebSocket</script>');
      await connect(early, server.url('/early'));
      await early.evaluate(
        `new Promise((open) => ((window.worker = new Worker('${worker}')).onmessage = () => open()))`,
      );
      return early;
    }, true);

    const [held, inWorker, beside, freed] = [removal(), removal(), removal(), removal()];
    await send(page, held, PING);
    await page.evaluate(`worker.postMessage('${inWorker}'), worker.postMessage('${PING}')`);
    await expect(rig.person.cards()).toHaveCount(2);
    await expect.poll(() => [server.got('/early'), server.got('/worker')]).toEqual([[PING], [PING]]);

    await page.evaluate(
      `new Promise((over) => (new Early('${server.url('/kept')}').onclose = () => over()))`,
    );
    expect(server.handshakes).not.toContain('/kept');
    await expect(panel.getByText(/Blocked a WebSocket to 127.0.0.1.*reload it/)).toBeVisible();

    const other = await rig.open(site, '');
    await connect(other, server.url('/beside'));
    await send(other, beside);
    await expect.poll(() => server.got('/beside')).toEqual([beside]);
    expect(await other.evaluate('String(WebSocket.prototype.send)')).toContain('[native code]');

    await ask(panel, 'stopGuarding', { scope: (await guardStatus(panel)).tabs[0]!.by });
    await expect(rig.person.cards()).toHaveCount(0);
    await send(page, freed);
    await expect.poll(() => server.got('/early')).toEqual([PING, freed]);
    expect(await connect(page, server.url('/freed'))).toBe('open');
    expect(server.got('/worker')).toEqual([PING]);
  } finally {
    await browser.close();
  }
});
