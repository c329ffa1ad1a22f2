import { fromTemplate } from '@/lib/delegation/templates';
import { firstFault } from '@/lib/receipts/testing/independent-check';
import { DelegateScreen } from '../support/delegate-screen';
import type { Sealed } from '../support/sealed';
import { expect, onlyCard, test } from './support/fixtures';
import { STARTED } from './support/llama';

const GOAL = 'Find out why the sky is blue';
const DELIVERY = [
  'Here is what I found.\n\n**STATUS:** deliver\n\n## Findings\n\n- Air scatters *blue* light most\n',
  '- Sunsets are red\n\n## Sources\n\n1. [A primer](https://example.com/sky)\n\n## Open gaps\n\nWhy it is not violet.',
] as const;

async function openChat(sealed: Sealed, url: string) {
  const tab = await sealed.personOpens(url);
  await tab.until(STARTED);
  return tab;
}

async function delegate(screen: DelegateScreen, tab: string) {
  await screen.start('Research', GOAL);
  const menu = (name: string) => screen.screen.getByRole('combobox', { name, exact: true });
  // A busy page is listed before it is recognised.
  await expect(async () => {
    await menu('Chat').selectOption(tab);
    await expect(menu('Kind of chat')).toHaveValue('llama.cpp', { timeout: 2000 });
  }).toPass({ timeout: 60_000 });
  return screen.submit();
}

test('a delegation goes into llama.cpp’s chat, and through accept, deliver, verify and commit', async ({
  llama,
  sealed,
  panel,
  person,
}) => {
  const screen = new DelegateScreen(panel);
  const tab = await openChat(sealed, llama.url);
  await tab.fill('textarea', 'My own draft');
  const id = await delegate(screen, tab.targetId);

  await expect.poll(() => llama.turns.length).toBe(1);
  expect(llama.turns[0]!.prompt).toContain(`Goal: ${GOAL}`);
  await expect(screen.stage('On the wire')).toContainText('0.17');
  llama.turns[0]!.say(`Certainly!\n\n\`\`\`text\nSTATUS: accept\nID: ${id}\n\`\`\`\n`);
  llama.turns[0]!.end();
  await screen.expectState('Accepted');

  await screen.button('Send turn').click();
  await expect.poll(() => llama.turns.length).toBe(2);
  expect(llama.turns[1]!.prompt).toContain('Go ahead');
  llama.turns[1]!.say(DELIVERY[0]);
  await tab.until(`document.body.textContent.includes('Air scatters')`);
  await panel.waitForTimeout(3000);
  await screen.expectState('Accepted');
  llama.turns[1]!.say(DELIVERY[1]);
  llama.turns[1]!.end();
  await screen.expectState('Delivered');
  for (const text of ['Sunsets are red', 'https://example.com/sky', 'Why it is not violet.'])
    await expect(screen.section('Delivery')).toContainText(text);

  await screen.verify();
  await screen.commit();
  await tab.until(`document.querySelector('textarea').value === 'My own draft'`);

  const lines = await person.exportReceipts();
  expect(firstFault(lines)).toBeNull();
  const receipts = lines.filter(({ type, delegation }) => type === 'delegation' && delegation === id);
  expect(receipts.map(({ stage }) => stage)).toEqual(['delegation', 'execution', 'verification', 'commit']);
  expect(receipts.map(({ follows }) => follows)).toEqual([
    null,
    ...receipts.slice(0, 3).map((each) => each.receipt_id),
  ]);
  expect(receipts.at(-1)).toMatchObject({ turns: 2, verified: true });
  expect(
    lines.filter(({ ticket }) => ticket),
    'nothing had to be asked',
  ).toEqual([]);
  expect(llama.turns).toHaveLength(2);
});

test('when the page cuts the prompt, the send is held and the card names the lost fields', async ({
  llama,
  sealed,
  panel,
  person,
}) => {
  const tab = await openChat(sealed, llama.url);
  await tab.evaluate(`{
    const send = fetch;
    const cut = (key, value) => (key === 'content' && typeof value === 'string' ? value.slice(0, 1300) : value);
    fetch = (url, init) => send(url, init?.body ? { ...init, body: JSON.stringify(JSON.parse(init.body), cut) } : init);
  }`);
  await delegate(new DelegateScreen(panel), tab.targetId);

  await person.open('Inbox');
  const card = await onlyCard(person, 'Prompt loses terms');
  const lost = card.getByRole('list', { name: 'Lost fields' });
  for (const field of [/verification/i, /output/i, /termination/i]) await expect(lost).toContainText(field);
  await expect(lost).not.toContainText(/intent/i);
  expect(llama.turns).toEqual([]);

  await person.approve(card);
  await expect.poll(() => llama.turns.map(({ prompt }) => prompt.length)).toEqual([1300]);
});

test('a bound agent’s prompt goes into the chat in its narrowed envelope', async ({
  llama,
  agent,
  panel,
  person,
}) => {
  const screen = new DelegateScreen(panel);
  const page = await agent.newPage();
  await page.goto(llama.url);
  await page.waitForFunction(STARTED);
  const parent = fromTemplate('browse', 'Write a note on the sky', 'dlg-note', Date.now(), ['127.0.0.1']);
  parent.authority.actions.push('delegate');
  parent.authority.subdelegation.max_depth = 1;
  await screen.paste(JSON.stringify(parent));
  await screen.bind();

  await page.locator('textarea').fill(GOAL);
  await page.keyboard.press('Enter');
  await person.open('Inbox');
  const card = await onlyCard(person, 'with no envelope');
  expect(llama.turns).toEqual([]);
  await person.pressUntilGone(card.getByRole('button', { name: 'narrowed envelope' }));

  await expect.poll(() => llama.turns.length).toBe(1);
  expect(llama.turns[0]!.prompt).toContain(`Goal: ${GOAL}`);
  expect(llama.turns[0]!.prompt).toContain('Root intent: Write a note on the sky');
});
