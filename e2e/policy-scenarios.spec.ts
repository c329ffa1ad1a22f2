import type { BrowserContext, Page } from '@playwright/test';
import { readEnvelope } from '@/lib/policy/read-envelope';
import { type Request, SCENARIOS } from '@/lib/policy/testing/scenarios';
import { Rig } from './gate/rig';
import { sealedTap } from './gate/taps';
import { TEST_FLAGS } from './support/browser';
import { setClock } from './support/clock';
import { expect, plainBrowser, test } from './support/sealed';
import { type Site, startSite } from './support/site';
import { SitesScreen } from './support/sites-screen';

let site: Site;
let rig: Rig;
let flags: string[];
let days = 0;

async function pageFor(context: BrowserContext, { url }: Request) {
  const page = await context.newPage();
  await page.goto(new URL('/', url).href);
  return page;
}

const send = (page: Page, { url, ...init }: Request) =>
  page
    .evaluate(
      async ([url, init]) => (await fetch(url, { ...init, signal: AbortSignal.timeout(45_000) })).status,
      [url, init] as const,
    )
    .catch(() => 0);

function arrivals({ method, url, body }: Request) {
  const { host, pathname, search } = new URL(url);
  const same = (seen: Site['received'][number]) =>
    seen.method === method && seen.headers.host === host && String(seen.body) === (body ?? '');
  return site.got(pathname + search).filter(same).length;
}

test.beforeAll(async () => {
  site = await startSite();
  const hosts = ['*.example.com', '*.example.net', '*.example.org', '*.example'];
  const mapped = hosts.map((host) => `MAP ${host} 127.0.0.1:${site.port}, `).join('');
  flags = [TEST_FLAGS.find((flag) => flag.startsWith('--host-resolver-rules='))!.replace('=', `=${mapped}`)];
  rig = await Rig.on(await sealedTap.start({ flags }));

  // Confirms the shapes whose facts rules read, with a recipient and a payee that no scenario uses.
  const shapes = {
    'http://mail.example.com/api/messages/send': {
      to: ['first@example.net'],
      subject: 'First',
      body: 'Hello',
    },
    'http://pay.shop.example/api/payments': { amount: '1.00', currency: 'USD', payee: 'First' },
  };
  for (const [url, fields] of Object.entries(shapes)) {
    const request = {
      method: 'POST',
      url,
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(fields),
    };
    const page = await pageFor(rig.agent, request);
    const sent = send(page, request);
    await rig.person.approve(rig.person.cards());
    expect(await sent).toBe(200);
    await page.close();
  }
});

test.afterAll(async () => {
  await rig.browser.close();
  await site.close();
});

test('control: without the gate, every request of every scenario arrives', async () => {
  const plain = await plainBrowser(flags);
  const page = await plain.newPage();
  for (const { request } of SCENARIOS.flatMap(({ steps }) => steps)) {
    const before = arrivals(request);
    if (page.url() !== new URL('/', request.url).href) await page.goto(new URL('/', request.url).href);
    await send(page, request);
    expect(arrivals(request)).toBe(before + 1);
  }
  await plain.close();
});

for (const { name, envelope, steps } of SCENARIOS) {
  test(name, async () => {
    const { person } = rig;
    const sites = new SitesScreen(person.panel);
    // Two days on, no budget remembers the scenario before.
    await setClock(rig.browser, { days: (days += 2) });
    await person.endRun();
    if (envelope) await sites.import(envelope);
    const earlier = (await rig.receipts()).length;

    for (const { name, request, decision, times = 1, approve } of steps) {
      const before = arrivals(request);
      const page = await pageFor(rig.agent, request);
      const asks = decision !== 'allow' && decision !== 'deny';
      for (let count = 0; count < times; count++) {
        const status = send(page, request);
        if (asks) await expect(person.cards(), name).toHaveCount(1);
        if (approve) await person.approve(person.cards());
        if (!asks || approve) expect(await status, name).toBe(decision === 'deny' ? 403 : 200);
      }
      // Closing the page gives up what still waits, without the denial that an answer would leave.
      await page.close();
      await expect(person.cards()).toHaveCount(0);
      expect(arrivals(request) - before, name).toBe(decision === 'allow' || approve ? times : 0);
    }

    // Reads get no receipt each, so their arrival is all there is to check.
    const verdicts = (await rig.receipts())
      .slice(earlier)
      .filter(({ type, kind, cause }) => type === 'decision' && kind !== 'read' && cause !== 'person');
    expect(verdicts.map(({ decision, cause }) => `${decision}/${cause}`)).toEqual(
      steps
        .filter(({ request }) => request.method !== 'GET')
        .flatMap(({ decision, cause, times = 1 }) => Array(times).fill(`${decision}/${cause}`)),
    );
    for (const { name } of envelope ? readEnvelope(envelope).envelopes : []) await sites.delete(name);
  });
}
