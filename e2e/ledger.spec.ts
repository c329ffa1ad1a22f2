import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@playwright/test';
import { firstFault } from '@/lib/receipts/testing/independent-check';
import { parseLines } from '@/lib/receipts/testing/chains';
import { startSealed, tempFolder } from './support/browser';
import { runAmbit } from './support/command';
import { onDisk, saved, savedAs, startRestore } from './support/ledger-panel';
import {
  button,
  expectAccessible,
  mail,
  page,
  panel,
  person,
  post,
  row,
  sealed,
  sharePanel,
  site,
} from './support/panel-suite';
import { Person } from './support/person';

sharePanel();
const ambit = (...args: string[]) => runAmbit(args).exited;
const rows = () => panel.getByRole('list', { name: 'Timeline' }).locator('> li');
const saveDrafts = (count: number) =>
  page.evaluate(async (count) => {
    for (let id = 0; id < count; id += 10)
      await Promise.all(
        Array.from({ length: 10 }, (_, more) =>
          fetch(`/api/drafts/${id + more}`, { method: 'PUT', body: 'title=notes' }),
        ),
      );
  }, count);

test('Activity sums a run up, explains a verdict, and finds an action far back', async () => {
  await person.approve(await mail('bob'));
  await person.deny(await mail('carol'), '不要寄');
  await post('/api/payments', { amount: '12.50', currency: 'USD' });
  await person.approve(person.card('12.50'));
  await saveDrafts(60);

  await person.open('Activity');
  const summary = panel.getByRole('region', { name: 'Run summary' });
  await expect(summary).toContainText(
    /62 done.*3 asked.*1 denied.*Spent12\.50 USD.*Sent tobob@example\.org$/,
  );
  await expect(panel.getByText('Latest 50 intact')).toBeVisible();
  expect(await rows().count()).toBeLessThan(40);
  await expect(async () => {
    await rows().last().scrollIntoViewIfNeeded({ timeout: 1000 });
    await expect(row('bob@')).toContainText('Approved', { timeout: 200 });
  }).toPass();

  await button(panel, 'Prompts and budgets').click();
  await expect(panel.getByRole('img', { name: /62 done, 3 prompts/ })).toBeVisible();
  await expect(panel.getByRole('figure', { name: 'Budget use' })).toContainText(/62 of .* changes/);
  await button(summary, '1 denied').click();
  await expect(rows()).toHaveText([/carol@/]);
  await row('carol@').getByRole('button').click();
  await expect(row('carol@')).toContainText(/Asked for its impact.*Denied by you.*不要寄/);
  await button(panel, 'Filter').click();
  await expectAccessible();

  await button(panel, 'Clear').click();
  await panel.getByLabel('Verb').selectOption('transact');
  await expect(rows()).toHaveText([/12\.50 USD/]);
  await panel.getByLabel('To', { exact: true }).fill('2020-01-01');
  await expect(panel.getByText('Nothing matches.')).toBeVisible();
  await button(panel, 'Clear').click();
  await panel.getByRole('searchbox').fill('不要');
  await expect(rows()).toHaveText([/carol@/]);
});

test('exports verify in the panel and on the command line, and an edit is named', async () => {
  await person.deny(await mail('dan'), '=1+1 寄信');
  await person.open('Activity');
  const whole = await saved(button(panel, 'Export'));
  await panel.getByRole('searchbox').fill('dan@');
  const partial = await savedAs(panel, 'JSON Lines', 'What the filter shows');
  expect(await savedAs(panel, 'CSV')).toContain(`"'=1+1 寄信"`);
  expect(await savedAs(panel, 'HTML report')).toContain('Send mail to dan@example.org');

  await button(panel, 'Verify').click();
  const key = onDisk(await saved(button(panel, 'Save public key')), 'key.pem');
  const dialog = panel.getByRole('dialog');
  await button(dialog, 'Verify this ledger').click();
  await expect(dialog).toContainText('The ledger is intact');
  const edited = onDisk(whole.replace('=1+1', '=1+2'));
  const { seq } = parseLines(whole).find(({ note }) => note?.startsWith('=1'));
  await dialog.getByLabel('exported file').setInputFiles(edited);
  await expect(dialog).toContainText(`receipt ${seq}: it was edited`);
  await expectAccessible();
  await button(dialog, 'Close').click();

  expect(await ambit('verify', onDisk(partial), '--key', key)).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/2 receipts.*\nIt is partial/),
  });
  expect(await ambit('verify', edited)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(`receipt ${seq}:`),
  });
  expect(await ambit('verify', key)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('not an Ambit export'),
  });

  const running = await ambit('export', '--profile', sealed.profile);
  expect(parseLines(running.stdout).slice(0, -1)).toEqual(parseLines(whole).slice(0, -1));
  expect(firstFault(parseLines(running.stdout))).toBeNull();
  const chosen = await ambit('export', '--profile', sealed.profile, '--text', 'dan@', '--from', '2020-01-01');
  expect(parseLines(chosen.stdout).slice(0, -1)).toEqual(parseLines(partial).slice(0, -1));
  expect(await ambit('export', '--profile', sealed.profile, '--from', '01/02/2027')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--from'),
  });
  const left = runAmbit(['export', '--profile', sealed.profile, '--format', 'csv']);
  left.child.stdout.destroy();
  expect(await left.exited).toMatchObject({ code: 0, stderr: '' });
});

