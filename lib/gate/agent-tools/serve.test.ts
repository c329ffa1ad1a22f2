import 'fake-indexeddb/auto';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { SHIPPED_CHATS } from '@/lib/action/chats/shipped';
import { agentTarget } from '@/lib/delegation/target';
import { fromTemplate } from '@/lib/delegation/templates';
import { requestTo } from '@/lib/gate/agent-tools/imagined';
import { pleasOf } from '@/lib/gate/agent-tools/pleas';
import { approve, deny } from '@/lib/gate/answers';
import { agentWorld, FIVE, NOTES } from '@/lib/gate/testing/agent-world';
import { database } from '@/lib/ledger/database';

let world: Awaited<ReturnType<typeof agentWorld>>;
const tabs = vi.hoisted(() => [{ id: 'tab', tabId: 1, title: '', url: 'https://chatgpt.com/' }]);
vi.mock('@/lib/webai/tabs', () => ({
  webTabs: async () => tabs,
  chatTabs: async () => [{ tab: 'tab', title: '', host: 'chatgpt.com', site: 'chatgpt' }],
}));

beforeEach(async () => {
  vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout'] });
  await database.delete({ disableAutoOpen: false });
  world = await agentWorld();
});
afterEach(async () => {
  await world.parts.ledger.commit({});
  vi.useRealTimers();
});

const stored = async () => {
  await world.parts.ledger.commit({});
  return JSON.stringify(await Promise.all(database.tables.map((table) => table.toArray())));
};

it('gives the limits of a site, with what is left', async () => {
  world.setEnvelope(
    'rules: [{ verb: delete, decision: deny }]\nbudgets: [{ counts: writes, limit: 3, per: 1h }]',
  );
  await world.act('@ann', '/api/drafts');
  const { actions, budgets, envelopes } = await world.call('ann', 'get_limits', { url: NOTES });
  expect(Object.fromEntries(actions.map(({ action, decision }: any) => [action, decision]))).toMatchObject({
    read: 'allow',
    edit: 'allow',
    comment: 'approval_required',
    delete: 'deny',
    pay: 'step_up_required',
  });
  expect(budgets).toContainEqual({ counts: 'writes', limit: '3', left: '2', over: '1 hour' });
  expect(envelopes).toEqual([{ name: 'Test', preset: 'balanced', rules: ['Deleting is refused'] }]);
});

it('preflights as the gate would decide, and sends, charges and opens nothing', async () => {
  const rule = '{ verb: communicate, when: { recipient_domains: { in: [example.com] } }, decision: allow }';
  world.setEnvelope(
    `rules: [${rule}, { verb: transact, when: { amount: { lte: 20 USD } }, decision: allow }]`,
  );
  await world.grant('ben', { ...FIVE, allow: [{ action: 'comment', max: 1 }] });
  const before = await stored();
  const check = (input: object, agent = 'ann') => world.call(agent, 'preflight', { url: NOTES, ...input });
  expect(await check({ action: 'message', recipients: ['a@example.com'] })).toMatchObject({
    decision: 'allow',
  });
  expect(await check({ action: 'message', recipients: ['a@example.com', 'b@b.test'] })).toMatchObject({
    decision: 'approval_required',
    lower_impact_route: expect.stringContaining('draft'),
  });
  expect(await check({ action: 'pay', amount: '15 USD' })).toMatchObject({ decision: 'allow' });
  expect(await check({ action: 'pay', amount: '25 USD' })).toMatchObject({ decision: 'step_up_required' });
  expect(await check({ method: 'DELETE' })).toMatchObject({
    decision: 'approval_required',
    impact_class: 'IC-4',
  });
  for (const url of [NOTES, NOTES])
    expect(await check({ action: 'comment', url }, 'ben')).toMatchObject({ decision: 'allow' });
  expect(await check({ action: 'read', url: 'https://a.test/other' }, 'ben')).toMatchObject({
    decision: 'deny',
  });
  await expect(check({})).rejects.toThrow('Give either');
  expect([await stored(), world.sent, world.parts.book.all()]).toEqual([before, [], []]);
  expect(await world.act('@ben')).toBe('sent');
});

