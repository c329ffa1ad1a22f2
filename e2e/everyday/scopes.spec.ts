import { button, form, link, post } from '../gate/channels';
import { deletion, expect, message, test } from './own-browser';

test('the first run explains the debugger bar, and a chosen site is guarded from its first request', async ({
  own,
  site,
}) => {
  const { panel, banner } = own;
  const shop = `http://shop.test:${site.port}`;
  const tab = await own.open(shop + site.page(''));
  await expect(panel.getByRole('region', { name: 'The debugger bar' })).toContainText('If you cancel it');
  await expect(banner).toContainText('This tab is not guarded');
  await panel.getByRole('switch', { name: 'This site' }).click();
  await panel.getByRole('button', { name: 'Done' }).click();
  await expect(panel.getByText('Nothing is waiting')).toBeVisible();
  await expect(banner).toContainText('This tab is guarded');
  await tab.close();

  const [typed, posted, elsewhere] = [deletion(), message(), deletion()];
  await own.visit(`http://admin.shop.test:${site.port}${typed}`);
  await own.approveOnly(site, typed);

  await (await own.open(site.origin + site.page(form(shop + posted)))).click();
  await own.approveOnly(site, posted);
  expect(site.got(posted)[0]!.body.toString()).toContain('bob%40example.org');

  await own.open(site.origin + elsewhere);
  expect(site.got(elsewhere), 'control').toHaveLength(1);
});

test('a guarded tab and those it opens ask, while another on the same site is untouched and unrecorded', async ({
  own,
  site,
}) => {
  const [guarded, opened, free, freeForm, freeLink] = [
    message(),
    message(),
    message(),
    message(),
    deletion(),
  ];
  const tab = await own.open(site.origin + site.page(button(post(guarded))));
  await own.guard(tab, 'This tab');
  await tab.click();
  await own.approveOnly(site, guarded);

  const child = site.origin + site.page(button(post(opened)));
  const parent = site.otherOrigin + site.page(link(child, 'target="_blank"'));
  await tab.goto(parent);
  await tab.until(`location.href === '${parent}'`);
  const driver = await own.takeOver(tab);
  await driver.click();
  await expect.poll(() => own.tabsAt(child)).toHaveLength(1);
  await (await own.tabsAt(child))[0]!.click();
  await own.approveOnly(site, opened);
  const before = await own.person.exportReceipts();

  const other = await own.open(site.origin + site.page(button(post(free))));
  await expect(own.banner).toContainText('This tab is not guarded');
  await other.click();
  await expect.poll(() => site.got(free).length).toBe(1);
  expect([await other.hasDebugger(), await other.evaluate('typeof SharedWorker')]).toEqual([
    false,
    'function',
  ]);
  for (const [path, html] of [
    [freeForm, form(freeForm, 'target="_blank"')],
    [freeLink, link(freeLink, 'target="_blank"')],
  ] as const) {
    await (await own.open(site.origin + site.page(html))).click();
    await expect.poll(() => site.got(path).length, path).toBe(1);
    const [result] = await own.tabsAt(site.origin + path);
    await result!.until(`document.title === 'Done'`);
    await expect.poll(result!.hasDebugger).toBe(false);
  }
  expect(site.got(freeForm).map(({ method }) => method)).toEqual(['POST']);
  expect(await own.guardedTabs()).toHaveLength(2);
  expect(await own.person.exportReceipts()).toHaveLength(before.length);
});

test('a group guards each tab that joins it, and freeing it gives up what waits', async ({ own, site }) => {
  const path = message();
  const first = await own.open(site.origin + site.page(''));
  const group = await own.run(`chrome.tabs.group({ tabIds: ${first.id} })`);
  await own.guard(first, 'This tab group');
  const second = await own.open(site.origin + site.page(button(post(path))));
  await own.run(`chrome.tabs.group({ tabIds: ${second.id}, groupId: ${group} })`);
  await own.until(second, 'armed');
  await second.click();
  await expect(own.person.cards()).toHaveCount(1);

  await own.guard(second, 'This tab group', false);
  await expect(own.person.cards()).toHaveCount(0);
  await expect.poll(second.hasDebugger).toBe(false);
  expect(await own.guardedTabs()).toEqual([]);
  expect(site.got(path)).toEqual([]);
  await second.click();
  await expect.poll(() => site.got(path).length, 'control').toBe(1);
});

test('ending a guard needs the passkey, once one is enrolled', async ({ own, site }) => {
  const { person, panel } = own;
  const path = message();
  const device = await person.plugInAuthenticator();
  await person.enrol('Owner');
  const tab = await own.open(site.origin + site.page(button(post(path))));
  await own.guard(tab, 'This tab');

  await device.setVerifies(false);
  await own.banner.getByRole('button', { name: 'Guard', exact: true }).click();
  await panel.getByRole('dialog').getByRole('switch', { name: 'This tab', exact: true }).click();
  await person.prove('passkey');
  await expect(panel.getByRole('dialog', { name: /Prove that/ }).getByRole('alert')).toBeVisible();
  expect(await own.guardedTabs()).toEqual([tab.id]);
  await device.setVerifies(true);
  await person.prove('passkey');
  await own.until(tab, undefined);
  await tab.click();
  await expect.poll(() => site.got(path).length).toBe(1);
});

test('a tab that another debugger takes over is guarded with no set-up, its running workers too', async ({
  own,
  site,
}) => {
  const path = message();
  const frame = `<iframe src="${site.otherOrigin}${site.page(`<script>onmessage = () => ${post(`${path}?frame`)}</script>`)}"></iframe>`;
  const worker = `const worker = new Worker('${site.script(`onmessage = () => ${post(path)}`)}')`;
  const tab = await own.open(site.origin + site.page(frame + button('worker.postMessage(1)', worker)));
  await tab.click();
  await expect.poll(() => site.got(path).length, 'control').toBe(1);
  site.received.length = 0;

  const agent = await own.takeOver(tab);
  await expect(own.banner).toContainText('This tab is guarded');
  await own.until(tab, 'armed');
  await agent.click();
  await own.approveOnly(site, path);
  await agent.evaluate(`frames[0].postMessage(1, '*')`);
  await own.approveOnly(site, `${path}?frame`);
});

test('a page that loaded before its guard cannot prefetch, and the panel says so', async ({ own, site }) => {
  const path = deletion();
  const prefetch = `for (const href of ['${path}', '/news'])
    document.head.append(Object.assign(document.createElement('link'), { rel: 'prefetch', href }))`;
  const tab = await own.open(site.origin + site.page(button(prefetch)));
  await own.guard(tab, 'This tab');
  await tab.click();
  await expect(own.panel.getByText('loaded before it was guarded')).toBeVisible();
  expect(site.got('/news')).toEqual([]);

  // Loaded under guard, the page's prefetches are judged one by one.
  await tab.goto(site.origin + site.page(`<p id="next">${button(prefetch)}`));
  await tab.until('window.next');
  await expect(async () => {
    await tab.click();
    await expect.poll(() => site.got('/news').length, { timeout: 2000 }).toBeGreaterThan(0);
  }).toPass();
  expect(site.got(path)).toEqual([]);
});
