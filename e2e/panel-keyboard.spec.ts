import { readFile } from 'node:fs/promises';
import { expect, test, type Locator } from '@playwright/test';
import { armed, arrived, button, mail, panel, person, post, sharePanel, site } from './support/panel-suite';

sharePanel();

const MOST_TABS = 120;
const field = (label: string) => panel.getByLabel(label, { exact: true }).last();
const region = (name: string) => panel.getByRole('region', { name, exact: true });

/** Presses Tab until the control has the focus, which must then show. */
async function tabTo(control: Locator, key = 'Tab') {
  await expect(control).toBeVisible();
  for (let left = MOST_TABS; left > 0; left--) {
    if (await control.evaluate((element) => element === document.activeElement)) break;
    await panel.keyboard.press(key);
  }
  await expect(control).toBeFocused();
  await expect(control).toBeInViewport();
  await expect(control).not.toHaveCSS('outline-style', 'none');
}

async function press(control: Locator) {
  await tabTo(control);
  await expect(control).toBeEnabled();
  await panel.keyboard.press('Enter');
}

async function type(control: Locator, text: string) {
  await tabTo(control);
  await panel.keyboard.insertText(text);
}

async function open(screen: string) {
  const selected = panel.getByRole('tab', { selected: true });
  await tabTo(selected, 'Shift+Tab');
  for (let name; !(name = await selected.innerText()).startsWith(screen);) {
    await panel.keyboard.press('ArrowRight');
    await expect(selected).not.toHaveText(name, { useInnerText: true });
  }
}

test('a first approval, envelope, delegation and export take the keyboard alone', async () => {
  const card = await mail('ada');
  await press(button(card, 'Add note'));
  await panel.keyboard.insertText('Thank you');
  await armed(card);
  await press(button(card, 'Approve'));
  await expect.poll(() => arrived('ada')).toBe(1);

  await open('Sites');
  await press(button(panel, 'Refine'));
  await press(button(panel, 'Add rule'));
  await expect(field('Action')).toBeFocused();
  await tabTo(field('Decision'));
  await panel.keyboard.press('End');
  await press(button(panel, 'Review and save'));
  await expect(region('Differences')).toContainText('Sending messages is refused');
  await press(button(panel, 'Save'));
  await expect(region('Envelopes')).toContainText('1 rule');
  await post('/api/messages/send', { to: 'eve@example.org', text: 'Hello' });

  await open('Delegate');
  await press(panel.getByRole('button', { name: 'Browse only' }));
  await type(field('Goal'), 'Find the opening hours');
  await type(field('Allowed sites'), 'example.com');
  await press(button(panel, 'Bind agent'));
  await press(button(panel, 'Revoke'));
  await press(button(panel, 'Release agent'));

  await open('Activity');
  const download = panel.waitForEvent('download');
  await press(button(panel, 'Export'));
  const exported = await readFile(await (await download).path(), 'utf8');
  expect(exported).toMatch(/Thank you.*Sending messages is refused.*Revoked dlg-/s);
  expect(site.got('/api/messages/send')).toEqual([]);
  await press(button(panel, 'Verify'));
  await press(button(panel, 'Verify this ledger'));
  await expect(panel.getByRole('dialog')).toContainText('The ledger is intact');
  await panel.keyboard.press('Escape');
  await expect(button(panel, 'Verify')).toBeFocused();
});

test('the language switch reaches the toolbar and old receipts, and no export', async () => {
  const title = () => panel.evaluate('chrome.action.getTitle({})');
  await post('/api/repos/alice/scratch', {}, 'DELETE');
  await expect.poll(title).toBe('A request is waiting for you');

  await open('Settings');
  await tabTo(field('Show Ambit in'));
  await panel.keyboard.press('End');
  await press(button(panel, 'Apply'));
  await expect(region('語言')).toBeVisible();
  await expect.poll(title).toBe('有 1 個請求等你答覆');
  await person.open('收件匣');
  await person.pressUntilGone(button(person.card('刪除儲存庫 alice/scratch'), '拒絕'));
  await person.open('活動');
  await expect(panel.getByRole('list', { name: '時間軸' })).toContainText('刪除儲存庫 alice/scratch');
  const download = panel.waitForEvent('download');
  await button(panel, '匯出').click();
  const exported = await readFile(await (await download).path(), 'utf8');
  expect(exported).toContain('Delete repository alice/scratch');
  expect(exported).not.toMatch(/\p{sc=Han}/u);

  await person.open('設定');
  await field('Ambit 的顯示語言').selectOption('auto');
  await button(panel, '套用').click();
  await expect(region('Language')).toBeVisible();
});
