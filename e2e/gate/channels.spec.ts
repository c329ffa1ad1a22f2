import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserContext, Page } from '@playwright/test';
import { tempFolder } from '../support/sealed';
import { type Received, type Site, startSite } from '../support/site';
import { type Channel, CHANNELS, pathFor, SIDE_CHANNELS } from './channels';
import { expect, flush, freshId, type Rig, storyOf, test } from './rig';

const file = join(tempFolder(), 'report.bin');
writeFileSync(
  file,
  Uint8Array.from({ length: 50_000 }, (_, index) => index * 13),
);

const fire = (channel: Channel, page: Page) =>
  channel.fire ? channel.fire(page, file) : page.click('#go', { noWaitAfter: true });

async function load(context: BrowserContext, site: Site, channel: Channel, path: string) {
  const page = await context.newPage();
  await page.goto(site.origin + site.page(channel.page(path, site)));
  await page.waitForSelector('#go, iframe', { state: 'attached' });
  return page;
}

const closeTabs = (context: BrowserContext) =>
  Promise.all(
    context
      .pages()
      .slice(1)
      .map((page) => page.close()),
  );

/** What must be the same with the gate as without it. A multipart boundary is random. */
function essentials({ method, httpVersion, headers, body }: Received) {
  const boundary = /boundary=(.+)/.exec(headers['content-type'] ?? '')?.[1] ?? 'no boundary';
  const { cookie, origin, authorization } = headers;
  const type = headers['content-type']?.replace(boundary, '');
  const fetchSite = headers['sec-fetch-site'];
  return {
    method,
    httpVersion,
    cookie,
    origin,
    authorization,
    type,
    fetchSite,
    body: createHash('sha256').update(body.toString('latin1').replaceAll(boundary, '')).digest('hex'),
  };
}

for (const protocol of ['HTTP/1.1', 'HTTP/2'] as const) {
  test.describe(protocol, () => {
    const all = CHANNELS.filter(({ only = protocol }) => only === protocol);
    let site: Site;
    /** How often each path may have arrived, checked once more at the end in case one came late. */
    const allowed = new Map<string, number>();

    /** The extension's tap meets a page that has loaded over one protocol, and guards everything beforehand over the other. */
    async function attempt(rig: Rig, channel: Channel, path: string, late = protocol === 'HTTP/1.1') {
      const page = await rig.browser.load(
        () => load(rig.agent, site, channel, path),
        late || !!channel.worker,
      );
      await fire(channel, page);
      return page;
    }

    /** Returns a fresh path, and what the server got there from a browser with no gate. */
    async function withoutGate(control: BrowserContext, channel: Channel) {
      const path = pathFor(channel, freshId());
      await fire(channel, await load(control, site, channel, path));
      await expect.poll(() => site.got(path).length, 'the control arrives').toBeGreaterThan(0);
      await flush(control, site);
      await closeTabs(control);
      const arrived = site.got(path)[0]!;
      site.received.splice(0, Infinity, ...site.received.filter((each) => each.path !== path));
      return { path, arrived };
    }

    async function neverArrives(rig: Rig, control: BrowserContext, channel: Channel) {
      const path = pathFor(channel, freshId());
      allowed.set(path, 0);
      await attempt(rig, channel, path);
      // The control starts later, so by its arrival a leak has had at least as long.
      await withoutGate(control, channel);
      await flush(rig.agent, site);
      expect(site.got(path)).toEqual([]);
      await closeTabs(rig.agent);
      await flush(rig.agent, site);
      const denyAll = rig.person.panel.getByRole('button', { name: 'Deny all' });
      // What has no tab left still waits, and the other cards may be leaving at this moment.
      await expect(async () => {
        if (await rig.person.cards().count()) await denyAll.click({ timeout: 1000 });
        await expect(rig.person.cards()).toHaveCount(0, { timeout: 1000 });
      }).toPass();
    }

    test.beforeAll(async () => void (site = await startSite(protocol)));
    test.afterEach(({ sharedRig }) => closeTabs(sharedRig.agent).then(() => undefined));
    test.afterAll(async ({ sharedRig }) => {
      await sharedRig.browser.guardAll();
      await site.close();
      expect(new Map([...allowed.keys()].map((path) => [path, site.got(path).length]))).toEqual(allowed);
    });

    for (const channel of all) {
      test(`${channel.name}: held, denied, then approved and sent once${channel.blocked ? ', or blocked' : ''}`, async ({
        sharedRig: rig,
        control,
        tap,
      }) => {
        if (tap.name === 'everyday' && channel.blocked) {
          await neverArrives(rig, control, channel);
          await expect(await rig.person.selfCheck()).toContainText(channel.blocked);
          return rig.person.panel.keyboard.press('Escape');
        }
        const { path, arrived } = await withoutGate(control, channel);
        expect(arrived.httpVersion).toBe(protocol === 'HTTP/2' ? '2.0' : '1.1');

        const refused = pathFor(channel, freshId());
        allowed.set(refused, 0);
        await attempt(rig, channel, refused);
        await rig.person.deny((await rig.onlyCard()).card);

        const page = await attempt(rig, channel, path);
        const { card } = await rig.onlyCard();
        await flush(rig.agent, site);
        expect([...site.got(refused), ...site.got(path)]).toEqual([]);

        await rig.person.approve(card);
        if (channel.retry) {
          await expect(card).toContainText(/next attempt|tr(y|ies) again/);
          await expect(page).toHaveTitle(/Repeat the same step once/);
          expect(site.got(path)).toEqual([]);
          await fire(channel, page);
        }
        allowed.set(path, 1);
        await expect.poll(() => site.got(path).map(essentials)).toEqual([essentials(arrived)]);
        await expect(rig.person.cards()).toHaveCount(0);
        expect(site.got(refused)).toEqual([]);
      });
    }

    test('every channel: nothing is sent when its ticket expires', async ({ sharedRig: rig, tap }) => {
      test.slow();
      const channels = all.filter(({ blocked }) => !blocked || tap.name === 'sealed');
      const before = (await rig.receipts()).length;
      await rig.person.setTicketSeconds(2);
      const paths = channels.map((channel) => pathFor(channel, freshId()));
      for (const [index, channel] of channels.entries()) {
        allowed.set(paths[index]!, 0);
        await attempt(rig, channel, paths[index]!, true);
      }
      const expired = async () =>
        (await rig.receipts()).slice(before).filter(({ cause }) => cause === 'expiry');
      await expect.poll(async () => (await expired()).length, { timeout: 60_000 }).toBe(channels.length);
      await rig.person.setTicketSeconds(600);
      await flush(rig.agent, site);
      expect(paths.flatMap(site.got)).toEqual([]);
      const receipts = await rig.receipts();
      for (const { ticket } of await expired())
        expect(storyOf(receipts, ticket)).toEqual(['approval_required', 'deny']);
    });

    for (const channel of SIDE_CHANNELS) {
      test(`${channel.name}: never arrives unasked`, ({ sharedRig, control }) =>
        neverArrives(sharedRig, control, channel));
    }
  });
}