it('tells what became of a ticket, with the owner’s note', async () => {
  for (const number of [1, 2, 3, 4]) await world.act('@ann', `/issues/${number}/comments`);
  const [first, , third, fourth] = world.parts.book.all();
  expect(await world.look('ann', 't-1')).toMatchObject({ status: 'waiting' });
  await approve(world.parts, { ticket: 'T-1', digest: first!.digest, note: 'Fine' });
  await deny(world.parts, { tickets: ['T-2'], note: 'No' });
  world.parts.desk.expire(third!);
  world.parts.desk.abandon(fourth!, 'Its tab was closed.');
  expect(await world.look('ann', 'T-1')).toMatchObject({ status: 'approved' });
  world.parts.book.update({ ...world.parts.book.get('T-1')!, needsRetry: true });
  expect(await Promise.all([1, 2, 3, 4].map((number) => world.look('ann', `T-${number}`)))).toMatchObject([
    { status: 'repeat_step', note: 'Fine' },
    { status: 'denied', note: 'No' },
    { status: 'expired' },
    { status: 'abandoned', reasons: ['Its tab was closed.'] },
  ]);
});

it('shows an agent nothing of another’s, nor of an earlier run', async () => {
  const delegation = await world.grant('ann', { ...FIVE, allow: [{ action: 'comment', max: 1 }] });
  for (const number of [1, 2, 3]) await world.act('@ann', `/alice/notes/issues/${number}/comments`);
  await deny(world.parts, { tickets: ['T-1'] });
  for (const other of ['ben', null]) {
    for (const id of ['T-1', 'T-2', 'P-1', delegation])
      await expect(world.look(other, id)).rejects.toThrow('You have no ticket');
    for (const tool of ['accept_delegation', 'wait_for_web_ai'])
      await expect(world.call(other, tool, { delegation })).rejects.toThrow('You have no delegation');
    expect((await world.call(other, 'list_receipts')).receipts).toEqual([]);
    expect((await world.call(other, 'get_delegations')).delegations).toEqual([]);
    for (const url of [NOTES, 'https://b.test/'])
      for (const [tool, input] of [
        ['get_limits', { url }],
        ['preflight', { url, action: 'comment' }],
      ] as const)
        expect(JSON.stringify(await world.call(other, tool, input))).not.toMatch(/dlg-|alice/);
  }
  const page = await world.call('ann', 'list_receipts', { limit: 2 });
  const rest = await world.call('ann', 'list_receipts', { before: page.next_before });
  expect([...page.receipts, ...rest.receipts].map(({ result }) => result)).toEqual([
    'deny',
    'approval_required',
    'approval_required',
    'allow',
    'delegation',
  ]);
  expect(rest.next_before).toBeNull();
  await world.parts.run.end('Ended');
  await world.act('@ben', '/api/drafts');
  expect((await world.call('ann', 'list_receipts')).receipts).toEqual([]);
});

it('lets an agent fetch the person’s delegation and take it to delivery, and no further', async () => {
  const { delegations } = world.parts;
  const envelope = fromTemplate('edit', 'Tidy up', 'dlg-1', Date.now(), ['a.test']);
  envelope.authority.credentials = ['deploy-key'];
  await delegations.open(envelope, agentTarget('@ann'));
  expect((await world.call('ann', 'get_delegations')).delegations).toEqual([]);
  await delegations.offer({ id: 'dlg-1' });
  const fetched = await world.call('ann', 'get_delegations');
  expect(fetched.delegations).toMatchObject([
    { goal: 'Tidy up', state: 'offered', required_fields: ['changes'] },
  ]);
  expect(JSON.stringify(fetched)).not.toContain('deploy-key');

  const say = async (tool: string, said = {}) =>
    (await world.call('ann', tool, { delegation: 'dlg-1', ...said })).state;
  expect(await say('accept_delegation')).toBe('accepted');
  expect(await say('checkpoint', { progress: 'STATUS: deliver' })).toBe('executing');
  expect(await say('escalate', { reason: 'Which one?' })).toBe('escalated');
  for (const [tool, said] of [
    ['accept_delegation', {}],
    ['checkpoint', { progress: 'On' }],
  ] as const)
    await expect(say(tool, said)).rejects.toThrow('wait_for_owner');
  expect([(await world.look('ann', 'dlg-1')).status, await world.act('@ann', '/api/drafts')]).toEqual([
    'waiting',
    'refused',
  ]);
  expect(pleasOf(world.parts)).toHaveLength(1);
  await delegations.act('dlg-1', { type: 'resume', note: 'The newer' });
  expect(pleasOf(world.parts)).toEqual([]);
  expect(await world.look('ann', 'dlg-1')).toMatchObject({ status: 'answered', note: 'The newer' });
  await say('escalate', { reason: 'And now?' });
  expect(await world.look('ann', 'dlg-1')).toMatchObject({ status: 'waiting', note: null });
  await delegations.act('dlg-1', { type: 'resume' });
  expect(await world.look('ann', 'dlg-1')).toMatchObject({ status: 'answered', note: null });
  await expect(say('deliver', { result: 'Done' })).rejects.toThrow('"fields": {"changes":"…"}');
  expect(await say('deliver', { result: 'Done', fields: { changes: 'Two titles' } })).toBe('delivered');
  expect(delegations.get('dlg-1')).toMatchObject({
    verification: null,
    delivery: { output: [{ value: 'Two titles' }] },
  });
});

