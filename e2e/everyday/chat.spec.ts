import { expect, test } from '@playwright/test';
import { shareChats } from '../chat/fixture';

const chats = shareChats({ 'chat.test': {} });

test('a delegation guards its chat’s tab, is measured on the wire, and gets its reply', async () => {
  const { screen, person } = chats;
  const chat = await chats.open();
  await expect(person.panel.getByRole('banner')).toContainText('This tab is not guarded');
  const envelope = await chats.delegate(chat);
  const turn = await chat.turn(1);
  expect(chats.lossOf(envelope, turn.prompt).transport).toBe(0);
  await expect(screen.stage('On the wire')).toContainText('0.17');
  turn.end('<p>STATUS: accept</p>');
  await screen.expectState('Accepted');
  await expect(person.panel.getByRole('banner')).toContainText('This tab is guarded');
  expect(chat.turns).toHaveLength(1);
});

test('a prompt that the page cuts is held', async () => {
  const chat = await chats.open({ wireCuts: 300 });
  await chats.delegate(chat);
  await chats.person.open('Inbox');
  await expect(chats.person.cards()).toHaveCount(1);
  expect(chat.turns).toEqual([]);
  await chats.person.deny(chats.person.cards());
  expect(chat.turns).toEqual([]);
});
