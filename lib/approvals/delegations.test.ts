import 'fake-indexeddb/auto';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { agentTarget, ANY_CHAT } from '@/lib/delegation/target';
import { fromTemplate, type TemplateName } from '@/lib/delegation/templates';
import { loadParts, type Parts } from '@/lib/gate/parts';
import { Pipeline } from '@/lib/gate/pipeline';
import { judgeAgain } from '@/lib/gate/rejudging';
import { pausedPost } from '@/lib/gate/testing/paused-post';
import { database } from '@/lib/ledger/database';
import { latestReceipts, storedDelegations } from '@/lib/ledger/queries';
import { PANEL_REQUESTS } from '@/lib/messages/panel';
import type { Agent } from '@/lib/messages/status';
import { enrol } from './step-up/enrolment';
import { ProofNeeded } from './step-up/step-up';

const ANN = { id: 'ann-1', name: 'Ann' };
const BEN = { id: 'ben-1', name: 'Ben' };
const PHRASE = 'correct horse';

let parts: Parts;
/** The ids of the requests that the browser was told to send on unchanged. */
let sent: string[];

async function start() {
  const post = ({ method, params }: any) =>
    void (method === 'Fetch.continueRequest' && !params.url && sent.push(params.requestId));
  parts = await loadParts({
    post,
    command: async (command) => post(command),
    handOver: async () => {},
    handBack: async () => {},
  });
  parts.standing.onChange = () => judgeAgain(parts);
  parts.standing.binding.connected = [ANN, BEN];
}

async function open(id: string, template: TemplateName = 'browse', name = 'Ann') {
  const envelope = fromTemplate(template, 'Look around', id, Date.now(), ['a.test']);
  expect(await parts.delegations.open(envelope, agentTarget(name))).toMatchObject({ ok: true });
}

async function bind(id: string, template?: TemplateName, name?: string, grant = false) {
  await open(id, template, name);
  await parts.delegations.offer({ id, grant });
}

/** Resolves to whether it left. */
async function request(agent: Agent | null, path: string, body: object, drivenAs: string | null = null) {
  const paused = pausedPost(path, body, { agent, drivenAs });
  await new Pipeline(parts, async () => true).take(paused);
  return sent.includes(paused.requestId);
}

const save = (agent: Agent | null, drivenAs?: string) =>
  request(agent, '/api/drafts', { text: 'Hi' }, drivenAs);
const comment = (agent: Agent | null) =>
  request(agent, '/api/issues/1/comments', { body: crypto.randomUUID() });
const receipts = async () => (await parts.ledger.commit({}), (await latestReceipts(100)).reverse() as any[]);

beforeEach(async () => {
  vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout'] });
  await database.delete({ disableAutoOpen: false });
  sent = [];
  await start();
});
afterEach(async () => {
  vi.restoreAllMocks();
  await parts.ledger.commit({});
  vi.useRealTimers();
});

it('binds its agent and the unattributed, and not an agent that was there before', async () => {
  await open('d');
  expect(await save(ANN)).toBe(true);
  await parts.delegations.offer({ id: 'd' });
  expect([await save(ANN), await save(null), await save(BEN)]).toEqual([false, false, true]);
  const decisions = (await receipts()).filter(({ type }) => type === 'decision');
  expect(decisions.map(({ delegation }) => delegation)).toEqual([null, 'd', 'd', null]);
  await start();
  expect([await save(ANN), await save(BEN)]).toEqual([false, true]);
});

it('does not bind the person who drives', async () => {
  await bind('d');
  vi.spyOn(parts.driving, 'covers').mockImplementation((tab) => tab === 'tab');
  expect([await save(null, 'tab'), await save(null)]).toEqual([true, false]);
});

it('holds an agent that comes back under a new name or another agent’s, until it is recognised', async () => {
  await bind('narrow');
  await bind('wide', 'edit', 'Ben');
  const [renamed, asBen] = [
    { id: 'ann-2', name: 'Cy' },
    { id: 'ann-3', name: 'Ben' },
  ];
  expect([await save(BEN), await save(renamed), await save(asBen)]).toEqual([true, false, false]);
  parts.standing.binding.connected = [BEN, renamed];
  // An offer to somebody else vouches for nobody else.
  await bind('more', 'edit', 'Ben');
  expect(await save(renamed)).toBe(false);
  await parts.delegations.recognise(renamed.id);
  expect(await save(renamed)).toBe(true);
});

