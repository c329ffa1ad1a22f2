import { expect, test } from 'vitest';
import { Action } from './action';
import { CASES } from './testing/cases';
import { actionOf } from './testing/intents';

test.each(CASES)('$expected: $line', async ({ line, expected }) => {
  const { kind, verbs } = Action.parse(await actionOf(line));
  expect(expected.includes(' ') ? `${kind} ${verbs[0]}` : kind, line).toBe(expected);
});
