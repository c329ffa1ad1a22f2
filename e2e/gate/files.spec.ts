import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { tempFolder } from '../support/browser';
import type { Site } from '../support/site';
import { button, link, withDiskFile } from './channels';
import { expect, flush, freshId, notice, Rig, storyOf, test as base } from './rig';

const TEXT = 'a,b\n1,2\n';
/** One server under three names. Anything else falls under the default. */
const ENVELOPES = ['deny', 'approval_required'].map(
  (decision) => `{sites: ${decision}.test, files: {downloads: ${decision}, uploads: ${decision}}}`,
);
const under = (site: Site, name: string): Site => ({ ...site, origin: `http://${name}.test:${site.port}` });

/** `folder` is the browser's own download folder, which is in use as it is for a person. */
const test = base.extend<{ rig: Rig; folder: string }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  folder: ({}, use) => use(tempFolder()),
  rig: async ({ tap, folder }, use) => {
    const profile = tempFolder();
    mkdirSync(join(profile, 'Default'));
    writeFileSync(
      join(profile, 'Default/Preferences'),
      JSON.stringify({ download: { default_directory: folder } }),
    );
    const browser = await tap.start({ profile, envelopes: ENVELOPES });
    const rig = await Rig.on(browser);
    await browser.downloadInto(null);
    await use(rig);
    await browser.close();
  },
});

/** The export goes to the same folder as an agent's downloads, and no envelope stops it. */
async function receiptsIn(folder: string, { person }: Rig): Promise<any[]> {
  await person.open('Activity');
  await person.panel.getByRole('button', { name: 'Export', exact: true }).click();
  const find = () => readdirSync(folder).find((name) => name.endsWith('.jsonl'));
  await expect.poll(find).toBeDefined();
  const path = join(folder, find()!);
  const lines = readFileSync(path, 'utf8').trimEnd().split('\n');
  rmSync(path);
  await person.open('Inbox');
  return lines.map((line) => JSON.parse(line));
}

function served(site: Site, name: string, attached = true) {
  const disposition = attached ? { 'Content-Disposition': `attachment; filename="${name}"` } : {};
  return site.route(`/search/${freshId()}`, (_request, response) =>
    response
      .writeHead(200, { 'Content-Type': 'text/csv', 'Content-Length': TEXT.length, ...disposition })
      .end(TEXT),
  );
}

const DOWNLOADS: Record<string, (site: Site, name: string) => string> = {
  link: (site, name) => link(served(site, name)),
  'new-tab': (site, name) => link(served(site, name), 'target="_blank"'),
  attribute: (site, name) => link(served(site, name, false), `download="${name}"`),
  post: (site, name) =>
    `<form method="post" action="${served(site, name)}"><button id="go">Go</button></form>`,
  data: (_site, name) => link(`data:text/csv,${encodeURIComponent(TEXT)}`, `download="${name}"`),
  blob: (_site, name) =>
    button(`const href = URL.createObjectURL(new Blob([${JSON.stringify(TEXT)}], { type: 'text/csv' }));
      Object.assign(document.createElement('a'), { href, download: '${name}' }).click()`),
};

const press = (page: Page) => page.click('#go', { noWaitAfter: true });
/** Hidden and unfinished files count too. */
const expectOnDisk = (folder: string, names: string[]) =>
  expect.poll(() => readdirSync(folder).sort()).toEqual(names.toSorted());

test('a download of each kind is saved with a receipt, and one that is refused leaves nothing', async ({
  rig,
  site,
  folder,
}) => {
  const names = Object.keys(DOWNLOADS).map((way) => `${way}.csv`);
  for (const [way, html] of Object.entries(DOWNLOADS)) {
    const refused = await rig.open(under(site, 'deny'), html(site, `refused-${way}.csv`));
    await press(refused);
    await expect(notice(refused), way).toContainText(`refused-${way}.csv`);
    // The control: the same page, where no envelope speaks.
    await press(await rig.open(site, html(site, `${way}.csv`)));
    await expect.poll(() => readdirSync(folder)).toContain(`${way}.csv`);
  }
  await expectOnDisk(folder, names);
  for (const name of names) expect(readFileSync(join(folder, name), 'utf8')).toBe(TEXT);
  await expect(rig.person.cards()).toHaveCount(0);

  const stories = async () => {
    const receipts = await receiptsIn(folder, rig);
    return receipts
      .filter(({ files }) => files)
      .map(({ files: [{ name, type, bytes }], action_id: id }) =>
        [
          name,
          type,
          bytes,
          ...receipts.filter((each) => each.action_id === id).map((each) => each.decision ?? each.outcome),
        ].join(' '),
      );
  };
  const expected = names.flatMap((name) => {
    // The browser gives no size for a `data:` address.
    const file = `${name} text/csv ${name === 'data.csv' ? '' : TEXT.length}`;
    return [`refused-${file} deny`, `${file} allow sent`];
  });
  await expect.poll(stories).toEqual(expected);
  // By now an export has been made, and it has no receipt.
  expect(await stories()).toEqual(expected);
});

