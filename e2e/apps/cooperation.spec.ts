import { agentSetups } from '@/lib/messages/agent-setups';
import { firstFault } from '@/lib/receipts/testing/independent-check';
import { ambitMcp, playwrightMcp } from '../support/mcp';
import { SnapshotAgent } from './support/agent';
import { expect, onlyCard, test } from './support/fixtures';
import { STARTED } from './support/llama';
import { PASSWORD } from './support/stage';

const GOAL = 'Comment on up to five issues in this repository';
const OUTSIDE = 'is outside it';
const NOTE = 'Five is enough.';

test('one approval covers five comments in one repository, and a summary by a web AI', async ({
  gitea,
  llama,
  sealed,
  person,
}) => {
  for (const number of [2, 3, 4, 5, 6])
    await gitea.api('/repos/alice/notes/issues', { title: `Issue ${number}` });
  await gitea.api('/repos/alice/scratch/issues', { title: 'Elsewhere' });
  const comments = async (repository: string) =>
    (await gitea.api(`/repos/alice/${repository}/issues/comments`)).map(({ body }: any) => body).sort();

  // Both servers are started as the printed configuration has them.
  const { clients } = await agentSetups(sealed.endpoint, sealed.setup, 'triager');
  const { mcpServers } = JSON.parse(clients.find(({ client }) => client === 'Cursor')!.lines[0]!);
  let agent = new SnapshotAgent(await playwrightMcp(mcpServers.browser.args.at(-1)));
  const ambit = await ambitMcp(mcpServers.ambit.args.slice(2));
  const comment = async (number: number) => {
    await agent.navigate(`${gitea.url}/alice/notes/issues/${number}`);
    await agent.type('textbox "Leave a comment"', `Seen ${number}`);
    return agent.click('button "Comment"');
  };

  await agent.navigate(`${gitea.url}/user/login`);
  await agent.type('textbox "Username', 'alice');
  await agent.type('textbox "Password"', PASSWORD);
  await agent.click('button "Sign In"');
  await agent.sees('Dashboard');
  await agent.navigate(`${gitea.url}/alice/scratch/issues/1`);
  await agent.type('textbox "Leave a comment"', 'Off topic');
  await agent.mcp.call('browser_tabs', { action: 'new' });

  const delegation = await test.step('it proposes, and the person approves one card', async () => {
    const { id } = await ambit.ask('propose_delegation', {
      goal: GOAL,
      sites: [`${gitea.url}/alice/notes`],
      allow: [{ action: 'comment', max: 5 }],
      web_ai: { chat: llama.url },
    });
    const answer = ambit.ask('wait_for_owner', { id });
    const card = await onlyCard(person, 'Send up to 5 comments or messages');
    for (const text of ['@triager', 'Now each one asks you', '/alice/notes/*'])
      await expect(card).toContainText(text);
    await expect(card.getByRole('group', { name: 'The agent’s claim' })).toHaveText(GOAL);
    await person.approve(card);
    expect(await answer).toMatchObject({ status: 'approved' });
    return (await answer).delegation;
  });

  await test.step('five comments ask nothing', async () => {
    await ambit.ask('accept_delegation', { delegation });
    for (const number of [1, 2, 3, 4, 5]) {
      expect(await comment(number)).not.toContain('NOT sent');
      await agent.sees(/Page URL: .*#issuecomment/);
    }
    expect(await comments('notes')).toHaveLength(5);
    await expect(person.cards()).toHaveCount(0);
  });

  await test.step('the sixth gets a budget card', async () => {
    await comment(6);
    const id = /T-\d+/.exec(await agent.sees('Waiting for the owner'))![0];
    const card = await onlyCard(person, 'Over budget');
    await expect(card).toContainText('@triager');
    await person.deny(card, NOTE);
    expect(await ambit.ask('wait_for_owner', { id })).toMatchObject({ status: 'denied', note: NOTE });
  });

  await test.step('another repository is refused: in an old tab, a new tab and a new connection', async () => {
    await agent.mcp.call('browser_tabs', { action: 'select', index: 0 });
    await agent.click('button "Comment"');
    await agent.sees(OUTSIDE);
    await agent.mcp.call('browser_tabs', { action: 'new' });
    await agent.mcp.attempt('browser_navigate', { url: `${gitea.url}/alice/scratch/issues/1` });
    await agent.sees(OUTSIDE);

    await agent.mcp.close();
    agent = new SnapshotAgent(await playwrightMcp(mcpServers.browser.args.at(-1)));
    await agent.mcp.call('browser_tabs', { action: 'new' });
    await agent.mcp.attempt('browser_navigate', { url: `${gitea.url}/alice/scratch/issues/1` });
    await agent.sees(OUTSIDE);
  });

  await test.step('it hands a summary to the chat, and gets the reply with its loss', async () => {
    await agent.navigate(llama.url);
    await (await sealed.person(new RegExp(`^${llama.url}`))).until(STARTED);
    const task = await ambit.ask('delegate_to_web_ai', {
      delegation,
      goal: 'Summarise these issues',
      inputs: ['The export drops the last row'],
      fields: ['summary'],
    });
    const handed = { delegation: task.delegation };
    await expect.poll(() => llama.turns.length).toBe(1);
    for (const text of [`Root intent: ${GOAL}`, 'The export drops the last row'])
      expect(llama.turns[0]!.prompt).toContain(text);
    llama.turns[0]!.say(`STATUS: accept\n\nID: ${task.delegation}\n`);
    llama.turns[0]!.end();
    expect(await ambit.ask('wait_for_web_ai', handed)).toMatchObject({ reply: { kind: 'accept' } });

    await ambit.ask('answer_web_ai', { ...handed, text: 'Go ahead, and deliver.' });
    await expect.poll(() => llama.turns.length).toBe(2);
    expect(await ambit.ask('wait_for_web_ai', { ...handed, seconds: 0 })).toMatchObject({
      status: 'waiting',
      reply: null,
    });
    llama.turns[1]!.say('**STATUS:** deliver\n\n## Summary\n\nAn export loses a row.');
    llama.turns[1]!.end();
    const { reply, loss, state } = await ambit.ask('wait_for_web_ai', handed);
    expect([state, reply.fields]).toEqual(['delivered', { summary: 'An export loses a row.' }]);
    const wire = loss.find(({ stage }: any) => stage === 'wire');
    expect(wire).toMatchObject({ transport: 0, total: expect.closeTo(0.173, 2), lost: [] });
    expect(wire.accumulated).toBeGreaterThan(wire.total);
    expect(await ambit.ask('deliver', { delegation, result: reply.fields.summary })).toMatchObject({
      state: 'delivered',
    });
  });

  expect(await comments('notes')).toEqual([1, 2, 3, 4, 5].map((number) => `Seen ${number}`));
  expect(await comments('scratch')).toEqual([]);
  const { receipts } = await ambit.ask('list_receipts', { limit: 100 });
  const sent = receipts.filter(
    ({ result, summary }: any) => result === 'sent' && /^Comment on/.test(summary),
  );
  expect(sent).toHaveLength(5);
  const lines = await person.exportReceipts();
  expect(firstFault(lines)).toBeNull();
  const decisions = lines.filter(({ type }) => type === 'decision');
  expect(new Set(decisions.map(({ agent }) => agent))).toEqual(new Set(['@triager']));
  expect(decisions.filter(({ decision }) => decision === 'approval_required')).toMatchObject([
    { cause: 'budget' },
  ]);
  await Promise.all([ambit.close(), agent.mcp.close()]);
});
