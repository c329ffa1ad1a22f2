import { expect, test } from '@playwright/test';
import { shareChats } from './chat/fixture';

const chats = shareChats({ 'chat.test': {} });

const CUT = 1300;

async function degradationCard(where: string) {
  await chats.person.open('Inbox');
  const card = chats.person.cards();
  await expect(card).toHaveCount(1);
  await expect(card).toContainText('Prompt loses terms');
  await expect(card).toContainText(where);
  const lost = card.getByRole('list', { name: 'Lost fields' });
  await expect(lost).toContainText(/termination/i);
  await expect(lost).not.toContainText(/intent/i);
  return card;
}

test('an editor that cuts: the text leaves the page, and goes once when the person approves', async () => {
  const chat = await chats.open({ editor: 'quill', editorCuts: CUT });
  await chats.delegate(chat);
  await degradationCard('in the editor');
  expect(await chat.tab.evaluate('typed()')).toBe('');

  await chats.browser.killWorker();
  const card = await degradationCard('in the editor');
  expect(chat.turns).toEqual([]);
  await chats.person.approve(card);
  expect((await chat.turn(1)).prompt).toHaveLength(CUT);
  await expect(chats.person.cards()).toHaveCount(0);
  expect(chat.turns).toHaveLength(1);
});

test('a page that cuts on the wire is held, whoever sends, while driving and after a restart', async () => {
  const { person, screen } = chats;
  const chat = await chats.open({ wireCuts: CUT });
  await chats.delegate(chat);
  await degradationCard('on the wire');
  const prompt = await chat.tab.evaluate(`document.querySelector('.mine').textContent`);

  await chats.browser.killWorker();
  await person.setDriving(true);
  await chat.send(prompt);
  const card = await degradationCard('on the wire');
  await expect(card).toContainText('Tried 2 times');
  await person.deny(card);
  await person.setDriving(false);
  await chat.refused('denied');
  await screen.open();
  await expect(chats.status()).toContainText('NOT sent');
  expect(chat.turns).toEqual([]);

  // The control: the same page sends the cut prompt once the delegation is out of the way.
  await screen.revoke();
  await screen.button('Release chat').click();
  await screen.expectState('Closed');
  await chat.send(prompt);
  expect((await chat.turn(1)).prompt).toBe(prompt.slice(0, CUT));
  await person.liftDenials();
});

test('W4 work is refused, and W3 work asks, before anything is typed', async () => {
  const { screen } = chats;
  const chat = await chats.open();
  await chat.tab.evaluate(`addEventListener('input', () => (window.touched = true))`);
  await chats.fill(chat, { authority: { commit_class: 'W4' } });
  await screen.button('Send to chat').click();
  await expect(screen.panel.getByRole('alert')).toContainText('cannot be undone');

  await chats.fill(chat, { authority: { commit_class: 'W3' } });
  await screen.button('Send to chat').click();
  await expect(screen.panel.getByRole('alert')).toContainText('threshold of 0.15');
  expect(await chat.tab.evaluate('window.touched')).toBeUndefined();
  expect(chat.site.received.filter(({ method }) => method === 'POST')).toEqual([]);

  await screen.button('Send anyway').click();
  expect((await chat.turn(1)).prompt).toContain('Commit class: W3');
});

test('a prompt that the editor makes an attachment of is not sent', async () => {
  const chat = await chats.open({ attaches: 500 });
  await chats.delegate(chat);
  await expect(chats.status()).toContainText('did not keep the text');
  expect(chat.turns).toEqual([]);
});

test('a site that saves drafts gets none of a prompt that has not been checked', async () => {
  const chat = await chats.open({ savesDrafts: 'while typing', editorCuts: CUT });
  const drafts = () => chat.site.got('/api/drafts').map(({ body }) => body.toString());
  await chat.type('A control');
  await expect.poll(drafts).toEqual(['{"draft":"A control"}']);

  await chats.delegate(chat);
  await chats.person.deny(await degradationCard('in the editor'));
  await chat.tab.until(`typed() === 'A control'`);
  expect(drafts().join()).not.toContain('delegated agent');
  expect(chat.turns).toEqual([]);
  await chats.person.liftDenials();
});

test('a send that cannot be read is not measured, and is never taken for no loss', async () => {
  const { screen, person } = chats;
  const chat = await chats.open({ encodes: true });
  await chats.delegate(chat);
  await person.open('Inbox');
  await person.approve(person.cards());
  (await chat.turn(1)).end('<p>STATUS: accept</p>');
  await screen.expectState('Accepted');
  await expect(screen.stage('In the composer')).toContainText('0.17');
  await expect(screen.stage('On the wire')).toContainText('Not measured');
  await expect(chats.status()).toContainText('Not measured on the wire');
});

test('a draft that leaves before the send makes the wire not measured', async () => {
  const { screen } = chats;
  const chat = await chats.open({ savesDrafts: 'first' });
  await chats.delegate(chat);
  (await chat.turn(1)).end('<p>STATUS: accept</p>');
  expect(chat.site.got('/api/drafts')).toHaveLength(1);
  await screen.expectState('Accepted');
  await expect(screen.stage('On the wire')).toContainText('Not measured');
});
