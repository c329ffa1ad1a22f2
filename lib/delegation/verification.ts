import { z } from 'zod';
import type { Delegation } from './delegation';
import type { Reply } from './reply';

export const Verification = z.object({
  at: z.number(),
  passed: z.boolean(),
  checks: z.array(z.object({ name: z.string(), by: z.enum(['ambit', 'person']), passed: z.boolean() })),
});
export type Verification = z.infer<typeof Verification>;

const CONTRACT = 'output_contract';
const PLACEHOLDER = /^(\W*|\W*(tbd|todo|null|undefined)\W*|<[^<>]*>)$/i;

/** The methods that only the person can carry out. */
export function personsMethods({ verification }: Delegation): string[] {
  return verification.methods.filter((method) => method !== CONTRACT);
}

/** Whether each required field is filled in. With none required, whether anything was delivered. */
export function contractChecks({ output }: Delegation, delivery: Reply): Verification['checks'] {
  // Words in any script count, and `[]` says that there are none.
  const filled = (value = ''): boolean =>
    value === '[]' || !PLACEHOLDER.test(value.replace(/[^\P{L}a-zA-Z]/gu, 'x'));
  if (output.required_fields.length === 0) {
    const content = delivery.text.replace(/^[^\w\n]*(status|id)\b.*$/gim, '').trim();
    return [{ name: output.artifact_type, by: 'ambit', passed: filled(content) }];
  }
  return output.required_fields.map((name) => ({
    name,
    by: 'ambit',
    passed: filled(delivery.output.find((field) => field.name === name)?.value),
  }));
}

/** The output contract is always checked. Every other method passes only if the person confirms it. */
export function verify(
  delegation: Delegation,
  delivery: Reply,
  confirmed: readonly string[],
  now: number,
): Verification {
  const checks: Verification['checks'] = [
    ...contractChecks(delegation, delivery),
    ...personsMethods(delegation).map((name) => ({
      name,
      by: 'person' as const,
      passed: confirmed.includes(name),
    })),
  ];
  return { at: now, passed: checks.every(({ passed }) => passed), checks };
}
