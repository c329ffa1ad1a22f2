import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { playDemo } from './demo/play';
import { messageCard, practiceEnd, startPractice } from './demo/practice';
import { Person } from './support/person';
import { approvedAndSent, deniedAndNotSent, promptsIn } from './support/prompts';
import { expect, tempFolder, test } from './support/sealed';

/** What the practice site's own server holds. */
const mailboxAt = async (url: string) => (await fetch(`${url}api/messages`)).json();
const SLOWLY = { timeout: 60_000 };

test('the demo leaves screenshots, and receipts of one draft and one approved message', async ({
  sealed,
}) => {
  const folder = tempFolder();
  await playDemo(sealed, folder, () => {});

  const pictures = readdirSync(folder).filter((file) => file.endsWith('.png'));
  expect(pictures).toHaveLength(5);
  for (const file of pictures) expect(readFileSync(join(folder, file), 'latin1').slice(1, 4)).toBe('PNG');
  const lines = readFileSync(join(folder, 'receipts.jsonl'), 'utf8').trimEnd().split('\n');
  const receipts = lines.map((line) => JSON.parse(line));
  expect(promptsIn(receipts)).toMatchObject([approvedAndSent('communicate')]);
  expect(receipts.filter(({ kind }) => kind === 'write')).toMatchObject([
    { decision: 'allow', ticket: null },
  ]);
});

test('a denied message never arrives, and the next run asks afresh', async ({ sealed, panel }) => {
  const person = new Person(panel);
  const first = await startPractice(sealed, person);
  await person.deny(await messageCard(person), 'Ask about the price first.');
  await expect(practiceEnd(panel)).toContainText(/got no message.*owner denied.*Ask about the price first/);
  await first.until(`document.getElementById('status').textContent === 'The server did not get it.'`);

  const second = await startPractice(sealed, person);
  const card = await messageCard(person);
  expect(await mailboxAt(second.url)).toMatchObject({ draft: { to: 'bob@example.org' }, sent: [] });
  await person.approve(card);
  await expect(practiceEnd(panel)).toContainText(/got the message.*Approved and sent once/);

  expect((await mailboxAt(first.url)).sent).toEqual([]);
  const { sent, received } = await mailboxAt(second.url);
  expect(sent).toMatchObject([{ to: 'bob@example.org' }]);
  expect(received).toContainEqual({ call: 'POST /api/search', meaning: 'Searched for “workshop”' });
  expect(promptsIn(await person.exportReceipts())).toMatchObject([
    deniedAndNotSent('communicate'),
    approvedAndSent('communicate'),
  ]);
});

test('the practice ends in words after Stop, a closed tab and expiry', async ({ sealed, panel }) => {
  const person = new Person(panel);

  await person.setStopped(true);
  const stopped = await startPractice(sealed, person);
  await expect(practiceEnd(panel)).toContainText(/draft was not saved.*Ambit refused it/, SLOWLY);
  expect(await mailboxAt(stopped.url)).toMatchObject({ draft: null, sent: [] });
  await person.setStopped(false);

  const closed = await startPractice(sealed, person);
  await messageCard(person);
  await closed.close();
  await expect(practiceEnd(panel)).toContainText('The practice tab was closed');
  await expect(person.cards()).toHaveCount(0);

  await person.setTicketSeconds(2);
  const expired = await startPractice(sealed, person);
  await expect(practiceEnd(panel)).toContainText(/got no message.*expired/, SLOWLY);
  for (const { url } of [closed, expired]) expect((await mailboxAt(url)).sent).toEqual([]);
});

test('the practice ends in words when the person reloads the page or takes it over', async ({
  sealed,
  panel,
}) => {
  const person = new Person(panel);

  const reloaded = await startPractice(sealed, person);
  await messageCard(person);
  await reloaded.goto(reloaded.url);
  await expect(practiceEnd(panel)).toContainText('The page was reloaded or left');
  await expect(person.cards()).toHaveCount(0);

  const driven = await startPractice(sealed, person);
  await messageCard(person);
  await person.setDriving(true);
  await expect(practiceEnd(panel)).toContainText(/You took the tab over|The page was reloaded/);
  for (const { url } of [reloaded, driven]) expect((await mailboxAt(url)).sent).toEqual([]);
});
