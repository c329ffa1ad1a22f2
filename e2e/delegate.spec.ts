import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { firstFault } from '@/lib/receipts/testing/independent-check';
import { DelegateScreen } from './support/delegate-screen';
import { expectAccessible, page, panel, person, sharePanel, site } from './support/panel-suite';

const SURVEY_FILE = 'lib/delegation/testing/survey.yaml';
const SURVEY = readFileSync(SURVEY_FILE, 'utf8');

sharePanel();
let screen: DelegateScreen;
test.beforeEach(() => {
  screen = new DelegateScreen(panel);
});

async function bindBrowsing() {
  await screen.start('Browse only', 'Find the opening hours');
  await screen.type('Allowed sites', 'example.com');
  return screen.bind();
}

test('the empty screen teaches, and a template needs only its goal', async () => {
  await screen.open();
  await expect(screen.screen).toContainText('Hand over a task');
  await expectAccessible();
  expect(await panel.getByRole('tablist').evaluate((tabs) => tabs.scrollWidth - tabs.clientWidth)).toBe(0);

  await screen.start('Research', '');
  await screen.button('Save draft').click();
  const goal = screen.screen.getByRole('textbox', { name: 'Goal' });
  await expect(goal).toHaveAccessibleDescription('This is required.');
  await expect(goal).toBeFocused();
  await goal.fill('Compare <b>three</b> printers');
  await expect(screen.section('Prompt')).toContainText('Compare <b>three</b> printers');
  await expect(screen.section('Loss')).toContainText('0.173');
  await expect(screen.section('Loss')).toContainText('Authority Only asked for');

  const time = await screen.refine('Budget', 'Max time', 'a while');
  await expect(time).toHaveAccessibleDescription(/"a while"/);
  await time.fill('2 hours');
  await screen.refine('Authority', 'Commit class', 'W4');
  await expect(screen.section('Loss')).toContainText('Refused');
  await expectAccessible();
});

test('an import names the field that is wrong, and a good file loads', async () => {
  await screen.paste(SURVEY.replace('commit_class: W0', 'commit_class: W9'));
  const text = screen.screen.getByLabel('Text to import');
  await expect(text).toHaveAccessibleDescription(/line 18: authority\.commit_class/);
  await expect(text).toHaveValue(/W9/);
  await screen.screen.locator('[type=file]').setInputFiles(SURVEY_FILE);
  await expect(screen.section('Prompt')).toContainText('Labels are 62 mm wide');

  await screen.screen.getByRole('radio', { name: 'A browser agent' }).check();
  await screen.refine('Task', 'Needs', 'code');
  await expect(screen.screen).toContainText('is not known to run code');
  expect(await screen.submit('Save draft')).toBe('dlg-survey-1');
  await screen.button('Discard').click();
  await screen.expectState('Closed');
});

test('a counter-offer is shown as a difference, and only the person applies it', async () => {
  await bindBrowsing();
  await screen.reply('STATUS: counter\nREASON: It needs <i>longer</i>\nMax time: 2h');
  await screen.expectState('Countered');
  await expect(screen.section('Replies')).toContainText('Max timeOffered 1hProposed 2h');
  await expect(screen.section('Replies')).toContainText('It needs <i>longer</i>');
  await expect(screen.section('Budget left')).toContainText('of 1h');
  await expectAccessible();

  await screen.button('Revise with these terms').click();
  await screen.submit('Save revision');
  await screen.button('Bind agent').click();
  await screen.expectState('Offered');
  await expect(screen.section('Budget left')).toContainText('of 2h');
  await screen.revoke();
  await screen.release();
});

test('stale state blocks the commit until it is rebased and verified again', async () => {
  const id = await bindBrowsing();
  await expect(screen.stage('Acknowledged')).toContainText('Not measured');
  await screen.reply('Glad to help with that.');
  await screen.screen.getByLabel('What is this reply?').selectOption('accept');
  await screen.button('Classify').click();
  await screen.expectState('Accepted');

  await screen.reply('STATUS: deliver\nfindings: TBD');
  await screen.verify();
  await expect(screen.section('Delivery')).toContainText('Verification failed: findings');
  await expect(screen.button('Commit')).toHaveCount(0);
  await screen.reply('STATUS: deliver\nfindings: Open from nine to five');
  await expect(screen.section('Delivery')).toContainText('nine to five');
  await expect(screen.section('Delivery').getByRole('checkbox')).not.toBeChecked();
  await screen.verify();
  await screen.expectState('Verified');

  await screen.type('New version', '2');
  await screen.button('Declare').click();
  await expect(screen.button('Rebase')).toBeVisible();
  await screen.button('Commit').click();
  await expect(panel.getByRole('alert')).toContainText('has changed from 1 to 2');
  await screen.expectState('Verified');
  await expectAccessible();

  await screen.button('Rebase').click();
  await screen.verify();
  await screen.commit();
  await expect(screen.section('Receipts').getByRole('listitem').last()).toContainText(
    `Commit ${id}/7, after ${id}/6`,
  );
  await screen.release();
  await screen.list();
  await expect(screen.screen).toContainText('1 verified');

  const receipts = await person.exportReceipts();
  expect(firstFault(receipts)).toBeNull();
  const own = receipts.filter((each) => each.type === 'delegation' && each.delegation === id);
  expect(own.map(({ stage }) => stage).join(' ')).toBe(
    'delegation execution verification execution verification verification commit release',
  );
});

test('a loss over the threshold hands nothing over until the person has read it', async () => {
  await page.goto(site.origin + site.page('<textarea></textarea>'));
  const field = page.locator('textarea');
  await field.click();
  await screen.start('Draft', 'Announce the new printer');
  await screen.refine('Authority', 'Commit class', 'W3');
  await screen.screen
    .getByLabel('Chat', { exact: true })
    .selectOption({ label: `Fixture · ${new URL(site.origin).host}` });
  await screen.submit();
  await expect(screen.screen.getByRole('alert')).toContainText('0.173, against a threshold of 0.15');
  await screen.expectState('Draft');
  await expect(field).toHaveValue('');

  await screen.button('Send anyway').click();
  await expect(field).toHaveValue(/Announce the new printer/);
  await expect(screen.stage('In the composer')).toContainText('0.173');
  await expect(screen.stage('On the wire')).toContainText('Not measured');
  await screen.stage('In the composer').click();
  await expect(screen.section('Loss by stage')).toContainText('Risk Only asked for');
  await screen.revoke();
  await screen.list();
  await expect(screen.section('Loss by site')).toContainText('1 prompt, latest 0.173');
  await expectAccessible();
});
