import { expect, test } from 'vitest';
import { assessImpact } from './impact';
import { actionOf } from './testing/intents';

const MAIL = 'POST /send to=bob@example.org';
const PUBLISH = 'POST /posts/7/publish';
const PAY = 'POST /payments amount=5&currency=USD';
const SCHEDULE = 'POST /schedules {"cron":"0 * * * *"}';

test.each([
  ['POST /mcp {"jsonrpc":"2.0","id":1,"method":"tools/list"}', 'A1', 'read'],
  ['GET /inbox', 'A2', 'read'],
  ['POST /search q=trains', 'A3', 'read'],
  ['POST /notes title=a', 'A4', 'write'],
  [MAIL, 'A5', 'external'],
  [PAY, 'A6', 'write external transaction'],
  ['POST /commands/execute', 'A6', 'write execute'],
  ['POST /tokens name=a', 'A6', 'write delegation persistence'],
  [SCHEDULE, 'A7', 'write persistence'],
])('%s has level %s, and moves these axes: %s', async (line, level, axes) => {
  const action = await actionOf(line);
  const moved = Object.entries(action.vector).flatMap(([axis, size]) => (size === 'none' ? [] : axis));
  expect([action.level, moved.join(' ')]).toEqual([level, axes]);
});

test.each([
  [
    MAIL,
    {
      effectiveReversibility: 'compensatable',
      idempotency: 'false',
      openWorld: 'bounded_external',
      blastRadius: { subjects: 1 },
      confidence: 'inferred',
    },
  ],
  [PUBLISH, { technicalReversibility: 'full', effectiveReversibility: 'partial', openWorld: 'open' }],
  ['DELETE /files/7', { technicalReversibility: 'none', idempotency: 'true' }],
  ['PUT /members/7 {"role":"admin"}', { privilege: 'admin' }],
  [SCHEDULE, { duration: 'recurring', persistence: 'recurring' }],
  ['POST /x7/q k=v', { effectiveReversibility: 'unknown', openWorld: 'unknown', confidence: 'unknown' }],
])('the modifiers of %s', async (line, modifiers) => {
  expect((await actionOf(line)).modifiers).toMatchObject(modifiers);
});

test('a draft, a mail and a post have different audiences', async () => {
  const actions = await Promise.all(
    ['POST /drafts to=bob@example.org', MAIL, PUBLISH].map((line) => actionOf(line)),
  );
  expect(actions.map(({ facts }) => facts.audience)).toEqual(['self', 'named_external', 'public']);
});

test('a mail and a deletion name a way with less impact', async () => {
  expect((await actionOf(MAIL)).saferRoute).toContain('draft');
  expect((await actionOf('DELETE /files/7')).saferRoute).toContain('trash');
});

const CALM = { sensitivity: 'unknown', similarLastMinute: 0, similarInRun: 0, delegationDepth: 0 } as const;
const SIZES = ['none', 'bounded', 'significant', 'high'];

test.each([
  ['reach', PUBLISH, {}],
  ['velocity', MAIL, { similarLastMinute: 40 }],
  ['irreversibility', 'DELETE /files/7', {}],
  ['propagation', SCHEDULE, {}],
  ['value', PAY, {}],
  ['sensitivity', 'GET /inbox', { sensitivity: 'restricted' }],
  ['cumulative', MAIL, { similarInRun: 300 }],
  ['delegation', MAIL, { delegationDepth: 3 }],
  ['coupling', 'PUT /members/7 {"role":"admin"}', {}],
] as const)('the factor %s rises above that of saving a note', async (factor, line, circumstances) => {
  const size = async (judged: string, more: object) =>
    SIZES.indexOf(assessImpact(await actionOf(judged), { ...CALM, ...more }).factors[factor].level);
  expect(await size(line, circumstances)).toBeGreaterThan(Math.max(0, await size('POST /notes title=a', {})));
});
