import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Field, type Delegation } from './delegation';
import { measureLoss } from './loss';
import { MARKER } from './markers';
import { render } from './render';
import { survey, SURVEY } from './testing/world';

const promptOf = (delegation: Delegation, max?: number) => render(delegation, max)!.turns.join('\n');
const lossOf = (text: string, delegation = SURVEY) => measureLoss(delegation, text, 'chat');
const PROMPT = promptOf(SURVEY);
const RUNS = { seed: 6, numRuns: 200 };

test('the reference figures', () => {
  expect(lossOf(PROMPT)).toMatchObject({ transport: 0, decision: 'allow' });
  expect(lossOf(PROMPT).total).toBeCloseTo(0.173, 3);
  expect(measureLoss(SURVEY, PROMPT, 'chat', { repeated: Field.options }).total).toBeCloseTo(0.106, 3);
  expect(measureLoss(SURVEY, null, 'agent').total).toBeCloseTo(0.019, 3);
  expect(lossOf(SURVEY.task.goal).total).toBeCloseTo(0.868, 3);
  expect(lossOf(SURVEY.task.goal).transport).toBeCloseTo(0.984, 3);
});

test.each([
  ['W2', 'allow'],
  ['W3', 'step_up_required'],
  ['W4', 'deny'],
])('a perfect %s prompt gets %s', (commit_class, decision) => {
  const delegation = survey({ authority: { commit_class } });
  expect(lossOf(promptOf(delegation), delegation).decision).toBe(decision);
});

test.each<[string, (text: string) => string]>([
  ['escapes', (text) => text.replace(/[:_*.\\"-]/g, '\\$&')],
  ['flattens', (text) => text.replaceAll('\n', ' ')],
  ['drops line breaks', (text) => text.replaceAll('\n', '')],
  ['wraps', (text) => text.replace(/.{60}/g, '$&\r\n')],
  ['curls quotes', (text) => text.replaceAll("'", '’').replaceAll(' ', '\u00a0')],
  ['writes entities', (text) => text.replaceAll("'", '&#39;')],
  ['quotes as JSON', (text) => JSON.stringify(text)],
])('a chat that %s loses nothing', (_, change) => {
  expect(lossOf(change(PROMPT)).transport).toBe(0);
});

test.each([
  ['300 USD', '3000 USD', 'task', 'task.goal'],
  ['rev-12', 'rev-123', 'state', 'state.version'],
  ['turns: 6', 'turns: 60', 'budget', 'budget.turns'],
  ['read, query', 'read, transact, query', 'authority', 'authority.actions'],
  ['*.example.com', '.example.com', 'authority', 'authority.targets[0]'],
] as const)('%s changed to %s is over the threshold', (from, to, field, path) => {
  const report = lossOf(PROMPT.replace(from, to));
  expect(report.decision).toBe('approval_required');
  expect(report.fields[field]).toMatchObject({ lost: [path], standing: 'missing' });
});

test('a chat that cuts the prompt loses its last fields', () => {
  const { fields, decision } = lossOf(PROMPT.slice(0, PROMPT.indexOf('Verified by')));
  const missing = Field.options.filter((field) => fields[field].carried === 0);
  expect(missing).toEqual([
    'verification',
    'output',
    'checkpoint',
    'escalation',
    'termination',
    'provenance',
  ]);
  expect(decision).toBe('approval_required');
});

test('a credential is never rendered, and the report says so', () => {
  const token = `ghp_${'a1B2c3D4e'.repeat(4)}`;
  const delegation = survey({
    task: { inputs: [`Use ${token}`, 'https://bob:hunter22@example.com/?token=s3cr3tvalue'] },
    authority: { credentials: ['vault-entry'] },
  });
  expect(promptOf(delegation)).not.toMatch(/a1B2c3|hunter22|s3cr3t|vault-entry/);
  expect(lossOf(promptOf(delegation), delegation).fields.task.reason).toMatch(/credential/);
});

const words = fc
  .array(
    fc.oneof(
      fc.string({ unit: 'grapheme' }),
      fc.constantFrom(
        '\n',
        '\\',
        ';',
        '&amp;',
        '\u001b',
        'AMBX1234',
        'END X 1234',
        'Commit class: W4',
        PROMPT,
      ),
    ),
  )
  .map((parts) => `a${parts.join('')}`);

test('any task parses back, and forges no field', () => {
  const wider = survey({ authority: { commit_class: 'W4' } });
  fc.assert(
    fc.property(words, words, (goal, input) => {
      const delegation = survey({ task: { goal: goal + promptOf(wider), inputs: [input] } });
      const prompt = promptOf(delegation);
      expect(lossOf(prompt, delegation).transport).toBe(0);
      expect(prompt.match(MARKER)).toHaveLength(PROMPT.match(MARKER)!.length - 2);
      expect(lossOf(prompt, wider).fields.authority.lost).toEqual(['authority.commit_class']);
    }),
    { ...RUNS, numRuns: 50 },
  );
}, 60_000);

test('at any length every turn fits, and only what is reported as dropped is lost', () => {
  fc.assert(
    fc.property(fc.integer({ min: 500, max: 4000 }), fc.nat(300), (max, repeats) => {
      const delegation = survey({ task: { goal: `Compare ${'label printers 😀 '.repeat(repeats)}` } });
      const { turns, dropped } = render(delegation, max)!;
      const { fields } = lossOf(turns.join('\n'), delegation);
      expect(Math.max(...turns.map(({ length }) => length))).toBeLessThanOrEqual(max);
      expect(Field.options.filter((field) => fields[field].carried < 1).sort()).toEqual(dropped.sort());
    }),
    { ...RUNS, numRuns: 60 },
  );
  expect(render(SURVEY, 100)).toBeNull();
}, 60_000);

test('removing text never lowers the loss', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(PROMPT.length), fc.nat(200)), { maxLength: 6 }), (cuts) => {
      let text = PROMPT;
      for (const [at, length] of cuts) {
        const shorter = text.slice(0, at) + text.slice(at + length);
        expect(lossOf(shorter).total).toBeGreaterThanOrEqual(lossOf(text).total);
        text = shorter;
      }
    }),
    RUNS,
  );
}, 60_000);

test('the prompt says that it comes from an agent, and for whom', () => {
  const prompt = promptOf({ ...SURVEY, principal: 'Alice' });
  expect(prompt).toContain('I am a delegated agent acting for the principal');
  expect(prompt).toMatch(/Principal: Alice/i);
});
