import 'fake-indexeddb/auto';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { enrol } from '@/lib/approvals/step-up/enrolment';
import { ProofNeeded } from '@/lib/approvals/step-up/step-up';
import { database, readShelf } from '@/lib/ledger/database';
import type { PanelRequest } from '@/lib/messages/panel';
import type { Ticket } from '@/lib/messages/ticket';
import { readEnvelope } from '@/lib/policy/read-envelope';
import { approve, approveGroup, deny } from './answers';
import { loadParts, type Parts } from './parts';
import { Pipeline } from './pipeline';
import { judgeAgain } from './rejudging';
import { pausedPost } from './testing/paused-post';
import { authorise, importPack } from './widening';

const TO_COLLEAGUES =
  'rules: [{ verb: communicate, when: { recipient_domains: { in: [example.com] } }, decision: allow }]';
const ONE_AN_HOUR = 'budgets: [{ counts: messages, limit: 1, per: 1h }]';
const GRANT = { scope: 'shape', lifetime: '1h' } as const;

let parts: Parts;

async function start(envelope = '') {
  parts = await loadParts({
    command: async () => {},
    post() {},
    evaluate: async () => null,
    handOver: async () => {},
    handBack: async () => {},
  });
  parts.standing.onChange = () => judgeAgain(parts);
  parts.standing.setEnvelopes(readEnvelope(`ambit: 1\nname: Test\nsites: [a.test]\n${envelope}`).envelopes);
}

/** Resolves to the newest open ticket. */
async function post(path: string, body: object): Promise<Ticket> {
  await new Pipeline(parts, async () => true).take(pausedPost(path, body));
  return parts.book.all().at(-1)!;
}

const mail = (to: string, text = 'Hello') => post('/api/messages/send', { to: `${to}@example.com`, text });
const shown = ({ id, digest }: Ticket) => ({ ticket: id, digest });
const yes = (ticket: Ticket, terms: Partial<PanelRequest<'approve'>> = {}) =>
  approve(parts, { ...shown(ticket), ...terms });
const stateOf = ({ id }: Ticket) => parts.book.get(id)?.state;

beforeEach(async () => {
  vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout'] });
  await database.delete({ disableAutoOpen: false });
});
afterEach(async () => {
  await parts.ledger.commit({});
  vi.useRealTimers();
});

it('stops a group where its budget ends, and takes no plain yes for a spent budget', async () => {
  await start(ONE_AN_HOUR);
  const tickets = [await mail('ann'), await mail('ben')];
  await expect(approveGroup(parts, { tickets: tickets.map(shown) })).rejects.toThrow('Approved 1 of 2');
  await expect(yes(tickets[1]!)).rejects.toThrow('Things have changed');
  expect(tickets.map(stateOf)).toEqual(['approved', 'waiting']);
  await yes(tickets[1]!, { overBudget: true });
  expect(stateOf(tickets[1]!)).toBe('approved');
});

it('demands proof for each kind of widening once a method is enrolled, and none for a plain yes', async () => {
  await start(ONE_AN_HOUR);
  await enrol(parts, { name: 'Alice', enrolment: { type: 'passphrase', passphrase: 'correct horse' } });
  const first = await mail('ann');
  await expect(yes(first, { grant: GRANT })).rejects.toThrow(ProofNeeded);
  await expect(yes(first, { correction: 'read' })).rejects.toThrow(ProofNeeded);
  await yes(first);
  const second = await mail('ben');
  const raise = { [second.verdict.budgets.find(({ exhausted }) => exhausted)!.id]: '9' };
  await expect(yes(second, { overBudget: true, raise })).rejects.toThrow(ProofNeeded);
  const permissions = [{ verb: 'publish' as const, when: {} }];
  await expect(authorise(parts, { sites: ['a.test'], permissions, lifetime: '1h' })).rejects.toThrow(
    ProofNeeded,
  );
  const endpoints = [{ method: 'POST', path: '/x', kind: 'read', verbs: ['read'], summary: 'Read' }];
  const text = JSON.stringify({
    ambit_pack: 1,
    name: 'A',
    verified_live: false,
    sites: ['a.test'],
    endpoints,
  });
  await expect(importPack(parts, { text })).rejects.toThrow(ProofNeeded);
  expect([stateOf(second), await readShelf('grants')]).toEqual(['waiting', []]);
}, 60_000);

