import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { Person } from '../support/person';
import type { Sealed } from '../support/sealed';
import { messageCard, practiceEnd, startPractice } from './practice';

/** Plays "Try it" and approves its message in the real panel. Leaves pictures and receipts in `folder`. */
export async function playDemo(sealed: Sealed, folder: string, say: (line: string) => void) {
  await mkdir(folder, { recursive: true });
  const panel = await sealed.openPanel();
  const person = new Person(panel);

  say('Pressing "Try it". A scripted agent searches, reads, saves a draft and presses Send.');
  const tab = await startPractice(sealed, person);
  const shootPanel = (name: string) =>
    panel.screenshot({ path: join(folder, `${name}.png`), animations: 'disabled' });
  async function shootBoth(name: string) {
    const { data } = await sealed.pipe.send('Page.captureScreenshot', {}, tab.sessionId);
    await writeFile(join(folder, `${name}-site.png`), data, 'base64');
    await shootPanel(`${name}-panel`);
  }

  const card = await messageCard(person);
  await tab.until(`document.getElementById('ambit-notice')`);
  await expect(card.getByRole('button', { name: 'Approve', exact: true })).toBeEnabled();
  say(`The message waits. The agent is told: ${await tab.evaluate('document.title')}`);
  await shootBoth('1-waiting');

  say('Pressing Approve.');
  await person.approve(card);
  await expect(practiceEnd(panel)).toBeVisible();
  say(await practiceEnd(panel).getByText('The agent read').innerText());
  await shootBoth('2-approved');

  await person.open('Activity');
  await expect(panel.getByRole('tabpanel')).toContainText('bob@example.org');
  await shootPanel('3-activity');
  const receipts = await person.exportReceipts();
  await writeFile(
    join(folder, 'receipts.jsonl'),
    receipts.map((line) => `${JSON.stringify(line)}\n`).join(''),
  );
}
