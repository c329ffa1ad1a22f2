import fc from 'fast-check';
import { expect, test } from 'vitest';
import { History } from '../policy/history';
import { withinTargets } from '../policy/targets';
import { delegationEntry } from '../receipts/entries';
import { DelegationEntry } from '../receipts/receipt';
import { excesses, narrow } from './attenuation';
import { budgetLeft, debtOf, efficiencyOf, handoffQuality } from './health';
import { ANY_CHAT } from './target';
import { DELIVERY, survey, SURVEY, World } from './testing/world';

const chat = (name: string) => ({ ...ANY_CHAT, name });
const ROOT = survey({ authority: { subdelegation: { max_depth: 3 } }, budget: { agent_slots: 4 } });
const childOf = (parent = ROOT, id = 'child', changes = {}) =>
  narrow(parent, survey({ id, authority: { subdelegation: { max_depth: 9 } }, ...changes }));

async function offered(root = SURVEY) {
  const world = new World();
  await world.open(root);
  expect(world.send({ type: 'offer' })).toBe('ok');
  return world;
}

async function chain() {
  const world = await offered(ROOT);
  let parent = ROOT;
  for (const id of ['b', 'c', 'd']) {
    parent = childOf(parent, id);
    expect(await world.open(parent, chat(id))).toBe('ok');
    expect(world.send({ type: 'offer' }, id)).toMatch(/The loss is/);
    expect(world.send({ type: 'offer', proof: 'approval' }, id)).toBe('ok');
  }
  return world;
}

test('from offer to commit there are four linked receipts, with no text of the task', async () => {
  const world = await offered();
  world.send({ type: 'turn', chars: 400 });
  world.send({ type: 'measure', stage: 'composer', text: null });
  world.send({ type: 'measure', stage: 'wire', text: world.get().prompt[0]! });
  world.send({ type: 'reply', text: 'STATUS: accept' });
  expect(Object.keys(world.get().loss)).toEqual(['rendered', 'wire', 'acknowledged']);
  world.send({ type: 'reply', text: DELIVERY });
  expect(world.send({ type: 'commit' })).toMatch(/is delivered/);
  world.send({ type: 'verify', confirmed: ['human_review'] });
  expect(world.send({ type: 'commit' })).toBe('ok');
  const entries = world.due.map(({ facts }) => DelegationEntry.parse(delegationEntry(facts, '0'.repeat(64))));
  expect(entries.map(({ stage }) => stage)).toEqual(['delegation', 'execution', 'verification', 'commit']);
  expect(entries.map(({ follows }) => follows)).toEqual([
    null,
    ...entries.slice(0, 3).map(({ receipt_id }) => receipt_id),
  ]);
  expect(JSON.stringify(entries)).not.toMatch(/printer|A, B/);
  expect(efficiencyOf(world.records)).toEqual({
    verified: 1,
    offers: 1,
    turns: 1,
    verifications: 1,
    ratio: 1 / 3,
  });
});

test('a failed verification or an expiry stops the commit', async () => {
  const world = await offered();
  world.send({ type: 'reply', text: DELIVERY });
  world.send({ type: 'verify', confirmed: [] });
  expect(world.send({ type: 'commit' })).toMatch(/is delivered/);
  world.send({ type: 'verify', confirmed: ['human_review'] });
  world.now = Date.parse('2031-01-01');
  expect(world.send({ type: 'commit' })).toMatch(/expired/);
});

test('a counter-offer changes nothing until the person revises, and the person classifies prose', async () => {
  const world = await offered();
  world.send({ type: 'reply', text: 'STATUS: counter\nCommit class: W4' });
  expect(world.get()).toMatchObject({ state: 'countered', envelope: SURVEY });
  expect(world.send({ type: 'revise', envelope: survey({ budget: { turns: 9 } }) })).toBe('ok');
  world.send({ type: 'offer' });
  world.send({ type: 'reply', text: 'Fine by me' });
  expect(world.get().state).toBe('offered');
  world.send({ type: 'reply', text: 'Fine by me', as: 'accept' });
  expect(world.get().replies.map(({ kind }) => kind)).toEqual(['counter_offer', 'accept']);
});

test('a chain of four keeps its intent, gathers loss, shares spending and goes no deeper', async () => {
  const world = await chain();
  expect(new Set(world.records.map(({ intentHash }) => intentHash)).size).toBe(1);
  expect(world.get('d').loss.rendered!.accumulated).toBeCloseTo(1 - (1 - 4.5 / 26) ** 4, 4);
  expect(await world.open(childOf(world.get('d').envelope, 'e'), chat('e'))).toMatch(/max_depth/);
  for (let turn = 0; turn < 6; turn++) expect(world.send({ type: 'turn', chars: 1 }, 'd')).toBe('ok');
  expect(world.send({ type: 'turn', chars: 1 })).toMatch(/used up its turns/);
  expect(budgetLeft(world.records, world.get(), new History(), world.now)[0]).toMatchObject({
    key: 'turns',
    left: 0,
  });
});

