import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { launch } from '@/lib/cli/launch';
import { TEST_FLAGS } from './support/browser';
import { endpointOf } from './support/command';
import { expect, isRunning, runAmbit, spawnSealed, startSealed, tempFolder, test } from './support/sealed';
import { startSite } from './support/site';

test('each window has a side panel that the person can reach and the agent cannot', async ({
  sealed,
  agent,
  panel,
}) => {
  const page = await agent.newPage();
  await page.goto('data:text/html,<input>');
  await (await sealed.person(/^data:/)).fill('input', 'typed');
  await expect(page.locator('input')).toHaveValue('typed');
  const second = await sealed.openWindow();
  for (const each of [panel, second])
    expect(await each.evaluate(() => (globalThis as any).chrome.runtime.getManifest().name)).toBe('Ambit');
  await expect
    .poll(() =>
      agent
        .pages()
        .map((each) => each.url())
        .sort(),
    )
    .toEqual(['about:blank', 'about:blank', 'data:text/html,<input>']);
});

test('the browser stays up with a blank tab when an agent closes the last one', async ({ agent }) => {
  const [only] = agent.pages();
  await only!.goto('data:text/html,Last');
  await only!.close();
  await expect.poll(() => agent.pages().map((page) => page.url())).toEqual(['about:blank']);
  expect(await agent.pages()[0]!.evaluate('1 + 1')).toBe(2);
});

test('bad options get exit code 2 and a message that names the cause', async () => {
  const site = await startSite();
  const file = join(tempFolder(), 'file');
  writeFileSync(file, '');
  const cases: [string[], string, NodeJS.ProcessEnv?][] = [
    [['--port', 'abc'], 'A port is a whole number'],
    [['--port', '65536'], 'A port is a whole number'],
    [['--port', String(site.port)], `Port ${site.port} is in use`],
    [['--browser', `${file}.missing`], '--browser: there is no browser at'],
    [[], 'AMBIT_BROWSER: there is no browser at', { AMBIT_BROWSER: `${file}.missing` }],
    [['--browser', process.execPath], 'not the program of a Chromium-family browser'],
    [['--profile', file], 'cannot be used as a folder'],
    [['--profile', ''], 'needs the path of a folder'],
    [['--', '--user-data-dir=x'], 'Use --profile'],
    [['--nonsense'], 'unknown option'],
  ];
  for (const [args, message, env] of cases) {
    const { exited } = runAmbit(
      ['launch', '--headless', '--port', '0', '--profile', tempFolder(), ...args],
      env,
    );
    expect(await exited).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(message) });
  }
  await site.close();
});

test('a missing build is named', async () => {
  const options = { port: 0, profile: tempFolder(), headless: true, flags: [], extensionDir: tempFolder() };
  await expect(launch(options)).rejects.toThrow('npm run build');
});

test('with no display it runs headless, says so, and prints the set-ups', async () => {
  test.skip(process.platform !== 'linux', 'Other systems always have a display.');
  const args = ['launch', '--port', '0', '--profile', tempFolder(), '--', ...TEST_FLAGS];
  const run = runAmbit(args, { DISPLAY: '', WAYLAND_DISPLAY: '' });
  const endpoint = await endpointOf(run);
  expect((await fetch(`${endpoint}/json/version`)).status).toBe(200);
  run.child.kill('SIGINT');
  const { code, stdout, stderr } = await run.exited;
  expect(code).toBe(0);
  expect(stderr).toContain('npm run demo');
  for (const setUp of ['--cdp-endpoint ', '--browserUrl ', "connectOverCDP('"])
    expect(stdout).toContain(setUp + endpoint);
});

test('a profile in use is refused, and an orderly stop keeps its sign-ins', async () => {
  const site = await startSite();
  site.route('/in', (_, response) =>
    response.setHeader('Set-Cookie', 'kept=yes; Max-Age=600; HttpOnly').end('In'),
  );
  const first = await spawnSealed();
  expect(first.output.stderr).toContain('Warning: through --remote-debugging-port');
  await expect((await first.openPanel()).getByRole('contentinfo')).toContainText(
    'may be able to reach Ambit',
  );
  await first.personOpens(`${site.origin}/in`);
  const second = await runAmbit(['launch', '--headless', '--port', '0', '--profile', first.profile]).exited;
  expect(second).toMatchObject({ code: 2, stderr: expect.stringContaining('in use by another browser') });

  first.child.kill('SIGTERM');
  expect((await first.exited).code).toBe(0);
  expect(isRunning(first.pid)).toBe(false);
  const again = await startSealed({ profile: first.profile });
  await again.personOpens(`${site.origin}/later`);
  expect(site.got('/later')[0]!.headers.cookie).toBe('kept=yes');
  await again.close();
  await site.close();
});

for (const signal of ['SIGHUP', 'SIGKILL'] as const)
  test(`${signal} stops the browser, a busy page sends nothing meanwhile, and the profile opens again`, async () => {
    const site = await startSite();
    const sealed = await spawnSealed();
    const page = site.page(`<script>
      const send = () => fetch('/api/repos/7', { method: 'DELETE', keepalive: true }).then(({ status }) => (window.last = status));
      setInterval(send, 20);
      addEventListener('pagehide', send)</script>`);
    // With no panel open, a headless browser denies at once.
    await (await sealed.personOpens(site.origin + page)).until('window.last === 403');
    sealed.child.kill(signal);
    await sealed.exited;
    await expect.poll(() => isRunning(sealed.pid)).toBe(false);

    await (await startSealed({ profile: sealed.profile })).close();
    expect(site.got('/api/repos/7')).toEqual([]);
    await site.close();
  });
