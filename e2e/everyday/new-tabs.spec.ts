import { button, link } from '../gate/channels';
import { tempFolder } from '../support/browser';
import { expect, test } from './own-browser';

test('beside a guarded tab, a popup that starts blank gets its page', async ({ own, site }) => {
  await own.guard(await own.open(site.origin + site.page('')), 'This tab');
  const tab = await own.open(site.origin + site.page(button(`open('').location = '/view/' + window.round`)));
  for (let round = 0; round < 4; round++) {
    await tab.evaluate(`window.round = ${round}`);
    await tab.click();
    await expect.poll(() => site.got(`/view/${round}`).length).toBe(1);
  }
  expect(await own.guardedTabs()).toHaveLength(1);
});

test('a tab that was opened for a download closes again', async ({ own, site }) => {
  const path = site.route('/search/7', (_request, response) =>
    response.writeHead(200, { 'Content-Disposition': 'attachment; filename="list.csv"' }).end('a,b'),
  );
  await own.downloadInto(tempFolder());
  const tab = await own.open(site.origin + site.page(link(path, 'target="_blank"')));
  await own.guard(tab, 'This tab');
  const tabs = async () => (await own.run('chrome.tabs.query({})')).length;
  const before = await tabs();
  await tab.click();
  await expect.poll(() => own.inWorker('chrome.downloads.search({})')).toMatchObject([{ state: 'complete' }]);
  await expect.poll(tabs).toBe(before);
  expect(site.got(path)).toHaveLength(1);
});
