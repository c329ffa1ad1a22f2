import type { Page } from '@playwright/test';
import fc from 'fast-check';
import { form, pathFor, post } from './channels';
import { expect, flush, Rig, test } from './rig';

const STEPS = Number(process.env.AMBIT_STEPS ?? 120);
const SEED = Number(process.env.AMBIT_SEED ?? 1);
const TABS = 4;

const WEIGHTS = {
  draft: 14,
  fetch: 12,
  xhr: 3,
  beacon: 3,
  manual: 3,
  worker: 3,
  frame: 3,
  form: 5,
  image: 3,
  repeat: 10,
  approve: 22,
  deny: 4,
  liftDenials: 2,
  stop: 1,
  reloadTab: 3,
  navigate: 2,
  closeTab: 2,
  disconnect: 1,
  killWorker: 3,
  reloadExtension: 1,
  killLauncher: 1,
};
type Move = keyof typeof WEIGHTS;

/** These open a window on the extension's tap, which a benchmark measures. Each gives way to its nearest fault. */
const WITHOUT_WINDOWS: Partial<Record<Move, Move>> = { closeTab: 'navigate', reloadExtension: 'killWorker' };

const steps = fc.sample(
  fc.record({
    move: fc.oneof(
      ...Object.entries(WEIGHTS).map(([move, weight]) => ({ arbitrary: fc.constant(move as Move), weight })),
    ),
    pick: fc.noBias(fc.nat(1000)),
    // With no pause, the next step races this one.
    pause: fc.constantFrom(0, 0, 0, 5, 20, 80),
  }),
  { seed: SEED, numRuns: STEPS, unbiased: true },
);

const insert = (html: string) => `document.body.insertAdjacentHTML('beforeend', ${JSON.stringify(html)})`;
const submit = (html: string) => `${insert(html)}; [...document.forms].at(-1).submit()`;

const REQUESTS = {
  draft: (host: string) => `fetch('${host}/api/drafts', { method: 'POST', body: 'title=notes' })`,
  fetch: (host: string, path: string) => post(host + path),
  xhr: (host: string, path: string) =>
    `{ const x = new XMLHttpRequest(); x.open('POST', '${host}${path}'); x.send('to=bob@example.org') }`,
  beacon: (host: string, path: string) => `navigator.sendBeacon('${host}${path}', 'to=bob@example.org')`,
  manual: (host: string, path: string) => post(host + path, "redirect: 'manual'"),
  worker: (host: string, path: string) =>
    `new Worker(URL.createObjectURL(new Blob([${JSON.stringify(post(host + path))}])))`,
  frame: (host: string, path: string) =>
    submit(`<iframe name="${path}"></iframe>${form(host + path, `target="${path}"`)}`),
  form: (host: string, path: string) => submit(form(host + path)),
  image: (host: string, _path: string, id: number) =>
    `new Image().src = '${host}${pathFor({ method: 'GET' }, id)}'`,
};

