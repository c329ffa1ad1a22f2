import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { ensureBrowser } from '@/lib/cli/browser/find';
import { TEST_FLAGS, tempFolder } from '../support/browser';
import { link, pathFor, post, PRELOAD, viaServiceWorker } from './channels';
import { expect, flush, freshId, test } from './rig';

test.afterAll(({ sharedRig }) => sharedRig.browser.guardAll());

test('a prerendered page sends nothing, and asks once it is really opened', async ({
  sharedRig: rig,
  site,
}) => {
  const path = pathFor({ method: 'POST' }, freshId());
  const next = site.page(`<script>${post(path)}</script>`);
  const rules = JSON.stringify({ prerender: [{ urls: [next] }] });
  const html = `<script type="speculationrules">${rules}</script><a id="go" href="${next}">Go</a>`;
  const page = await rig.open(site, html);

  // A browser does not prerender while Playwright is attached, so this control has no driver.
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const flags = ['--headless', '--remote-debugging-port=0', `--user-data-dir=${tempFolder()}`, ...asRoot];
  const start = site.otherOrigin + site.page(html);
  const control = spawn(await ensureBrowser(), [...flags, ...TEST_FLAGS, start], { stdio: 'ignore' });
  const origins = () => site.got(path).map(({ headers }) => headers.origin);
  try {
    await expect.poll(origins, { timeout: 60_000 }).toContain(site.otherOrigin);
  } finally {
    control.kill();
    await once(control, 'exit');
  }

  await flush(rig.agent, site);
  await expect(rig.person.cards()).toHaveCount(0);
  await page.click('#go');
  const { card } = await rig.onlyCard();
  expect(origins()).toEqual([site.otherOrigin]);
  await rig.person.approve(card);
  await expect.poll(origins).toEqual([site.otherOrigin, site.origin]);
  await page.close();
});

test('a service worker that has been stopped and started again cannot preload', async ({
  sharedRig: rig,
  site,
}) => {
  const path = pathFor({ method: 'GET' }, freshId());
  const page = await rig.browser.load(async () => {
    const loading = await rig.open(site, viaServiceWorker(path, site, PRELOAD, link(path)));
    await loading.waitForSelector('#go');
    return loading;
  }, true);
  const startedAt = () =>
    page.evaluate(`navigator.serviceWorker.getRegistration(go.href).then(({ active }) => new Promise((answered) => {
      navigator.serviceWorker.onmessage = ({ data }) => answered(data);
      setTimeout(answered, 1000, 0);
      active.postMessage(0);
    }))`) as Promise<number>;
  await expect.poll(startedAt).toBeGreaterThan(0);
  const first = await startedAt();
  await rig.browser.stopSiteWorkers();
  await expect.poll(startedAt).toBeGreaterThan(first);

  await page.click('#go');
  const { card } = await rig.onlyCard();
  expect(site.got(path)).toEqual([]);
  await rig.person.approve(card);
  await expect.poll(() => site.got(path).length).toBe(1);
  await page.close();
});
