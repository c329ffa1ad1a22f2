import Big from 'big.js';
import { z } from 'zod';
import { ImpactClass, Verb, type Action } from '@/lib/action/action';
import { domainOf } from './conditions';
import { Conditions, splitMoney } from './envelope';
import { verbsToCover } from './rules';

/** An action reduced to the tightest permission that would cover it. */
export const Sample = z.object({ verbs: z.array(Verb), impactClass: ImpactClass, when: Conditions });
export type Sample = z.infer<typeof Sample>;

const ACCESS: readonly Verb[] = ['change_privilege', 'issue_credential', 'revoke_credential', 'delegate'];

export function sampleOf(action: Action): Sample {
  const { amount, payee, recipients, items } = action.facts;
  const verbs = verbsToCover(action);
  const wanted: Conditions = {};
  if (verbs.includes('transact')) {
    if (amount?.currency) wanted.amount = { lte: `${amount.value} ${amount.currency.toUpperCase()}` };
    if (payee) wanted.payee = { in: [payee] };
  }
  if (recipients?.length) {
    wanted.recipients = { lte: recipients.length };
    const domains = recipients.map(domainOf).filter((domain) => domain !== null);
    if (domains.length === recipients.length) wanted.recipient_domains = { in: [...new Set(domains)] };
    else wanted.recipients_known = true;
  }
  if (items !== null) wanted.items = { lte: items };
  // Facts come from the request. Where they fit no condition, nothing is offered.
  const when = Conditions.safeParse(wanted).data;
  return { verbs: when ? verbs : [], impactClass: action.impactClass, when: when ?? {} };
}

/** Ambit never suggests waving through what no condition can bound: access changes, or an unknown amount. */
export function mayOffer({ verbs, impactClass, when }: Sample): boolean {
  if (verbs.length === 0 || impactClass === 'IC-5' || verbs.some((verb) => ACCESS.includes(verb)))
    return false;
  return !verbs.includes('transact') || when.amount !== undefined;
}

/** The tightest conditions that cover both. They must have the same keys, and amounts the same currency. */
export function widen(a: Conditions, b: Conditions): Conditions {
  const merged = { ...a };
  for (const key of ['recipients', 'items'] as const) {
    if (a[key]) merged[key] = { lte: Math.max(a[key].lte ?? 0, b[key]?.lte ?? 0) };
  }
  for (const key of ['recipient_domains', 'payee'] as const) {
    if (a[key]) merged[key] = { in: [...new Set([...(a[key].in ?? []), ...(b[key]?.in ?? [])])] };
  }
  const [first, second] = [a.amount?.lte, b.amount?.lte];
  if (first && second && new Big(splitMoney(second).value).gt(splitMoney(first).value))
    merged.amount = b.amount;
  return merged;
}