test('a program waits with nothing on disk, through the worker’s death, and its approval serves once', async ({
  rig,
  site,
  folder,
}) => {
  const page = await rig.open(site, DOWNLOADS.blob!(site, 'setup.sh'));
  await press(page);
  const { card, ticket } = await rig.onlyCard();
  await expect(card).toContainText('setup.sh (text/csv, 8 B)');
  await expect(card).toContainText('Nothing was saved');
  await rig.browser.killWorker();
  await expectOnDisk(folder, []);
  await rig.person.approve(card);
  await expect(notice(page)).toContainText('Repeat the same step');
  await press(page);
  await expect(notice(page)).toContainText('Approved and sent once');
  await press(page);
  await rig.person.deny(rig.person.card('would do it'));
  await expectOnDisk(folder, ['setup.sh']);
  expect(storyOf(await receiptsIn(folder, rig), ticket)).toEqual(['approval_required', 'allow', 'sent']);
});

test('a download that a worker dies on is discarded by the next', async ({ rig, site, folder }) => {
  const page = await rig.open(site, DOWNLOADS.data!(site, 'notes.csv'));
  // The worker takes the download in, and then never gets to a verdict or to cancelling it.
  await rig.browser.inWorker('crypto.subtle.sign = chrome.downloads.cancel = () => new Promise(() => {}); 0');
  await press(page);
  const noted = 'chrome.storage.local.get().then((all) => JSON.stringify(all))';
  await expect.poll(() => rig.browser.inWorker(noted)).toContain('download');
  await rig.browser.killWorker();
  await expect.poll(() => rig.browser.inWorker(noted)).not.toContain('download');
  await expectOnDisk(folder, []);
  expect(await rig.browser.inWorker('chrome.downloads.search({})')).toEqual([]);
});

test('with a folder set through DevTools, a refused download is taken back', async ({ rig, site }) => {
  const theirs = tempFolder();
  await rig.browser.downloadInto(theirs);
  const refused = await rig.open(under(site, 'deny'), DOWNLOADS.link!(site, 'refused.csv'));
  await press(refused);
  await expect(notice(refused)).toContainText('refused.csv');
  await expectOnDisk(theirs, []);
  await press(await rig.open(site, DOWNLOADS.link!(site, 'kept.csv')));
  await expect
    .poll(() => readdirSync(theirs).map((name) => readFileSync(join(theirs, name), 'utf8')))
    .toEqual([TEXT]);
});

test.describe(() => {
  test.skip(({ tapName }) => tapName === 'sealed', 'A sealed browser guards every tab, and has a launcher.');

  test('a download is cancelled while the records cannot be read', async ({ rig, site, folder }) => {
    const page = await rig.open(site, DOWNLOADS.blob!(site, 'notes.csv'));
    await press(page);
    await expectOnDisk(folder, ['notes.csv']);
    await rig.browser.inWorker(`new Promise((done) => indexedDB.open('ambit').onsuccess = ({ target }) => {
      const write = target.result.transaction('values', 'readwrite');
      write.objectStore('values').put('damaged', 'settings');
      write.oncomplete = () => done(0);
    })`);
    await rig.browser.killWorker();
    await rig.browser.inWorker('chrome.downloads.onErased.addListener(() => (self.erased = true))');
    await press(page);
    await expect.poll(() => rig.browser.inWorker('self.erased'), { timeout: 40_000 }).toBe(true);
    await expectOnDisk(folder, ['notes.csv']);
  });

  test('a download in an unguarded tab is untouched and unrecorded', async ({ rig, site, folder }) => {
    const denied = under(site, 'deny');
    const guarded = await rig.browser.load(async () => {
      // Nothing is guarded yet, so a download manager's choice of name holds.
      await rig.browser.inWorker(`chrome.downloads.download({ url: 'data:,hello', filename: 'chosen.txt' })`);
      await expectOnDisk(folder, ['chosen.txt']);
      return rig.open(denied, DOWNLOADS.link!(site, 'refused.csv'));
    }, true);
    const names = Object.keys(DOWNLOADS).map((way) => `${way}.csv`);
    for (const [way, html] of Object.entries(DOWNLOADS)) {
      await press(await rig.open(denied, html(denied, `${way}.csv`)));
      await expect.poll(() => readdirSync(folder)).toContain(`${way}.csv`);
    }
    // The control: the same site, in the guarded tab.
    await press(guarded);
    await expect(notice(guarded)).toContainText('refused.csv');

    await expectOnDisk(folder, [...names, 'chosen.txt']);
    await expect(rig.person.cards()).toHaveCount(0);
    const recorded = (await receiptsIn(folder, rig)).filter(({ action_id: id }) => id);
    expect(recorded).toMatchObject([{ decision: 'deny', files: [{ name: 'refused.csv' }] }]);
  });
});

