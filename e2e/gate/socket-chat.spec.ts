import { expect, test } from '@playwright/test';
import { type Habits, shareChats } from '../chat/fixture';
import { startSocketServer } from '../support/socket-server';

const chats = shareChats({ 'chat.test': {} });

const CUT = 1300;

async function openChat(habits: Habits) {
  const server = await startSocketServer('<p>STATUS: accept</p>');
  chats.afterTest(server.close);
  const chat = await chats.open({ ...habits, socket: `ws://chat.test:${server.port}/api/chat` });
  await expect.poll(() => server.handshakes).toEqual(['/api/chat']);
  return { chat, received: () => server.got('/api/chat') };
}

test('a prompt that a page cuts on its socket is measured, and held', async () => {
  const { person, screen } = chats;
  const { chat, received } = await openChat({ wireCuts: CUT });
  await chats.delegate(chat);
  await person.open('Inbox');
  const card = person.cards();
  await expect(card).toContainText('Prompt loses terms');
  await expect(card).toContainText('on the wire');
  await expect(card.getByRole('list', { name: 'Lost fields' })).toContainText(/termination/i);
  expect(received()).toEqual([]);

  await person.approve(card);
  await expect.poll(() => received().map((text) => JSON.parse(text).message.text.length)).toEqual([CUT]);
  await person.open('Delegate');
  await screen.expectState('Accepted');
  await expect(screen.stage('On the wire')).not.toContainText('Not measured');
});

test('a prompt in an unreadable message asks, is not measured, and still counts as a turn', async () => {
  const { person, screen } = chats;
  const { chat, received } = await openChat({ encodes: true });
  const envelope = await chats.delegate(chat, { budget: { turns: 1 } });
  await person.open('Inbox');
  await expect(person.cards()).toContainText('unreadable stream');
  expect(received()).toEqual([]);
  await person.approve(person.cards());

  await person.open('Delegate');
  await screen.expectState('Accepted', 60_000);
  await expect(screen.stage('On the wire')).toContainText('Not measured');
  await screen.button('Send turn').click();
  await expect(chats.status()).toContainText('has used up its turns');
  expect(received().map((text) => chats.lossOf(envelope, text).transport)).toEqual([0]);
});
