import { expect, test } from '@playwright/test';
import { COMPOSER, GOAL, shareChats } from './chat/fixture';

const chats = shareChats({ 'chat.test': {}, 'short.test': { maxChars: 700 } });

const ACCEPT = '<p>Gladly.</p><p><strong>STATUS:</strong> accept</p>';
const DELIVERY = [
  '<p><strong>STATUS:</strong> deliver</p><h2>Findings</h2><ul><li>Air scatters blue light</li>',
  '<li>Sunsets are red</li></ul><h2>Sources</h2><p><a href="https://example.com/sky">A primer</a></p>' +
    '<table><tr><td>Open gaps</td><td>Why not violet</td></tr></table>',
] as const;

for (const habits of [
  { editor: 'textarea' },
  { editor: 'prosemirror', escapes: true },
  { editor: 'quill' },
  { editor: 'lexical', flattens: true },
] as const) {
  test(`the prompt arrives whole and once, and the draft comes back: ${JSON.stringify(habits)}`, async () => {
    const { screen, person } = chats;
    const chat = await chats.open(habits);
    await chat.type('My own half-written question');
    const envelope = await chats.delegate(chat);

    const turn = await chat.turn(1);
    expect(chats.lossOf(envelope, turn.prompt).transport).toBe(0);
    expect(turn.prompt.split('I am a delegated agent')).toHaveLength(2);
    expect(turn.prompt).not.toContain('half-written');
    await expect(screen.stage('In the composer')).toContainText('0.17');
    await expect(screen.stage('On the wire')).toContainText('0.17');

    turn.end(ACCEPT);
    await screen.expectState('Accepted');
    await chat.tab.until(`typed() === 'My own half-written question'`);
    await person.open('Inbox');
    await expect(person.cards()).toHaveCount(0);
    expect(chat.turns).toHaveLength(1);
  });
}

test('half a reply moves nothing, and later replies are read after a restart and a reload', async () => {
  const { screen } = chats;
  const chat = await chats.open();
  await chats.delegate(chat);
  (await chat.turn(1)).end(ACCEPT);
  await screen.expectState('Accepted');

  await chats.browser.killWorker();
  await chat.tab.evaluate('window.old = true; location.reload()');
  await chat.tab.until('!window.old && window.typed');
  await screen.button('Send turn').click();
  const turn = await chat.turn(2);
  expect(turn.prompt).toContain('Go ahead');

  turn.say(DELIVERY[0]);
  await chat.tab.until(`document.body.textContent.includes('Air scatters')`);
  // Longer than a reply whose end is unknown must stand still.
  await screen.panel.waitForTimeout(8000);
  await screen.expectState('Accepted');
  turn.end(DELIVERY[1]);
  await screen.expectState('Delivered');
  for (const text of ['Sunsets are red', 'https://example.com/sky', 'Why not violet'])
    await expect(screen.section('Delivery')).toContainText(text);
});

test('an echo of the prompt is no reply, and a reply that comes unasked is one', async () => {
  const { screen } = chats;
  const chat = await chats.open();
  await chats.delegate(chat);
  const turn = await chat.turn(1);
  turn.end(`<p>${turn.prompt.replaceAll('<', '&lt;')}</p>`);
  await chat.tab.until(`document.querySelector('.reply')?.textContent.includes('${GOAL}')`);
  await screen.panel.waitForTimeout(4000);
  await screen.expectState('Offered');

  await chat.tab.evaluate(`postMessage('<p>STATUS: escalate<br>REASON: I cannot browse</p>')`);
  await screen.expectState('Escalated');
  await expect(screen.section('Replies')).toContainText('I cannot browse');
});

test('a long prompt goes part by part, each after the answer to the last', async () => {
  const chat = await chats.open({}, 'short.test');
  const envelope = await chats.delegate(chat);
  const parts = Number(/Part 1 of (\d+)/.exec((await chat.turn(1)).prompt)![1]);
  expect(parts).toBeGreaterThan(1);
  for (let part = 1; part <= parts; part++) (await chat.turn(part)).end(part < parts ? '<p>OK</p>' : ACCEPT);

  await chats.screen.expectState('Accepted');
  expect(chat.turns.filter(({ prompt }) => prompt.length > 700)).toEqual([]);
  expect(chats.lossOf(envelope, chat.turns.map(({ prompt }) => prompt).join('\n')).transport).toBe(0);
});

