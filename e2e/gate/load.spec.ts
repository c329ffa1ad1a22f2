import { expect, flush, test } from './rig';

const TABS = 10;
const EACH = 200;
const TICKETS = 200;

const send = (index: string) =>
  `fetch('/api/threads/' + ${index} + '/messages/send', { method: 'POST', body: 'text=hello&to=r' + ${index} + '@example.org' })`;

test('2,000 allowed requests from ten tabs, with 200 tickets waiting', async ({ rig, site }) => {
  test.setTimeout(600_000);
  const { person } = rig;
  const messages = () =>
    site.received.filter(({ path }) => path.includes('/messages/')).map(({ path }) => path);
  const holder = await rig.open(site, '');
  await holder.evaluate(`for (let i = 0; i < ${TICKETS}; i++) ${send('i')}; 0`);
  await expect(person.cards()).toHaveCount(TICKETS, { timeout: 120_000 });

  const overflow: any = await holder.evaluate(
    `${send('999')}.then(async (r) => [r.status, (await r.json()).message])`,
  );
  expect(overflow).toEqual([403, expect.stringContaining('200 requests are waiting already')]);

  const tabs = [];
  for (let tab = 0; tab < TABS; tab++) tabs.push(await rig.open(site, ''));
  // Five lanes a tab, each sending one draft after another.
  const traffic = tabs.map((page, tab) =>
    page.evaluate(`Promise.all([0, 1, 2, 3, 4].map(async (lane) => {
      const statuses = [];
      for (let n = lane; n < ${EACH}; n += 5) {
        statuses.push((await fetch('/api/drafts', { method: 'POST', body: 'title=${tab}-' + n })).status);
      }
      return statuses;
    }))`),
  );
  // The person answers in the middle of it.
  await expect.poll(() => site.got('/api/drafts').length).toBeGreaterThan(0);
  await person.approve(person.card('r7@example.org'));
  await person.deny(person.card('r8@example.org'));

  expect((await Promise.all(traffic)).flat(2)).toEqual(Array(TABS * EACH).fill(200));
  const drafts = site.got('/api/drafts').map(({ body }) => body.toString());
  expect([drafts.length, new Set(drafts).size]).toEqual([TABS * EACH, TABS * EACH]);
  await expect(person.cards()).toHaveCount(TICKETS - 2);

  await person.denyAll();
  await flush(rig.agent, site);
  expect(messages()).toEqual(['/api/threads/7/messages/send']);
  const receipts = await rig.receipts();
  const count = (word: string) => receipts.filter((each) => (each.decision ?? each.outcome) === word).length;
  expect([count('allow'), count('sent'), count('deny')]).toEqual([TABS * EACH + 1, TABS * EACH + 1, TICKETS]);
});
