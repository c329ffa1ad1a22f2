import 'fake-indexeddb/auto';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { enrol } from '@/lib/approvals/step-up/enrolment';
import { ProofNeeded } from '@/lib/approvals/step-up/step-up';
import { agentWorld, FIVE, NOTES } from '@/lib/gate/testing/agent-world';
import { database } from '@/lib/ledger/database';
import { requestTo } from './imagined';
import { denyProposal } from './proposing';

let world: Awaited<ReturnType<typeof agentWorld>>;
const propose = (more: object = {}, agent = 'ann') =>
  world.call(agent, 'propose_delegation', { ...FIVE, ...more });
const only = (action: string, max = 1) => ({ allow: [{ action, max }] });
const later = (minutes: number) => vi.setSystemTime(Date.now() + minutes * 60_000);

beforeEach(async () => {
  vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout'] });
  await database.delete({ disableAutoOpen: false });
  world = await agentWorld();
});
afterEach(async () => {
  await world.parts.ledger.commit({});
  vi.useRealTimers();
});

it('changes nothing until it is approved, and is then a grant, a count and a scope', async () => {
  const { id, effects } = await propose(only('comment', 2));
  expect(effects).toEqual([
    { action: 'comment', sites: ['a.test'], now: 'approval_required', after: 'allow' },
  ]);
  expect(await world.act('@ann', '/alice/other/issues/1/comments')).toBe('held');
  await world.approve(id);
  expect(world.parts.book.all()).toEqual([]);
  const results = [];
  for (const name of ['@ben', '@ann', '@ann', '@ann']) results.push(await world.act(name));
  expect(results).toEqual(['held', 'sent', 'sent', 'held']);
  expect(world.parts.book.all().at(-1)!.verdict.cause).toBe('budget');
  expect(await world.act('@ann', '/alice/notes-2/issues/1/comments')).toBe('refused');
  expect(await world.act('@ann', '/alice/notes/api/drafts', { text: 'Hi' })).toBe('refused');
  await expect(world.approve(id)).rejects.toThrow('no longer waiting');
  later(61);
  expect(await world.act('@ann')).toBe('refused');
});

it('keeps a grave kind to its own count, whatever else it counts', async () => {
  await world.grant('ann', { ...FIVE, allow: [...only('edit', 5).allow, ...only('run').allow] });
  const results = [];
  for (const id of [1, 2]) results.push(await world.act('@ann', `/alice/notes/workflows/${id}/run`, {}));
  expect(results).toEqual(['sent', 'held']);
  expect(world.parts.book.all().at(-1)!.verdict.cause).toBe('budget');
  expect(await world.act('@ann', '/alice/notes/api/drafts', { text: 'Hi' })).toBe('sent');
});

it('grants none of its changes on the site of its chat', async () => {
  const { id, effects } = await propose({ web_ai: { chat: 'https://chat.test' } });
  expect(effects.flatMap(({ sites }: any) => sites)).toEqual(['a.test']);
  await world.approve(id);
  const comment = async (origin: string) => {
    const intent = requestTo(`${origin}/issues/1/comments`, 'POST', '{"body":"Hi"}', 'application/json');
    return world.parts.standing.judge(await world.parts.standing.classify(intent), { id: '', name: '@ann' });
  };
  expect((await comment(NOTES)).decision).toBe('allow');
  expect(await comment('https://chat.test')).toMatchObject({
    decision: 'deny',
    reasons: [expect.stringContaining('permits only prompts on chat.test')],
  });
});

it('is not shed by a connection with no name, or one that calls itself the same', async () => {
  await world.grant('ann');
  for (const name of ['Playwright', 'ann']) {
    expect(await world.act(name, '/alice/other/api/drafts')).toBe('refused');
    expect(await world.act(name)).toBe('held');
  }
  expect(await world.act('@ben', '/alice/other/api/drafts')).toBe('sent');
});

