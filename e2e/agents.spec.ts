import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { EXTENSION_ID, PANEL_URL } from '@/lib/messages/extension-id';
import { devtoolsMcp, playwrightMcp, type Mcp } from './support/mcp';
import { expect, test } from './support/sealed';
import { shareBrowser } from './support/shared-browser';

const shared = shareBrowser();
let playwright: Mcp;
let devtools: Mcp;

// Both stay connected throughout, so every test also runs beside another agent.
test.beforeAll(async () => {
  playwright = await playwrightMcp(shared.sealed.endpoint);
  devtools = await devtoolsMcp(shared.sealed.endpoint);
});
test.afterAll(() => Promise.all([playwright.close(), devtools.close()]));

const WORKBENCH = `<input aria-label=Name><input type=file aria-label=File>
  <button onclick="console.log('clicked'); fetch('/api/items')">Load</button>
  <button onclick="document.title = confirm('Sure?')">Ask</button>`;
const READ = `async () => [document.querySelector('input').value, await document.querySelector('[type=file]').files[0].text(), document.title].join('|')`;

function fileFor({ folder }: Mcp) {
  writeFileSync(join(folder, 'own.txt'), 'mine');
  return join(folder, 'own.txt');
}

const pageIdIn = (list: string, url: string) =>
  Number.parseInt(list.split('\n').find((line) => /^\d+:/.test(line) && line.includes(url))!);
const devtoolsOpens = async (url: string, server = devtools) =>
  pageIdIn(await server.call('new_page', { url }), url);

test("Playwright MCP's ordinary tools work", async () => {
  const { site } = shared;
  const { call } = playwright;
  await call('browser_tabs', { action: 'new' });
  await call('browser_navigate', { url: site.origin + site.page('<p>First') });
  await call('browser_navigate', { url: site.origin + site.page(WORKBENCH) });
  const snapshot = await call('browser_snapshot');
  const target = (name: string) => new RegExp(`"${name}".*?\\[ref=(\\w+)`).exec(snapshot)![1];

  await call('browser_type', { target: target('Name'), text: 'Alice' });
  await call('browser_press_key', { key: '!' });
  await call('browser_click', { target: target('Load') });
  await call('browser_click', { target: target('File') });
  await call('browser_file_upload', { paths: [fileFor(playwright)] });
  await call('browser_click', { target: target('Ask') });
  await call('browser_handle_dialog', { accept: true });
  expect(await call('browser_evaluate', { function: READ })).toContain('Alice!|mine|true');
  expect(await call('browser_console_messages', { level: 'info' })).toContain('clicked');
  expect(await call('browser_take_screenshot', { scale: 'css' })).toContain('[image]');
  await call('browser_resize', { width: 700, height: 500 });

  const index = Number(
    /(\d+)\. \[GET\] \S+\/api\/items/.exec(await call('browser_network_requests', { static: false }))![1],
  );
  const details = await call('browser_network_request', { index });
  expect(site.got('/api/items')[0]!.headers.cookie).toContain('s3ss10n');
  expect(details).toMatch(/user-agent/i);
  expect(details).not.toContain('s3ss10n');

  await call('browser_navigate_back');
  expect(await call('browser_snapshot')).toContain('First');
  expect(await call('browser_tabs', { action: 'close' })).not.toContain(site.origin);
});

test("Chrome DevTools MCP's ordinary tools work", async () => {
  const { site } = shared;
  const pageId = await devtoolsOpens(site.origin + site.page('<p>First'));
  const call = (name: string, input = {}) => devtools.call(name, { pageId, ...input });
  await call('navigate_page', { type: 'url', url: site.origin + site.page(WORKBENCH) });
  const snapshot = await call('take_snapshot');
  const uid = (name: string) => new RegExp(`uid=(\\S+) \\w+ "${name}"`).exec(snapshot)![1];

  await call('fill', { uid: uid('Name'), value: 'Alice' });
  await call('press_key', { key: '!' });
  await call('click', { uid: uid('Load') });
  await call('upload_file', { uid: uid('File'), filePaths: [fileFor(devtools)] });
  await devtools.attempt('click', { pageId, uid: uid('Ask') });
  await call('handle_dialog', { action: 'accept' });
  expect(await call('evaluate_script', { function: READ })).toContain('Alice!|mine|true');
  expect(await call('list_console_messages')).toContain('clicked');
  expect(await call('take_screenshot')).toContain('[image]');
  await call('emulate', { colorScheme: 'dark', viewport: '700x500', networkConditions: 'Fast 4G' });

  const reqid = Number(/reqid=(\d+) GET \S+\/api\/items/.exec(await call('list_network_requests'))![1]);
  const details = await call('get_network_request', { reqid });
  expect(site.got('/api/items')[0]!.headers.cookie).toContain('s3ss10n');
  expect(details).toMatch(/user-agent/i);
  expect(details).not.toContain('s3ss10n');

  await call('navigate_page', { type: 'back' });
  expect(await call('take_snapshot')).toContain('First');
  expect(await call('close_page')).not.toContain(site.origin);
});

