import { expect, test } from 'vitest';
import { action } from './testing/actions';
import { Bench } from './testing/bench';

test.each([
  ['pack', 'communicate', 'allow/rule'],
  ['pack', 'create', 'approval_required/impact'],
  ['confirmation', 'communicate', 'approval_required/impact'],
] as const)('a new issue that a %s vouches for, where %s is allowed', (vouchedBy, verb, outcome) => {
  const bench = new Bench(`ambit: 1\nsites: [git.test]\nrules: [{ verb: ${verb}, decision: allow }]`);
  const verbs = ['communicate' as const, 'create' as const];
  const issue = action('communicate', 'https://git.test/issues/new', { verbs, highVerbs: verbs, vouchedBy });
  expect(bench.outcome(issue)).toBe(outcome);
});