it('gives a grant to its own agent alone', async () => {
  await bind('d', 'comment', 'Ann', true);
  await parts.standing.shapes.confirm((await comment(null), parts.book.all()[0]!.action), {
    type: 'approval',
  });
  const others = [null, BEN, { id: 'new', name: 'Cy' }];
  for (const other of others) expect(await comment(other)).toBe(false);
  expect(await comment(ANN)).toBe(true);
});

it('revokes before the disk answers, also behind a change that is waiting for it', async () => {
  await bind('d', 'comment');
  await comment(ANN);
  expect(parts.book.all()).toHaveLength(1);
  let answer!: () => void;
  const disk = new Promise<void>((resolve) => (answer = resolve));
  const commit = parts.ledger.commit.bind(parts.ledger);
  vi.spyOn(parts.ledger, 'commit').mockImplementationOnce((change) => disk.then(() => commit(change)));
  const earlier = parts.delegations.advance('d', { type: 'reply', text: 'STATUS: accept' });
  const revoking = parts.delegations.act('d', { type: 'revoke' });
  expect(parts.book.all()).toEqual([]);
  expect(parts.delegations.get('d')!.state).toBe('revoked');
  answer();
  await earlier;
  expect(parts.delegations.get('d')!.state).toBe('revoked');
  await revoking;
  expect((await storedDelegations())[0]!.moves.map(({ move }) => move)).toEqual([
    'offer',
    'accept',
    'revoke',
  ]);
});

it('stops a request that was allowed, if Revoke comes while its decision is being written', async () => {
  await bind('d', 'edit');
  expect(await save(ANN)).toBe(true);
  const commit = parts.ledger.commit.bind(parts.ledger);
  vi.spyOn(parts.ledger, 'commit').mockImplementationOnce(async (change) => {
    await commit(change);
    await parts.delegations.act('d', { type: 'revoke' });
  });
  expect(await save(ANN)).toBe(false);
  expect((await receipts()).at(-1)).toMatchObject({ outcome: 'abandoned' });
});

it('changes nothing when the disk refuses', async () => {
  await bind('d');
  await parts.delegations.act('d', { type: 'revoke' });
  vi.spyOn(parts.ledger, 'commit').mockRejectedValueOnce(new Error('full'));
  await expect(parts.delegations.act('d', { type: 'close' })).rejects.toThrow('full');
  expect(await save(ANN)).toBe(false);
  await parts.delegations.act('d', { type: 'close' });
  expect(await save(ANN)).toBe(true);
});

it('needs step-up for whatever frees an agent, and none to restrict it', async () => {
  await enrol(parts, { name: 'Alice', enrolment: { type: 'passphrase', passphrase: PHRASE } });
  const { delegations } = parts;
  await open('d');
  await expect(delegations.offer({ id: 'd', grant: true })).rejects.toThrow(ProofNeeded);
  await delegations.offer({ id: 'd' });
  await expect(delegations.recognise(BEN.id)).rejects.toThrow(ProofNeeded);
  await delegations.act('d', { type: 'suspend' });
  const { envelope } = delegations.get('d')!;
  await expect(delegations.act('d', { type: 'revise', envelope })).rejects.toThrow(ProofNeeded);
  await delegations.act('d', { type: 'revoke' });
  const { demand } = await delegations.act('d', { type: 'close' }).catch((error) => error);
  const given = [{ type: 'passphrase' as const, id: demand.credentials[0].id, passphrase: PHRASE }];
  await delegations.act('d', { type: 'close' }, { challenge: demand.challenge, given });
  expect((await receipts()).at(-1)).toMatchObject({
    stage: 'release',
    approvers: [{ method: 'passphrase' }],
  });
});

it('takes an offer over the loss threshold only with the person’s answer and proof', async () => {
  await enrol(parts, { name: 'Alice', enrolment: { type: 'passphrase', passphrase: PHRASE } });
  const envelope = fromTemplate('draft', 'Announce it', 'd', Date.now());
  envelope.authority.commit_class = 'W3';
  await parts.delegations.open(envelope, ANY_CHAT);
  expect(await parts.delegations.offer({ id: 'd' })).toMatchObject({ needs: 'step_up' });
  await expect(parts.delegations.offer({ id: 'd', approved: true })).rejects.toThrow(ProofNeeded);
  expect(parts.delegations.get('d')!.state).toBe('draft');
});

it.each([
  [{ type: 'revoke' }, true],
  [{ type: 'offer', proof: 'step_up' }, false],
  [{ type: 'measure', stage: 'wire', text: '' }, false],
  [{ type: 'turn', chars: 1 }, false],
])('takes %j from the panel: %s', (event, taken) => {
  expect(PANEL_REQUESTS.advanceDelegation.send.safeParse({ id: 'd', event }).success).toBe(taken);
});