it('hands on only with the right, to a chat within its targets, as often as was approved', async () => {
  const start = vi.spyOn(world.parts.chats, 'start').mockResolvedValue(null);
  const handOn = (delegation: string, more = {}) =>
    world.call('ann', 'delegate_to_web_ai', { delegation, goal: 'Sum up', ...more });
  await expect(handOn(await world.grant('ann'))).rejects.toThrow('no right to delegate');
  await expect(handOn(await world.grant('ann', { ...FIVE, web_ai: { chat: 'claude.ai' } }))).rejects.toThrow(
    'No tab shows',
  );
  const parent = await world.grant('ann', { ...FIVE, web_ai: { chat: 'chatgpt.com', tasks: 2 } });
  await expect(handOn(parent, { inputs: [`ghp_${'aB3dE6'.repeat(6)}`] })).rejects.toThrow('Nothing was sent');
  start.mockRejectedValueOnce(new Error('The chat is still writing.'));
  await expect(handOn(parent)).rejects.toThrow('still writing');
  const { delegation } = await handOn(parent);
  expect(world.parts.delegations.get(delegation)).toMatchObject({
    granted: false,
    byAgent: true,
    envelope: {
      intent: 'Triage',
      authority: { commit_class: 'W0', targets: [] },
      budget: { turns: 3, messages: 0 },
    },
  });
  // It cannot answer for its own child.
  await expect(world.call('ann', 'deliver', { delegation, result: 'Forged' })).rejects.toThrow(
    'You have no delegation',
  );
  await handOn(parent);
  await expect(handOn(parent)).rejects.toThrow('no web AI tasks left');
  expect(start).toHaveBeenCalledTimes(3);
});

it('does not let the chat’s page send an agent’s task outside the agent’s delegation', async () => {
  const { chats, delegations } = world.parts;
  vi.spyOn(chats, 'start').mockImplementation(async (id) => {
    const site = SHIPPED_CHATS.find((each) => each.id === 'chatgpt')!;
    (chats as any).around.conversations.begin({ id, tab: 'tab', origin: 'https://chatgpt.com', site });
    return null;
  });
  const parent = await world.grant('ann', { ...FIVE, web_ai: { chat: 'chatgpt.com/c/1' } });
  const { delegation } = await world.call('ann', 'delegate_to_web_ai', {
    delegation: parent,
    goal: 'Sum up',
  });
  const body = JSON.stringify({
    messages: [{ role: 'user', content: delegations.get(delegation)!.prompt[0] }],
  });
  const refusalAt = async (origin: string) => {
    const intent = {
      ...requestTo(`${origin}/v1/chat/completions`, 'POST', body),
      pageUrl: 'https://chatgpt.com/',
    };
    const seen = {
      tab: 'tab',
      agent: null,
      intent,
      action: await world.parts.standing.classify(intent),
      driven: false,
    };
    return (await chats.examine(seen, async () => true))!.turn.refusal;
  };
  expect(await refusalAt('https://chatgpt.com')).toBeNull();
  expect(await refusalAt('https://b.test')).toContain('outside the delegation');
});

it('refuses what is no tool, another form of name, a large call and the 121st in a minute', async () => {
  for (const tool of ['approve', 'read', 'constructor'])
    await expect(world.call('ann', tool)).rejects.toThrow('at tool');
  await expect(world.call('@ben', 'get_delegations')).rejects.toThrow('at agent');
  await expect(world.call('ann', 'preflight', { body: 'x'.repeat(300_000) })).rejects.toThrow('too large');
  for (let call = 0; call < 120; call++) await world.call('ann', 'get_delegations');
  await expect(world.call('ann', 'get_delegations')).rejects.toThrow('120 a minute. Call again in 60 s');
  await world.call('ben', 'get_delegations');
  vi.advanceTimersByTime(60_000);
  await world.call('ann', 'get_delegations');
});
