import { expect, test } from 'vitest';
import { Action } from './action';
import { classify } from './classify';
import { CASES } from './testing/cases';
import { actionOf, bodyOf, request } from './testing/intents';

test.each(CASES)('$expected: $line', async ({ line, expected }) => {
  const { kind, verbs } = Action.parse(await actionOf(line));
  expect(expected.includes(' ') ? `${kind} ${verbs[0]}` : kind, line).toBe(expected);
});

test('a body with no fields to examine is not a descriptive edit', async () => {
  const edit = request('PATCH /frobs/7');
  expect((await classify(edit)).kind).toBe('write');
  expect((await classify({ ...edit, body: bodyOf(new Uint8Array([0, 1, 2])) })).kind).toBe('unknown');
});