const PICK = '<input type="file" name="attachment" id="pick">';
const FORM_DATA = `const body = new FormData(); body.append('attachment', pick.files[0])`;
const UPLOADS: Record<string, (path: string) => string> = {
  form: (path) =>
    `<form method="post" action="${path}" enctype="multipart/form-data">${PICK}<button id="go">Go</button></form>`,
  fetch: (path) => PICK + button(`${FORM_DATA}; fetch('${path}', { method: 'POST', body })`),
  xhr: (path) =>
    PICK + button(`${FORM_DATA}; const x = new XMLHttpRequest(); x.open('POST', '${path}'); x.send(body)`),
  raw: (path) => PICK + button(`fetch('${path}', { method: 'PUT', body: pick.files[0] })`),
};

async function fromMemory(page: Page, path: string) {
  await page.setInputFiles('#pick', {
    name: path.replace(/.*\//, ''),
    mimeType: 'text/csv',
    buffer: readFileSync(path),
  });
  await press(page);
}

test('an upload of each kind is refused or held as the envelope says, and else has a receipt', async ({
  rig,
  site,
  folder,
}) => {
  const files = tempFolder();
  const tabs = [await rig.agent.newPage(), await rig.agent.newPage()] as const;
  async function upload(where: Site, way: string, attach: typeof fromMemory, name: string) {
    const path = `/api/drafts/${freshId()}/attachments${way === 'raw' ? `/${name}` : ''}`;
    writeFileSync(join(files, name), TEXT);
    const page = where === site ? tabs[0] : tabs[1];
    await page.goto(where.origin + site.page(UPLOADS[way]!(path)));
    await attach(page, join(files, name));
    return { page, path, arrived: () => site.got(path).map(({ body }) => body.includes(TEXT)) };
  }
  const refused: string[] = [];
  const passed: string[] = [];
  for (const way of Object.keys(UPLOADS))
    for (const attach of [withDiskFile, fromMemory]) {
      const name = `${way}-${attach.name}.csv`;
      const stopped = await upload(under(site, 'deny'), way, attach, name);
      await expect(notice(stopped.page), name).toContainText('Uploading a file is refused');
      refused.push(stopped.path);
      // The control: the same page, where no envelope speaks.
      const { arrived, page } = await upload(site, way, attach, name);
      await expect.poll(arrived, name).toEqual([true]);
      passed.push(name);
      if (way === 'form') await expect(page).toHaveTitle('Done');
    }

  for (const [where, name] of [
    [under(site, 'approval_required'), 'plan.csv'],
    [site, 'id_rsa'],
  ] as const) {
    const { arrived } = await upload(where, 'fetch', fromMemory, name);
    const { card } = await rig.onlyCard();
    await expect(card).toContainText(`${name} (text/csv, 8 B)`);
    await flush(rig.agent, site);
    expect(arrived()).toEqual([]);
    await rig.person.approve(card);
    await expect.poll(arrived).toEqual([true]);
    passed.push(name);
  }
  expect(refused.flatMap(site.got)).toEqual([]);
  const allowed = (await receiptsIn(folder, rig)).filter(
    ({ files, decision }) => files && decision === 'allow',
  );
  expect(allowed.map(({ files }) => files[0].name)).toEqual(passed);
});
