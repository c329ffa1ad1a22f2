import { button, link, post } from '../gate/channels';
import { guardStatus } from '../support/everyday';
import { deletion, expect, message, startOwnBrowser, test } from './own-browser';

test("another extension's frame forces the debugger out: the tab is blocked until it has gone", async ({
  own,
  site,
}) => {
  const [waiting, later] = [message(), message()];
  const tab = await own.open(site.origin + site.page(button(post(waiting))));
  await own.guard(tab, 'This tab');
  await tab.click();
  await expect(own.person.cards()).toHaveCount(1);

  const src = await own.run(`chrome.runtime.getURL('frame.html')`);
  await tab.evaluate(
    `document.body.append(Object.assign(document.createElement('iframe'), { src: '${src}' }))`,
  );
  await own.until(tab, 'refused');
  await expect(own.banner).toContainText('This tab is blocked');
  await expect(own.banner.getByRole('alert')).toContainText('Another extension’s frame');
  await expect(own.person.cards()).toHaveCount(0);
  expect(await tab.evaluate(`${post(later)}.then(() => 'sent', () => 'failed')`)).toBe('failed');
  await expect(own.panel.getByText(/Blocked a POST request .* not attached to/)).toBeVisible();

  await tab.evaluate(`document.querySelector('iframe').remove()`);
  await own.until(tab, 'armed');
  await tab.evaluate(`void ${post(later)}`);
  await own.approveOnly(site, later);
  expect(site.got(waiting)).toEqual([]);
});

test("a tab that another extension's frame has blocked can leave its page, or be freed", async ({
  own,
  site,
}) => {
  const [held, free] = [message(), message()];
  const tab = await own.open(site.origin + site.page(''));
  await own.takeOver(tab);
  const src = await own.run(`chrome.runtime.getURL('frame.html')`);
  async function block() {
    await own.until(tab, 'armed');
    await tab.evaluate(
      `document.body.append(Object.assign(document.createElement('iframe'), { src: '${src}' }))`,
    );
    await own.until(tab, 'refused');
  }

  await block();
  await tab.goto(site.origin + site.page('<p id="next">'));
  await tab.until('window.next');
  await tab.evaluate(`void ${post(held)}`);
  await own.approveOnly(site, held);

  await block();
  await own.guard(tab, 'This tab', false);
  await tab.evaluate(`void ${post(free)}`);
  await expect.poll(() => site.got(free).length).toBe(1);
});

test('a page cannot force the debugger out by embedding a PDF', async ({ own, site }) => {
  const path = message();
  const pdf = site.route('/invoice.pdf', (_request, response) =>
    response.writeHead(200, { 'Content-Type': 'application/pdf' }).end('%PDF-1.1'),
  );
  const html = `<embed src="${pdf}"><iframe src="${pdf}?framed"></iframe>`;
  site.route(`${pdf}?framed`, (_request, response) =>
    response.writeHead(200, { 'Content-Type': 'application/pdf' }).end('%PDF-1.1'),
  );
  const embed = `document.body.insertAdjacentHTML('beforeend', '${html}')`;
  const viewers = async () =>
    (await own.pipe.send('Target.getTargets')).targetInfos.filter(
      ({ type, url }) => type !== 'page' && /^chrome-extension:.*index\.html/.test(url),
    ).length;
  const tab = await own.open(site.origin + site.page(button(post(path))));
  await own.guard(tab, 'This tab');
  await tab.click();
  await tab.evaluate(embed);
  await expect
    .poll(async () => (await guardStatus(own.panel)).blocked)
    .toMatchObject([{ cause: 'pdf', count: 2 }]);
  await expect(own.panel.getByText('Blocked a PDF')).toBeVisible();
  expect(await viewers()).toBe(0);
  await own.approveOnly(site, path);

  await (await own.open(site.origin + site.page(''))).evaluate(embed);
  await expect.poll(viewers, 'an unguarded page shows both').toBe(2);
});

for (const ending of ['close', 'kill'] as const) {
  test(`a browser restart (${ending}) sends nothing that waited, and a site stays guarded`, async ({
    site,
  }) => {
    const shop = `http://shop.test:${site.port}`;
    const [parked, linked, onLoad] = [message(), deletion(), message()];
    const first = await startOwnBrowser();
    const onSite = await first.open(shop + site.page(button(post(parked))));
    await first.guard(onSite, 'This site');
    await onSite.click();
    const chosen = await first.open(site.origin + site.page(link(linked)));
    await first.guard(chosen, 'This tab');
    await chosen.click();
    await expect(first.person.cards()).toHaveCount(2);
    await expect
      .poll(() => first.run(`chrome.tabs.get(${chosen.id})`))
      .toMatchObject({ title: expect.stringContaining('NOT sent') });
    await first[ending]();

    const own = await startOwnBrowser({ profile: first.profile });
    try {
      await expect(own.panel.getByText('The browser has restarted')).toBeVisible();
      await expect(own.person.cards()).toHaveCount(0);
      const receipts = await own.person.exportReceipts();
      expect(receipts.filter(({ outcome }) => outcome === 'abandoned')).toHaveLength(2);
      // As a restored session loads them.
      await own.visit(site.origin + linked);
      await own.approveOnly(site, linked);
      await own.visit(shop + site.page(`<script>${post(onLoad)}</script>`));
      await own.approveOnly(site, onLoad);
      expect(site.got(parked)).toEqual([]);
    } finally {
      await own.close();
    }
  });
}

test('the self-check says what is protected, and warns of a debugger in the panel', async ({ own, site }) => {
  const { panel, person } = own;
  await expect(panel.getByRole('contentinfo')).toContainText('A debugger may be able to reach Ambit');
  let report = await person.selfCheck();
  const part = (name: string) => report.getByRole('region', { name });
  await expect(part('Something can reach Ambit')).toContainText('attached to this panel');
  await expect(part('Not protected')).toContainText('No tab is guarded now');
  await expect(part('Protected now')).toHaveCount(0);
  await panel.keyboard.press('Escape');

  await own.guard(await own.open(`http://shop.test:${site.port}${site.page('')}`), 'This site');
  report = await person.selfCheck();
  await expect(part('Protected now')).toContainText(/1 tab.*shop\.test/s);
  await expect(part('Not protected')).toContainText('Every other tab');
});