test('an export that is cancelled saves nothing', async () => {
  await person.deny(await mail('fay'));
  await person.open('Activity');
  await expect(row('fay@')).toBeVisible();
  // An open transaction keeps the export from reading, as a long ledger would.
  const lock = await panel.evaluateHandle(
    () =>
      new Promise<{ held: boolean }>((resolve) => {
        const [state, opening] = [{ held: true }, indexedDB.open('ambit')];
        opening.onsuccess = () => {
          const store = opening.result.transaction('receipts', 'readwrite').objectStore('receipts');
          const hold = () => (state.held ? (store.count().onsuccess = hold) : opening.result.close());
          hold();
          resolve(state);
        };
      }),
  );
  await button(panel, 'Export').click();
  await expect(panel.getByRole('progressbar', { name: 'Exporting' })).toBeVisible();
  await button(panel, 'Cancel').click();
  const first = panel.waitForEvent('download');
  await lock.evaluate((state) => void (state.held = false));
  await savedAs(panel, 'CSV');
  expect((await first).suggestedFilename()).toMatch(/\.csv$/);
});

test("the ledger is served to the profile's owner alone, and a missing profile stays missing", async () => {
  const socket = readFileSync(join(sealed.profile, 'AmbitSocket'), 'utf8');
  expect(statSync(dirname(socket)).mode & 0o777).toBe(0o700);
  expect(
    (await fetch(`${sealed.endpoint}/ledger`, { method: 'POST', body: '{"type":"checkpoint"}' })).ok,
  ).toBe(false);
  const empty = tempFolder();
  for (const profile of [empty, join(empty, 'missing')]) {
    expect(await ambit('export', '--profile', profile)).toMatchObject({ code: 2, stdout: '' });
    expect(existsSync(join(profile, 'Default'))).toBe(false);
  }
});

test('a backup brings its ledger and its rules to a new profile, after step-up', async () => {
  await person.deny(await mail('erin'));
  await person.open('Settings');
  const endpoints = [
    { method: 'POST', path: '/zorp', kind: 'write', verbs: ['update'], summary: 'Save a zorp' },
  ];
  const pack = {
    ambit_pack: 1,
    name: 'Zorp',
    verified_live: false,
    sites: [`127.0.0.1:${site.port}`],
    endpoints,
  };
  await panel
    .locator('[type=file]')
    .first()
    .setInputFiles(onDisk(JSON.stringify(pack), 'zorp.json'));
  await button(panel, 'Add pack').click();
  await expect(button(panel, 'Add pack')).toHaveCount(0);
  await expect(panel.getByText('the browser will not clear it')).toBeVisible();
  const backup = await saved(button(panel, 'Back up'));
  await startRestore(panel, onDisk(backup));
  await expect(panel.getByRole('dialog')).toContainText('a record of its own');
  await expectAccessible();
  await button(panel.getByRole('dialog'), 'Cancel').click();

  const fresh = await startSealed();
  try {
    const owner = new Person(await fresh.openPanel());
    const passphrase = 'seven green bottles hanging';
    await owner.enrol('Alice', { passphrase });
    await owner.open('Settings');
    await startRestore(owner.panel, onDisk(backup));
    await owner.prove({ passphrase });
    await expect(owner.panel.getByText('Restored. The chain goes on')).toBeVisible();
    await button(owner.panel, 'Prune…').click();
    await button(owner.panel, 'Delete them').click();
    await owner.prove({ passphrase });
    await expect(owner.panel.getByText('No receipt is that old.')).toBeVisible();
    const tab = await (await fresh.connectAgent()).newPage();
    await tab.goto(page.url());
    expect(await tab.evaluate(async () => (await fetch('/zorp', { method: 'POST' })).status)).toBe(200);
  } finally {
    await fresh.close();
  }

  const closed = await ambit('export', '--profile', fresh.profile);
  expect(closed.stderr).toBe('');
  const [old, now] = [parseLines(backup).filter(({ seq }) => seq), parseLines(closed.stdout)];
  expect(now.slice(0, old.length)).toEqual(old);
  expect(now[old.length]).toMatchObject({
    event: 'restored',
    approvers: [{ method: 'passphrase', name: 'Alice' }],
  });
  expect(now.some(({ summary }) => summary === 'Save a zorp')).toBe(true);
  expect(await ambit('verify', onDisk(closed.stdout))).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('under a new key'),
  });
});
