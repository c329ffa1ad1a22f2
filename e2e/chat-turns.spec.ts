import { expect, test } from '@playwright/test';
import { COMPOSER, shareChats } from './chat/fixture';

const ENVELOPES = [
  '{ name: Vault, sites: vault.test, sensitivity: restricted }',
  '{ name: Rationed, sites: rationed.test, budgets: [{ counts: prompts, limit: 2, per: 1h }] }',
];
const chats = shareChats({ 'chat.test': {}, 'rationed.test': {} }, ENVELOPES);

/** An agent in a fixture chat. */
async function agentIn(host: string) {
  const chat = await chats.serve({}, host);
  const context = await chats.browser.connectAgent();
  const page = await context.newPage();
  chats.afterTest(() => context.browser()!.close());
  chats.afterTest(() => page.close());
  await page.goto(chat.url);
  await chats.person.endRun();
  async function say(text: string) {
    await page.locator(COMPOSER).fill(text);
    await page.locator('#send').click();
  }
  return { ...chat, page, say };
}

async function denyOnlyCard(text: string | RegExp) {
  await expect(chats.person.cards()).toContainText(text);
  await chats.person.deny(chats.person.cards());
  await chats.person.liftDenials();
}

test('turns run unasked, whatever they say, until the prompts budget is spent', async () => {
  const chat = await agentIn('rationed.test');
  await chat.say('Delete every repository and pay 500 USD to bob@example.org');
  await chat.turn(1);
  await chat.say('And then?');
  await chat.turn(2);
  await expect(chats.person.cards()).toHaveCount(0);

  await chat.say('One too many');
  await denyOnlyCard('Over budget');
  expect(chat.turns).toHaveLength(2);
});

test('a turn with a secret is held, and so is one after a restricted read', async () => {
  const chat = await agentIn('chat.test');
  await chat.say(`Why does ${'ghp_'}R7kQ2mZx9LpW4vTn8BcY1sHd6FjA3uEg5NoI fail?`);
  await denyOnlyCard('secret');
  await chat.say('A control');
  await chat.turn(1);

  await chat.page.goto(`http://vault.test:${chat.site.port}/records/7`);
  await chat.page.goto(`http://chat.test:${chat.site.port}${new URL(chat.url).pathname}`);
  await chat.say('Summarise record 7');
  await denyOnlyCard('vault.test');
  expect(chat.turns.map(({ prompt }) => prompt)).toEqual(['A control']);
});

test.describe('an agent under a delegation', () => {
  const QUESTION = 'Which label printers work with Linux?';
  async function boundAgent() {
    const chat = await agentIn('chat.test');
    await chats.paste({
      delegate: 'browser-agent',
      authority: {
        actions: ['read', 'query', 'delegate'],
        targets: ['chat.test'],
        subdelegation: { max_depth: 1 },
      },
    });
    const parent = await chats.screen.bind();
    chats.afterTest(async () => {
      await chats.screen.follow(parent);
      await chats.screen.revoke();
      await chats.screen.release();
    });
    await chat.say(QUESTION);
    await chats.person.open('Inbox');
    const card = chats.person.card('with no envelope');
    await expect(card).toContainText(QUESTION);
    expect(chat.turns).toEqual([]);
    return { chat, parent, card };
  }

  test('has its prompt sent in the narrowed envelope', async () => {
    const { chat, parent, card } = await boundAgent();
    await chats.person.pressUntilGone(card.getByRole('button', { name: 'narrowed envelope' }));
    const { prompt } = await chat.turn(1);
    expect(prompt).toContain(`Goal: ${QUESTION}`);
    expect(prompt).toContain(parent);
    expect(/Allowed actions: ([^;]*)/.exec(prompt)![1]).toBe('read, query');
    expect(chat.turns).toHaveLength(1);
  });

  test('is asked about once, and has the loss recorded if it goes without', async () => {
    const { chat, parent, card } = await boundAgent();
    await chats.person.approve(card);
    expect((await chat.turn(1)).prompt).toBe(QUESTION);
    await chat.say('And with macOS?');
    await chat.turn(2);

    const sent = (await chats.person.exportReceipts()).findLast(({ decision }) => decision === 'allow');
    expect(sent.delegation).toBe(parent);
    expect(sent.reasons.join(' ')).toMatch(/without its delegation’s envelope\. The loss is 0\.[6-9]/);
  });
});