test('neither can list or open the console, open a context without the gate, or read cookies', async () => {
  const { site } = shared;
  const url = site.origin + site.page('<p>Hello');
  const pageId = await devtoolsOpens(url);
  await playwright.call('browser_tabs', { action: 'new' });
  for (const list of [
    await devtools.call('list_pages'),
    await playwright.call('browser_tabs', { action: 'list' }),
  ]) {
    expect(list).toContain(url);
    expect(list).not.toContain(EXTENSION_ID);
  }

  const said = async (server: Mcp, name: string, input: Record<string, unknown>) =>
    (await server.attempt(name, input)).text;
  const code = (body: string) =>
    said(playwright, 'browser_run_code_unsafe', { code: `async (page) => ${body}` });
  expect(await said(playwright, 'browser_navigate', { url: PANEL_URL })).toContain('only web addresses');
  expect(await said(devtools, 'navigate_page', { pageId, type: 'url', url: PANEL_URL })).toMatch(
    /only web addresses|not allowed/,
  );
  expect(await said(devtools, 'new_page', { url, isolatedContext: 'other' })).toContain(
    'other browser contexts',
  );
  expect(await code('page.context().browser().newContext()')).toContain('other browser contexts');
  expect(await code('page.context().cookies()')).toContain("the owner's sign-ins");
});

test('while the person drives a tab, both are told so there and work on in others', async () => {
  const { sealed, site, person } = shared;
  const url = site.origin + site.page('<input aria-label=Name>');
  const other = site.origin + site.page('<p>Elsewhere');
  await playwright.call('browser_tabs', { action: 'new', url });
  const pageId = pageIdIn(await devtools.call('list_pages'), url);
  const owner = await sealed.person(url);
  await owner.activate();
  await person.setDriving(true);
  await owner.fill('input', 'hunter2');

  const read = { function: `() => document.querySelector('input').value` };
  for (const { text } of [
    await playwright.attempt('browser_evaluate', read),
    await playwright.attempt('browser_snapshot'),
    await playwright.attempt('browser_navigate', { url: other }),
    await devtools.attempt('evaluate_script', { pageId, ...read }),
    await devtools.attempt('take_snapshot', { pageId }),
  ]) {
    expect(text).toContain('The owner is driving');
    expect(text).not.toContain('hunter2');
  }

  const [newPlaywright, newDevtools] = [
    await playwrightMcp(sealed.endpoint),
    await devtoolsMcp(sealed.endpoint),
  ];
  for (const server of [playwright, newPlaywright]) {
    await server.call('browser_tabs', { action: 'new', url: other });
    expect(await server.call('browser_snapshot')).toContain('Elsewhere');
  }
  for (const server of [devtools, newDevtools])
    expect(await server.call('take_snapshot', { pageId: await devtoolsOpens(other, server) })).toContain(
      'Elsewhere',
    );

  await person.setDriving(false);
  for (const server of [playwright, newPlaywright])
    await expect(async () => {
      const tabs = (await server.call('browser_tabs', { action: 'list' })).split('\n');
      const index = Number(/\d+/.exec(tabs.find((line) => line.includes(url))!)![0]);
      await server.call('browser_tabs', { action: 'select', index });
      expect(await server.call('browser_evaluate', read)).toContain('hunter2');
    }).toPass({ timeout: 30_000 });
  for (const server of [devtools, newDevtools])
    await expect(async () => {
      const again = pageIdIn(await server.call('list_pages'), url);
      expect(await server.call('evaluate_script', { pageId: again, ...read })).toContain('hunter2');
    }).toPass({ timeout: 30_000 });
  await Promise.all([newPlaywright.close(), newDevtools.close()]);
});

test('both find their tabs again after reconnecting', async () => {
  const { sealed, site } = shared;
  const url = site.origin + site.page('<p>Still here');
  await playwright.call('browser_tabs', { action: 'new', url });
  await Promise.all([playwright.close(), devtools.close()]);
  playwright = await playwrightMcp(sealed.endpoint);
  devtools = await devtoolsMcp(sealed.endpoint);
  expect(await playwright.call('browser_tabs', { action: 'list' })).toContain(url);
  const pageId = pageIdIn(await devtools.call('list_pages'), url);
  expect(await devtools.call('take_snapshot', { pageId })).toContain('Still here');
});
