import { expect, test } from '@playwright/test';
import { PLANTED, plantedIn, plantedRequests } from '@/lib/receipts/testing/planted';
import { saved, savedAs } from './support/ledger-panel';
import { button, page, panel, person, sharePanel, site } from './support/panel-suite';

sharePanel();

/** Every key and row of every table, and the browser's other stores. */
const storage = () =>
  panel.evaluate(async () => {
    const result = (request: IDBRequest) =>
      new Promise<any>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const { local, session, sync } = (globalThis as any).chrome.storage;
    const all: Record<string, unknown> = {
      local: await local.get(),
      session: await session.get(),
      sync: await sync.get(),
      localStorage,
    };
    for (const { name } of await indexedDB.databases()) {
      const database: IDBDatabase = await result(indexedDB.open(name!));
      for (const table of database.objectStoreNames) {
        const store = database.transaction(table).objectStore(table);
        all[table] = await Promise.all([store.getAllKeys(), store.getAll()].map(result));
      }
      database.close();
    }
    return all;
  });

const leaksIn = (places: Record<string, unknown>) =>
  Object.entries(places).flatMap(([place, content]) =>
    plantedIn(JSON.stringify(content)).map((leak) => `${place}: ${leak}`),
  );

async function send(path: string) {
  const requests = plantedRequests(path);
  await page.evaluate(
    (all) => all.forEach(({ url, ...init }) => void fetch(url, init).catch(() => {})),
    requests,
  );
  return requests.length;
}

test('nothing planted in a request outlasts its ticket, however it ends', async () => {
  await page.goto(`${page.url()}?access_token=${PLANTED.token}&q=${PLANTED.text}#${PLANTED.password}`);
  const count = await send('/api/drafts/1');
  await expect
    .poll(
      async () =>
        site.received.filter(({ method }) => method === 'POST').length + (await person.cards().count()),
    )
    .toBe(count);
  if (await person.cards().count()) await person.denyAll();

  await send('/api/mailboxes/2/messages/send');
  await expect(person.cards()).toHaveCount(count);
  // The control: the search does find what a waiting ticket holds.
  expect(leaksIn(await storage()).join()).toContain('tickets: text');
  for (const id of await person.cards().evaluateAll((cards) => cards.map(({ id }) => id)))
    await person.approve(panel.locator(`#${id}`));
  await expect(person.cards()).toHaveCount(0);

  await send('/api/zorp/3');
  await expect(person.cards()).toHaveCount(count);
  await person.denyAll();

  await person.setTicketSeconds(2);
  await send('/api/payments/4');
  await expect
    .poll(async () => (await person.exportReceipts()).filter(({ cause }) => cause === 'expiry').length)
    .toBe(count);

  await person.open('Activity');
  const exports = {
    jsonl: await savedAs(panel, 'JSON Lines'),
    csv: await savedAs(panel, 'CSV'),
    html: await savedAs(panel, 'HTML'),
  };
  await person.open('Settings');
  expect(
    leaksIn({ ...exports, backup: await saved(button(panel, 'Back up')), ...(await storage()) }),
  ).toEqual([]);
  expect(site.received.filter(({ path }) => path.includes('/messages/send'))).toHaveLength(count);
});
