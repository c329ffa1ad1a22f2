import { expect, test } from 'vitest';
import type { Action } from '../action/action';
import { NO_AUTHORITY } from '../policy/authority';
import { decide } from '../policy/decide';
import { indexEnvelopes } from '../policy/envelope-set';
import { History, sentEvent } from '../policy/history';
import { readEnvelope } from '../policy/read-envelope';
import { action, visit } from '../policy/testing/actions';
import { narrow } from './attenuation';
import { authorityOf } from './authority';
import { agentTarget } from './target';
import { survey, World } from './testing/world';

const REPO = 'https://git.test/alice/notes';
const comment = action('communicate', `${REPO}/issues/1/comments`);
const ROOT = survey({
  authority: {
    actions: ['read', 'communicate', 'delete', 'delegate', 'publish'],
    targets: [`${REPO}/*`],
    commit_class: 'W2',
  },
  budget: { messages: 2 },
  risk: { max_impact: 'IC-3', forbidden_actions: ['publish'] },
});

async function bound(grant: boolean, envelope = 'sites: [other.test]') {
  const world = new World();
  const history = new History();
  await world.open(ROOT, agentTarget('a'));
  expect(world.send({ type: 'offer', grant })).toBe('ok');
  const envelopes = indexEnvelopes(readEnvelope(envelope).envelopes);
  let sent = 0;
  const judge = (act: Action, agent: string | null = 'a') => {
    const verdict = decide(
      act,
      envelopes,
      authorityOf(world.records, agent, NO_AUTHORITY),
      history,
      world.now,
    );
    const event = verdict.decision === 'allow' && sentEvent(`${sent++}`, act, verdict, history, world.now);
    if (event) history.add(event);
    return verdict.decision === 'allow' ? 'allow' : `${verdict.decision} ${verdict.cause}`;
  };
  return { world, judge };
}

test.each<[string, Action]>([
  ['another repository', action('communicate', `${REPO}-2/issues/1/comments`)],
  ['a step out of the folder', action('communicate', `${REPO}/..%2fother`)],
  ['another site', visit('https://other.test/', REPO)],
  ['a script’s read of another site', action('read', 'https://other.test/data', { page: REPO })],
  ['a verb not given', action('update', REPO)],
  ['a forbidden verb', action('publish', REPO)],
  ['a higher commit class', action('delete', REPO)],
])('%s is denied, and only for the bound agent', async (_, act) => {
  const { judge } = await bound(true);
  expect([judge(act), judge(act, null)]).toEqual(['deny delegation', 'deny delegation']);
  expect(judge(act, 'b')).not.toMatch(/deny/);
});

test('a page within the targets keeps working', async () => {
  const { judge } = await bound(false);
  const parts = [
    visit(REPO),
    action('read', 'https://cdn.test/a.js', { page: REPO, channel: 'asset' }),
    action('noise', 'https://stats.test/', { page: REPO }),
    action('query', 'https://git.test/api/search', { page: REPO }),
  ];
  expect(parts.map((part) => judge(part))).toEqual(Array(4).fill('allow'));
});

test('it permits only as a grant, for its own agent, and under deny rules', async () => {
  expect((await bound(false)).judge(comment)).toBe('approval_required impact');
  expect((await bound(true)).judge(comment, null)).toBe('approval_required impact');
  expect(
    (await bound(true, 'sites: [git.test]\nrules: [{verb: communicate, decision: deny}]')).judge(comment),
  ).toBe('deny rule');
});

test('a child’s spending is its parent’s too', async () => {
  const { world, judge } = await bound(true);
  await world.open(narrow(ROOT, { ...ROOT, id: 'child' }), agentTarget('b'));
  world.send({ type: 'offer', grant: true }, 'child');
  expect([judge(comment, 'b'), judge(comment), judge(comment), judge(comment, 'b')]).toEqual([
    'allow',
    'allow',
    'approval_required budget',
    'approval_required budget',
  ]);
});

test('revocation, rejection and expiry stop the next request, until the person closes it', async () => {
  const ends = [
    (world: World) => world.send({ type: 'revoke' }),
    (world: World) => world.send({ type: 'reply', text: 'STATUS: reject' }),
    (world: World) => (world.now = Date.parse('2031-01-01')),
  ];
  for (const end of ends) {
    const { world, judge } = await bound(true);
    end(world);
    expect([judge(comment), judge(visit(REPO))]).toEqual(['deny delegation', 'deny delegation']);
    world.send({ type: 'revoke' });
    world.send({ type: 'close' });
    expect(judge(comment)).toBe('approval_required impact');
  }
});