it('lets a page in scope pass through its site’s redirect, and no other page', async () => {
  await world.grant('ann');
  const leave = async (pageUrl: string, url = 'https://a.test/-/fetch-redirect') => {
    const form = requestTo(url, 'POST', 'redirect=%2Falice%2Fnotes', 'application/x-www-form-urlencoded');
    const action = await world.parts.standing.classify({ ...form, channel: 'navigation', pageUrl });
    return world.parts.standing.judge(action, { id: '', name: '@ann' }).decision;
  };
  expect(await leave(NOTES)).toBe('allow');
  expect(await leave('https://a.test/alice/other')).toBe('deny');
  expect(await leave(NOTES, 'https://b.test/-/fetch-redirect')).toBe('deny');
  expect(await leave(NOTES, 'https://a.test/alice/telemetry')).toBe('deny');
});

it('takes the plain endpoint as one agent', async () => {
  await world.grant(null, { ...FIVE, ...only('comment', 2) });
  const results = [];
  for (const name of ['@ann', 'Playwright', 'Agent 1', 'Puppeteer']) results.push(await world.act(name));
  expect(results).toEqual(['held', 'sent', 'sent', 'held']);
});

it('yields to a deny rule, and says so on the card', async () => {
  world.setEnvelope('rules: [{ verb: communicate, decision: deny }]');
  const { id, effects } = await propose();
  expect(effects).toMatchObject([{ now: 'deny', after: 'deny' }]);
  await world.approve(id);
  expect(await world.act('@ann')).toBe('refused');
});

it.each([
  ['extends: read-only', 'edit', { now: 'deny', after: 'allow' }],
  ['', 'edit', { now: 'allow', after: 'allow' }],
  [
    'extends: strict\nrules: [{ verb: update, decision: deny }]',
    'edit',
    { now: 'approval_required', after: 'allow' },
  ],
  ['', 'delete', { now: 'approval_required', after: 'allow' }],
  ['', 'run', { now: 'approval_required', after: 'allow' }],
  ['', 'schedule', { now: 'approval_required', after: 'allow' }],
  [
    'rules: [{ verb: communicate, when: { recipients: { gt: 3 } }, decision: deny }]',
    'message',
    { now: 'approval_required', after: 'allow', except: [expect.stringContaining('is refused')] },
  ],
])('under "%s" shows what %s would gain', async (envelope, action, effect) => {
  world.setEnvelope(envelope);
  expect(world.parts.proposals.get((await propose(only(action))).id)!.outlook.effects).toMatchObject([
    effect,
  ]);
});

it('grants no payment, no bulk message and nothing at IC-5', async () => {
  const allow = ['pay', 'delete', 'message'].map((action) => ({ action, max: 100 }));
  await world.grant('ann', { ...FIVE, sites: ['a.test'], allow, money: '50 USD' });
  const to = Array.from({ length: 30 }, (_, at) => `user${at}@example.com`);
  expect(await world.act('@ann', '/api/messages/send', { to: to[0], text: 'Hi' })).toBe('sent');
  expect(await world.act('@ann', '/api/messages/send', { to, text: 'Hi' })).toBe('held');
  expect(await world.act('@ann', '/api/payments', { amount: '5.00', currency: 'USD' })).toBe('held');
  expect(await world.act('@ann', '/api/account/delete', {})).toBe('refused');
});

it('keeps an IC-5 payment out, though it is within the approved amount', async () => {
  const allow = [{ action: 'pay', max: 9 }];
  await world.grant('ann', { ...FIVE, sites: ['a.test'], allow, money: '900000 USD' });
  const large = { url: NOTES, action: 'pay', amount: '50000 USD' };
  expect(await world.call('ann', 'preflight', large)).toMatchObject({
    decision: 'deny',
    impact_class: 'IC-5',
  });
  expect(await world.act('@ann', '/api/payments', { amount: '50000.00', currency: 'USD' })).toBe('refused');
  expect(await world.act('@ann', '/api/payments', { amount: '5.00', currency: 'USD' })).toBe('held');
});