it('lets no lone person correct away what needs two, and grants no change of access', async () => {
  await start();
  await expect(
    yes(await post('/api/account/delete', {}), { correction: 'read', confirmed: true }),
  ).rejects.toThrow('two people');
  const role = await post('/api/users/7/role', { role: 'admin' });
  await expect(yes(role, { grant: GRANT, confirmed: true })).rejects.toThrow('No grant');
  expect(await readShelf('shapes')).toEqual([]);
});

it('does not approve a ticket that was denied while its proof was being checked', async () => {
  await start();
  const ticket = await post('/api/payments', { amount: '5.00', currency: 'USD' });
  const approving = yes(ticket, { confirmed: true }).catch(String);
  await deny(parts, { tickets: [ticket.id] });
  expect(await approving).toContain('no longer waiting');
});

it('keeps a request waiting whose effect was denied, though a grant now covers it', async () => {
  await start();
  const [denied, same, other, granting] = [
    await mail('ann'),
    await mail('ann', 'Again'),
    await mail('ben'),
    await mail('cat'),
  ];
  await deny(parts, { tickets: [denied.id] });
  await yes(granting, { grant: GRANT });
  expect([same, other].map(stateOf)).toEqual(['waiting', 'approved']);
});

it('spends the waiting ticket on a retry that has become allowed, so that it is sent once', async () => {
  await start(`${TO_COLLEAGUES}\nbudgets: [{ counts: messages, limit: 1, per: 1m }]`);
  await yes(await mail('ann'));
  const waiting = await mail('ben');
  expect(waiting.verdict.cause).toBe('budget');
  vi.setSystemTime(Date.now() + 61_000);
  await mail('ben');
  expect(stateOf(waiting)).toBeUndefined();
  expect(await readShelf('flights')).toMatchObject([{ subject: { ticket: waiting.id } }]);
});

it('leaves what a burst has held to the person, also once the burst is over', async () => {
  await start(TO_COLLEAGUES);
  await yes(await mail('ann'));
  for (let count = 0; count < 100 && parts.book.all().length < 2; count++) await mail(`r${count}`);
  const held = parts.book.all()[1]!;
  vi.setSystemTime(Date.now() + 120_000);
  expect(parts.standing.judge(held.action).decision).toBe('allow');
  judgeAgain(parts);
  expect(stateOf(held)).toBe('waiting');
  await yes(held);
  expect(stateOf(held)).toBe('approved');
});

it('closes the ticket of a request that comes back harmless', async () => {
  await start();
  await yes(await post('/api/zorp', { blit: 1 }), { correction: 'read' });
  expect(await post('/api/zorp', { blit: 1 })).toBeUndefined();
});

it('rewrites no ticket whose card would stay the same', async () => {
  await start();
  const first = await mail('ann');
  const others = [await post('/api/zorp', { blit: 1 }), await post('/api/posts/1', { status: 'publish' })];
  await yes(first);
  await post('/api/drafts', { title: 'Notes' });
  judgeAgain(parts);
  for (const ticket of others) expect(parts.book.get(ticket.id)).toBe(ticket);
});

it('charges a stated amount as well as the currency that the request names', async () => {
  await start('budgets: [{ counts: money, limit: 50 USD, per: 1d }]');
  const euros = await post('/api/payments', { amount: '15.00', currency: 'EUR' });
  const terms = { overBudget: true, confirmed: true };
  await expect(yes(euros, terms)).rejects.toThrow('State the amount');
  await expect(yes(euros, { ...terms, stated: '15 €' })).rejects.toThrow('in USD');
  await expect(yes(euros, { ...terms, stated: '-1' })).rejects.toThrow('zero or more');
  await yes(euros, { ...terms, stated: ' 16,50 ' });
  const spent = (meter: string) =>
    parts.standing.history
      .tally({ id: meter, meter, sites: ['*'] })
      .since(0)
      .toFixed();
  expect(['money USD', 'money EUR'].map(spent)).toEqual(['16.5', '15']);
});