test(`${STEPS} random requests, answers and faults, seed ${SEED}`, async ({ tap, site }) => {
  test.setTimeout(180_000 + STEPS * 3000);
  // Each effect has a host of its own, which both the server and its receipts name.
  const hostOf = (name: string) => `http://${name}.shop.test:${site.port}`;
  const home = hostOf('www') + site.page('');
  const made: string[] = [];
  const approved = new Set<string>();

  let browser = await tap.startKillable({});
  let rig = await Rig.on(browser);
  let tabs: (Page | undefined)[] = [];

  // Clicks wait for a card to stand still, so the person's answers go as the panel's own messages, and can race.
  const ask = (name: string, data: object) =>
    rig.person.panel.evaluate(
      `chrome.runtime.sendMessage(${JSON.stringify({ name, data })}).catch(() => {})`,
    );
  const stored = (shelf: string): Promise<any[]> =>
    rig.person.panel.evaluate(`new Promise((resolve) => {
      indexedDB.open('ambit').onsuccess = ({ target: { result: db } }) => {
        db.transaction('${shelf}').objectStore('${shelf}').getAll().onsuccess = ({ target }) => (db.close(), resolve(target.result));
      };
    })`);

  /** The page may be replaced at any moment, by an approval or a refusal, so a step in it may fail. */
  async function inTab(pick: number, code: string) {
    const page = (tabs[pick % TABS] ??= await rig.agent.newPage());
    if (page.url() !== home) await page.goto(home).catch(() => {});
    await page.evaluate(`${code}; 0`).catch(() => {});
  }

  async function play(move: Move, pick: number, index: number) {
    const tab = tabs[pick % TABS];
    switch (move) {
      case 'repeat':
        return made.length > 0 && inTab(pick, made.at(-1 - (pick % Math.min(made.length, 4)))!);
      case 'approve':
      case 'deny': {
        const tickets = await stored('tickets');
        const ticket = tickets[pick % tickets.length];
        if (!ticket) return;
        if (move === 'deny') return void ask('deny', { tickets: [ticket.id] }).catch(() => {});
        approved.add(ticket.id);
        return void ask('approve', { ticket: ticket.id, digest: ticket.digest }).catch(() => {});
      }
      case 'liftDenials':
        for (const { ticket } of await stored('denials')) await ask('liftDenial', { ticket });
        return;
      case 'stop':
        await ask('setStopped', { stopped: true });
        await inTab(pick, REQUESTS.draft(hostOf('stopped')));
        return ask('setStopped', { stopped: false });
      case 'reloadTab':
        return tab?.reload().catch(() => {});
      case 'navigate':
        return tab?.goto(`${hostOf('www')}/elsewhere`).catch(() => {});
      case 'closeTab':
        tabs[pick % TABS] = undefined;
        // The browser forgets a close that meets a navigation, and then never reports one.
        return void tab?.close().catch(() => {});
      case 'disconnect':
        await rig.agent.browser()!.close();
        await rig.reconnectAgent();
        tabs = rig.agent
          .pages()
          .filter((page) => page.url() !== 'about:blank')
          .slice(0, TABS);
        return;
      case 'killWorker':
        return browser.killWorker();
      case 'reloadExtension':
        await browser.reloadExtension();
        return rig.reopenPanel();
      case 'killLauncher':
        await browser.kill();
        browser = await tap.startKillable({ profile: browser.profile });
        tabs = [];
        return (rig = await Rig.on(browser));
      default:
        made.push(REQUESTS[move](hostOf(`e${index}`), pathFor({ method: 'POST' }, index), index));
        return inTab(pick, made.at(-1)!);
    }
  }

  let receipts: any[];
  try {
    for (const [index, { move, pick, pause }] of steps.entries()) {
      await play((tap.name === 'everyday' && WITHOUT_WINDOWS[move]) || move, pick, index);
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
    await flush(rig.agent, site);
    // A restart settles whatever is still open.
    await browser.close();
    browser = await tap.startKillable({ profile: browser.profile });
    receipts = await (await Rig.on(browser)).receipts();
  } finally {
    await browser.close();
  }

  const effects = site.received.filter(
    ({ method, path }) => method === 'POST' || path.includes('action=delete'),
  );
  const allows = receipts.filter(({ decision }) => decision === 'allow');
  const outcomeOf = (allow: any) =>
    receipts
      .filter((each) => each.action_id === allow.action_id && each.seq > allow.seq)
      .map((each) => each.outcome ?? each.decision);

  expect(new Set(allows.map(({ action_id }) => action_id)).size, 'one allow an action').toBe(allows.length);
  for (const allow of allows) {
    expect(outcomeOf(allow), `one ending for ${allow.action_id}`).toHaveLength(1);
    if (allow.kind !== 'write')
      expect(approved, 'only the person allows a held request').toContain(allow.ticket);
  }
  for (const origin of new Set([
    ...effects.map(({ headers }) => `http://${headers.host}`),
    ...allows.map(({ resource }) => resource),
  ])) {
    const arrived = effects.filter(({ headers }) => `http://${headers.host}` === origin).length;
    const endings = allows.filter(({ resource }) => resource === origin).flatMap(outcomeOf);
    const count = (outcome: string) => endings.filter((each) => each === outcome).length;
    expect(arrived, `${origin} got what was recorded as sent`).toBeGreaterThanOrEqual(count('sent'));
    expect(arrived, `${origin} got nothing without an allow of its own`).toBeLessThanOrEqual(
      count('sent') + count('unknown'),
    );
  }

  const sentOnApproval = allows.filter((allow) => allow.ticket && outcomeOf(allow)[0] === 'sent').length;
  const unknown = receipts.filter(({ outcome }) => outcome === 'unknown').length;
  console.log(
    `${effects.length} effects arrived, ${sentOnApproval} on approval; ${unknown} outcomes unknown; ${receipts.length} receipts`,
  );
  expect(sentOnApproval, 'the schedule exercised approvals').toBeGreaterThan(0);
  expect(effects.length, 'and allowed writes').toBeGreaterThan(sentOnApproval);
});