test('a spent turn budget stops the next turn, from the panel and from the page', async () => {
  const { screen } = chats;
  const chat = await chats.open();
  await chats.delegate(chat, { budget: { turns: 1 } });
  (await chat.turn(1)).end(ACCEPT);
  await screen.expectState('Accepted');

  await screen.button('Send turn').click();
  await expect(chats.status()).toContainText('has used up its turns');
  expect(await chat.tab.evaluate('typed()')).toBe('');
  await chat.send('Go on anyway');
  await chat.refused('has used up its turns');
  expect(chat.turns).toHaveLength(1);
});

test('revoking stops the next turn, until the chat is released', async () => {
  const { screen } = chats;
  const chat = await chats.open();
  await chats.delegate(chat);
  (await chat.turn(1)).end(ACCEPT);
  await screen.expectState('Accepted');

  await screen.revoke();
  await chat.send('Go on anyway');
  await chat.refused('was revoked');
  expect(chat.turns).toHaveLength(1);

  await screen.button('Release chat').click();
  await screen.expectState('Closed');
  await chat.send('An ordinary question');
  expect((await chat.turn(2)).prompt).toBe('An ordinary question');
});

test('the focused field gets the prompt, and the person sends it', async () => {
  const { screen, person } = chats;
  const chat = await chats.open({ editor: 'prosemirror' }, 'unknown.test');
  await chat.tab.click(COMPOSER);
  const envelope = await chats.delegate(chat);
  await expect(chats.status()).toContainText('Press the page’s Send');
  await expect(screen.stage('In the composer')).toContainText('0.17');
  expect(chat.turns).toEqual([]);

  await person.setDriving(true);
  await chat.tab.click('#send');
  expect(chats.lossOf(envelope, (await chat.turn(1)).prompt).transport).toBe(0);
  await person.setDriving(false);
  await screen.open();
  await expect(screen.stage('On the wire')).toContainText('Not measured');
});

test('a prompt from the clipboard is measured when it is pasted into a known chat', async () => {
  const { screen } = chats;
  const chat = await chats.open();
  const envelope = await chats.delegate('clipboard');
  await expect(chats.status()).toContainText('Copied');
  await expect(screen.stage('On the wire')).toContainText('Not measured');

  await chat.tab.click(COMPOSER);
  const paste = { type: 'keyDown' as const, commands: ['paste'] };
  await chats.browser.pipe.send('Input.dispatchKeyEvent', paste, chat.tab.sessionId);
  await chat.tab.until('typed()');
  await chat.tab.click('#send');
  expect(chats.lossOf(envelope, (await chat.turn(1)).prompt).transport).toBe(0);
  await expect(screen.stage('On the wire')).toContainText('0.17');
});

test('a choice that is made just as the tabs are listed is not replaced by the newest chat', async () => {
  const { screen } = chats;
  const chat = await chats.open();
  await screen.list();
  // An observer runs after the list is drawn and before React's deferred effects.
  await screen.screen.evaluate((panel, tab) => {
    const observer = new MutationObserver(() => {
      const menu = panel.querySelector(`option[value="${tab}"]`)?.closest('select');
      if (!menu) return;
      observer.disconnect();
      menu.value = 'clipboard';
      menu.dispatchEvent(new Event('change', { bubbles: true }));
    });
    observer.observe(panel, { childList: true, subtree: true });
  }, chat.tab.targetId);

  await chats.paste();
  await screen.submit();
  await expect(chats.status()).toContainText('Copied');
  expect(await chat.tab.evaluate('typed()')).toBe('');
});

test('the picker says why it lists no tabs, and lists them once it can', async () => {
  const { screen } = chats.screen;
  const chat = await chats.open();
  await chats.screen.list();
  await screen.evaluate(() => {
    const send = chrome.runtime.sendMessage.bind(chrome.runtime);
    Object.assign(window, { mend: () => (chrome.runtime.sendMessage = send) });
    chrome.runtime.sendMessage = (message) =>
      message.name === 'chatTabs' ? Promise.reject(new Error('No answer.')) : send(message);
  });
  try {
    await chats.paste();
    await expect(screen).toContainText('The open tabs could not be listed. No answer.');
  } finally {
    await screen.evaluate('void mend()');
  }
  await expect(screen.getByRole('combobox', { name: 'Chat', exact: true })).toHaveValue(chat.tab.targetId);
  await expect(screen).not.toContainText('could not be listed');
});
