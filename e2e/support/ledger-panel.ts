import { writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { tempFolder } from './browser';

/** The text of the file that a click on `control` saves. */
export async function saved(control: Locator) {
  const [download] = await Promise.all([
    control.page().waitForEvent('download', { timeout: 0 }),
    control.click(),
  ]);
  return readFile(await download.path(), 'utf8');
}

export async function savedAs(panel: Page, format: string, group = 'Every receipt') {
  await panel.getByRole('button', { name: 'Other ways to save' }).click();
  return saved(panel.getByRole('group', { name: group }).getByRole('menuitem', { name: format }));
}

export function onDisk(text: string, name = 'receipts.jsonl') {
  const path = join(tempFolder(), name);
  writeFileSync(path, text);
  return path;
}

/** From Settings. It does not wait for the result. */
export async function startRestore(panel: Page, path: string) {
  await panel.getByRole('button', { name: 'Restore…' }).click();
  await panel.getByLabel('Backup file').setInputFiles(path);
  await panel.getByRole('button', { name: 'Verify and restore' }).click();
}
