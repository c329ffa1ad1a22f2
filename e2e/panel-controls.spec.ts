import { expect, test } from '@playwright/test';
import { WORKER_URL } from '@/lib/messages/extension-id';
import {
  button,
  expectAccessible,
  mailPath,
  page,
  panel,
  person,
  post,
  row,
  sealed,
  sharePanel,
  site,
} from './support/panel-suite';

sharePanel();

test('the empty Inbox and the header say what is guarded and how to go on', async () => {
  await expect(panel.getByRole('banner')).toContainText('Every tab is guarded');
  await expect(panel.getByRole('banner')).toContainText('1 agent connected');
  const check = await person.openDialog(panel.getByRole('contentinfo'), 'Self-check');
  await expect(check.getByRole('region', { name: 'Protected now' })).toContainText(
    'every tab, frame and worker',
  );
  await expect(check.getByRole('region', { name: 'Not protected' })).toContainText('WebRTC');
  // The launcher is attached to the panel, which is no cause for alarm.
  await expect(check.getByRole('region', { name: 'Something can reach Ambit' })).toHaveCount(0);
  await person.finishDialog('Close');
  await expect(panel.getByText(`npx @playwright/mcp --cdp-endpoint ${sealed.endpoint}`)).toBeVisible();
  await expectAccessible();
});

test('Stop refuses a write that would have passed', async () => {
  await person.setStopped(true);
  await expect(panel.getByRole('banner')).toContainText('Stopped');
  await expectAccessible();
  await post('/api/drafts', { title: 'While stopped' });
  await person.open('Activity');
  await expect(panel.getByRole('listitem').first()).toContainText(/Denied.*by Ambit/);
  expect(site.got('/api/drafts')).toEqual([]);

  await person.setStopped(false);
  await post('/api/drafts', { title: 'Afterwards' });
  await expect.poll(() => site.got('/api/drafts').length).toBe(1);
  await expect(panel.getByRole('tab', { name: 'Activity' })).toContainText('1 new');
});

test('"I\'m driving" counts down, and can be handed back', async () => {
  await page.bringToFront();
  await person.setDriving(true);
  await expect(panel.getByRole('banner')).toContainText(/Other tabs are guarded.*4:\d\d left/);
  await person.setDriving(false);
  await expect(panel.getByRole('banner')).toContainText('Every tab is guarded');
});

test('the waiting time refuses nonsense, and then expires a request', async () => {
  await person.open('Settings');
  for (const minutes of ['', '0', '-3', '1441']) {
    await panel.getByLabel('Wait for my answer').fill(minutes);
    await button(panel, 'Save').click();
    await expect(panel.getByText('Enter a time from 2 seconds to 1 day.')).toBeVisible();
  }
  await person.setTicketSeconds(2);
  await post(mailPath('ken'), { to: 'ken@example.org' });
  await person.open('Activity');
  await expect(row('ken@')).toContainText('Expired');
  await person.setTicketSeconds(600);
});

test('a pack shows what it lowers before it is saved, and stops when it is off or removed', async () => {
  const pack = {
    ambit_pack: 1,
    name: 'Zorp',
    verified_live: false,
    sites: [`127.0.0.1:${site.port}`],
    endpoints: [{ method: 'POST', path: '/zorp/{id}', kind: 'read', verbs: ['query'], summary: 'Search' }],
  };
  async function choose(text: string) {
    await person.open('Settings');
    await panel
      .locator('[type=file]')
      .setInputFiles({ name: 'zorp.json', mimeType: 'application/json', buffer: Buffer.from(text) });
  }
  async function expectAsked(path: string) {
    await post(path, {});
    await person.deny(person.card(path));
    expect(site.got(path)).toEqual([]);
  }

  await choose('{"ambit_pack": 1,');
  await expect(panel.getByRole('alert')).toContainText('zorp.json: The site pack is not valid JSON');
  await choose(JSON.stringify({ ...pack, sites: [] }));
  await expect(panel.getByRole('alert')).toContainText('sites');
  await choose(' '.repeat(3_000_000));
  await expect(panel.getByRole('alert')).toContainText('at most 1 MB');
  await choose(JSON.stringify(pack));
  await expect(panel.getByRole('group', { name: 'Would pass without asking' })).toHaveText(
    'POST /zorp/{id} → read',
  );
  await expectAccessible();
  await expectAsked('/zorp/1');

  await choose(`\uFEFF${JSON.stringify(pack, null, 2).replaceAll('\n', '\r\n')}`);
  await button(panel, 'Add pack').click();
  await expect(button(panel, 'Add pack')).toHaveCount(0);
  await post('/zorp/2', {});
  await expect.poll(() => site.got('/zorp/2').length).toBe(1);

  await person.setPacks(false);
  await expectAsked('/zorp/3');
  await person.setPacks(true);
  await person.open('Settings');
  await button(panel, 'Remove Zorp').click();
  await expect(button(panel, 'Remove Zorp')).toHaveCount(0);
  await expectAsked('/zorp/4');
});

test('the header claims nothing while the worker is away', async () => {
  const seen = await panel.getByRole('banner').evaluateHandle((header) => {
    const texts: string[] = [];
    new MutationObserver(() => texts.push(header.textContent!)).observe(header, {
      subtree: true,
      characterData: true,
    });
    return texts;
  });
  const { targetInfos } = await sealed.pipe.send('Target.getTargets');
  await sealed.pipe.send('Target.closeTarget', {
    targetId: targetInfos.find(({ url }) => url === WORKER_URL)!.targetId,
  });
  await expect
    .poll(async () => (await seen.jsonValue()).join())
    .toMatch(/State unknown.*Every tab is guarded/);
});