it('needs step-up once a method is enrolled', async () => {
  await enrol(world.parts, { name: 'Alice', enrolment: { type: 'passphrase', passphrase: 'correct horse' } });
  const { id } = await propose();
  const refusal = await world.approve(id).catch((error) => error);
  expect(refusal).toBeInstanceOf(ProofNeeded);
  expect(world.parts.delegations.all()).toEqual([]);
  const { challenge, credentials } = refusal.demand;
  const given = [{ type: 'passphrase', id: credentials[0].id, passphrase: 'correct horse' }];
  await world.approve(id, { proofs: { challenge, given } });
  expect(await world.act('@ann')).toBe('sent');
});

it('is not approved on a card that has gone stale', async () => {
  world.setEnvelope('rules: [{ verb: communicate, decision: deny }]');
  const { id } = await propose();
  world.setEnvelope('');
  await expect(world.approve(id)).rejects.toThrow('Things have changed');
  expect(world.parts.proposals.get(id)!.outlook.effects).toMatchObject([{ after: 'allow' }]);
});

it('replaces the agent’s own delegation, and nobody else’s', async () => {
  const [first, bens] = [await world.grant('ann'), await world.grant('ben')];
  const { id, replaces } = await propose({ sites: ['a.test/alice/other'] });
  expect(replaces).toEqual([first]);
  await world.approve(id);
  expect([first, bens].map((each) => world.parts.delegations.get(each)!.state)).toEqual([
    'closed',
    'offered',
  ]);
  world = await agentWorld();
  expect([await world.act('@ann'), await world.act('@ann', '/alice/other/issues/1/comments')]).toEqual([
    'refused',
    'sent',
  ]);
});

it('cannot flood the person', async () => {
  const { id } = await propose();
  expect((await propose({ goal: 'Other words' })).id).toBe(id);
  await expect(propose(only('edit'))).rejects.toThrow(`${id} is waiting`);
  await denyProposal(world.parts, { id, note: 'Fewer' });
  expect(await world.look('ann', id)).toMatchObject({ status: 'denied', note: 'Fewer' });
  await expect(propose({ goal: 'Please' })).rejects.toThrow('denied these terms');
  await denyProposal(world.parts, await propose(only('comment')));
  world = await agentWorld();
  await expect(propose(only('edit'))).rejects.toThrow('ten minutes');
  later(10);
  for (const max of [1, 2, 3, 4]) await world.approve((await propose(only('edit', max))).id);
  await expect(propose(only('edit', 5))).rejects.toThrow('6 proposals in an hour');
  for (const agent of 'abcde') await propose({}, agent);
  await expect(propose({}, 'f')).rejects.toThrow('5 proposals are waiting');
});

it('expires, and is refused at once under Stop or with nobody to answer', async () => {
  const { id } = await propose();
  later(11);
  await expect(world.approve(id)).rejects.toThrow('no longer waiting');
  expect(await world.look('ann', id)).toMatchObject({ status: 'expired' });
  await world.parts.standing.setStopped(true);
  await expect(propose()).rejects.toThrow('Stop');
  await world.parts.standing.setStopped(false);
  world = await agentWorld('', false);
  await expect(propose()).rejects.toThrow('Nobody can answer');
});

it.each([NOTES, `${NOTES}/`, `${NOTES}/*`, `${NOTES}/**`, ' A.test/alice/notes?tab=1#top'])(
  'reads %s as the repository',
  async (site) => {
    expect((await propose({ sites: [site] })).sites).toEqual([`${NOTES}/*`]);
  },
);

it.each([
  [{ sites: ['*'] }, 'Give the address of a site'],
  [{ sites: ['https://*.a.test'] }, 'Give the address of a site'],
  [{ sites: ['file:///etc'] }, 'Give the address of a site'],
  [{ sites: ['https://a.test@b.test'] }, 'Give the address of a site'],
  [{ sites: NOTES }, 'Give a list of addresses'],
  [{ allow: { comment: 5 } }, '[{"action":"comment","max":5}]'],
  [{ allow: [{ action: 'comment' }] }, 'the most times'],
  [only('pay'), 'Give "money"'],
  [{ agent: 'ben' }, 'Unrecognized key: "agent"'],
])('says how to mend %j', async (mistake, help) => {
  await expect(propose(mistake)).rejects.toThrow(help);
});