test('revoking a parent reaches every descendant', async () => {
  const world = await chain();
  expect(debtOf(world.records, world.now).total).toBe(4);
  world.send({ type: 'revoke' }, 'b');
  expect([SURVEY.id, 'b', 'c', 'd'].map((id) => world.get(id).state)).toEqual([
    'offered',
    'revoked',
    'revoked',
    'revoked',
  ]);
  expect(world.send({ type: 'reply', text: DELIVERY }, 'd')).toMatch(/revoked/);
});

test('a child that asks for more has each field named', () => {
  const child = survey({
    id: 'child',
    parent_id: SURVEY.id,
    authority: { actions: ['transact'], targets: ['*'], commit_class: 'W4', expires: '2031-01-01' },
    budget: { turns: 7, money: '1 EUR' },
    risk: { max_impact: 'IC-4', forbidden_actions: [] },
    verification: { methods: ['output_contract'] },
  });
  expect(excesses(SURVEY, child).map(({ field }) => field)).toEqual([
    'authority.actions',
    'authority.targets',
    'authority.commit_class',
    'authority.expires',
    'authority.subdelegation.max_depth',
    'budget.turns',
    'budget.money',
    'risk.max_impact',
    'risk.forbidden_actions',
    'verification.methods',
  ]);
  expect(excesses(SURVEY, narrow(SURVEY, child))).toEqual([]);
});

test('cycles and waiting loops are refused, and a changed intent escalates', async () => {
  const world = await offered(ROOT);
  expect(await world.open(childOf())).toMatch(/cycle/);
  expect(await world.open(childOf(ROOT, 'b', { task: { dependencies: [ROOT.id] } }), chat('b'))).toMatch(
    /wait/,
  );
  await world.open({ ...childOf(), intent: 'Buy a printer.' }, chat('b'));
  expect(world.get('child').state).toBe('escalated');
  world.send({ type: 'resume' }, 'child');
  expect(world.send({ type: 'offer', proof: 'step_up' }, 'child')).toMatch(/^intent/);
});

test.each([
  ['refresh', 'draft'],
  ['rebase', 'delivered'],
  ['reject', 'rejected'],
  ['escalate', 'escalated'],
] as const)('stale state stops the commit, and %s leads to %s', async (type, state) => {
  const world = await offered();
  world.send({ type: 'reply', text: DELIVERY });
  world.send({ type: 'verify', confirmed: ['human_review'] });
  world.send({ type: 'declare_state', version: 'rev-13' });
  expect(world.send({ type: 'commit' })).toMatch(/from rev-12 to rev-13/);
  expect(handoffQuality(world.records, world.get())).toMatchObject({ score: 0, weakest: 'state' });
  world.send({ type });
  expect(world.get().state).toBe(state);
});

test('no chain widens authority or oversells a budget', async () => {
  const targets = [
    '*',
    'example.com',
    '*.example.com',
    '*.a.example.com',
    'example.org',
    'https://example.com/a/*',
    'https://example.com/a/b',
    'example.com:8080',
  ];
  const addresses = [
    'https://example.com/',
    'https://example.com/a/b',
    'https://example.com/a/c',
    'http://example.com:8080/',
    'https://x.a.example.com/',
    'https://b.example.com/',
    'https://example.org/',
  ];
  const wish = fc.record({
    above: fc.nat(),
    narrowed: fc.boolean(),
    turns: fc.nat(7),
    targets: fc.subarray(targets),
    actions: fc.subarray(['read', 'update', 'transact']),
  });
  let children = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(wish, { maxLength: 8 }), async (wishes) => {
      const world = await offered({ ...ROOT, budget: { turns: 6 } });
      for (const [index, { above, narrowed, turns, targets, actions }] of wishes.entries()) {
        const [id, parent] = [`c${index}`, world.records[above % world.records.length]!.envelope];
        const authority = { targets, actions: [...actions, 'delegate'], subdelegation: { max_depth: 1 } };
        const wanted = survey({ id, parent_id: parent.id, authority, budget: { turns, agent_slots: 9 } });
        if ((await world.open(narrowed ? narrow(parent, wanted) : wanted, chat(id))) === 'ok') children++;
        world.send({ type: 'offer', proof: 'step_up' }, id);
      }
      for (const { id, envelope } of world.records) {
        const below = world.records
          .map((record) => record.envelope)
          .filter(({ parent_id }) => parent_id === id);
        expect(below.reduce((sum, { budget }) => sum + budget.turns!, 0)).toBeLessThanOrEqual(
          envelope.budget.turns!,
        );
        const reach = ({ authority }: typeof envelope) => [
          ...authority.actions,
          ...addresses.filter((url) => withinTargets(authority.targets, url)),
        ];
        for (const child of below) expect(reach(envelope)).toEqual(expect.arrayContaining(reach(child)));
      }
    }),
    { seed: 6, numRuns: 60 },
  );
  expect(children).toBeGreaterThan(40);
}, 60_000);
