import Big from 'big.js';
import type { Action } from '@/lib/action/action';
import type { Answers } from './answers';
import { splitMoney, type Conditions } from './envelope';
import { addressOf, urlMatcher } from './url-pattern';

/** `null` is unknown, which is neither true nor false. */
export type Truth = boolean | null;
type Test = (action: Action, answers: Answers) => Truth;

export interface CompiledConditions {
  holds: Test;
  /** Whether they read facts out of the request's fields, where the agent could plant a decoy. */
  needVouching: boolean;
  /** Whether they fail on the request's address or size, which no decoy can misstate. */
  ruledOut: (action: Action, answers: Answers) => boolean;
}

function all(truths: readonly Truth[]): Truth {
  return truths.includes(false) ? false : truths.includes(null) ? null : true;
}

function any(truths: readonly Truth[]): Truth {
  return truths.includes(true) ? true : truths.includes(null) ? null : false;
}

function count(
  { lte = Infinity, gt = -1 }: { lte?: number; gt?: number },
  read: (action: Action) => number | null,
): Test {
  return (action) => {
    const value = read(action);
    return value === null ? null : value <= lte && value > gt;
  };
}

function amount(bound: string, side: 'lte' | 'gt'): Test {
  const { value, currency } = splitMoney(bound);
  const limit = new Big(value);
  return ({ facts }) =>
    facts.amount?.currency?.toUpperCase() === currency ? new Big(facts.amount.value)[side](limit) : null;
}

function choice<T>(
  lists: { in?: string[]; not_in?: string[] },
  matcher: (item: string) => (value: T) => boolean,
): (value: T | null) => Truth {
  const [wanted, unwanted] = [lists.in?.map(matcher), lists.not_in?.map(matcher)];
  return (value) => {
    if (value === null) return null;
    return (
      (wanted?.some((matches) => matches(value)) ?? true) && !unwanted?.some((matches) => matches(value))
    );
  };
}

function sameText(item: string): (value: string) => boolean {
  const wanted = item.toLowerCase();
  return (value) => value.toLowerCase() === wanted;
}

function sameDomain(item: string): (domain: string) => boolean {
  return item.startsWith('*.')
    ? (domain) => `.${domain}`.endsWith(item.slice(1))
    : (domain) => domain === item;
}

/** The domain of a single plain address. Anything else, such as a user name or a list, has none. */
export function domainOf(recipient: string): string | null {
  return /^[^\s@,;<>%!"]+@([a-z0-9_.-]+?)\.?$/.exec(recipient.toLowerCase())?.[1] ?? null;
}

function overRecipients(
  combine: (truths: Truth[]) => Truth,
  test: (recipient: string, action: Action, answers: Answers) => Truth,
): Test {
  return (action, answers) => {
    const { recipients } = action.facts;
    // A message goes somewhere, so an empty list says nothing about where.
    return recipients?.length
      ? combine(recipients.map((recipient) => test(recipient, action, answers)))
      : null;
  };
}

/** To permit, every recipient must meet a condition on domains. To restrict, one is enough. */
export function compileConditions(when: Conditions = {}, permits: boolean): CompiledConditions {
  const tests: Test[] = [];
  if (when.amount?.lte) tests.push(amount(when.amount.lte, 'lte'));
  if (when.amount?.gt) tests.push(amount(when.amount.gt, 'gt'));
  if (when.recipients) tests.push(count(when.recipients, ({ facts }) => facts.recipients?.length ?? null));
  if (when.items) tests.push(count(when.items, ({ facts }) => facts.items));
  if (when.recipient_domains) {
    const listed = choice(when.recipient_domains, sameDomain);
    tests.push(overRecipients(permits ? all : any, (recipient) => listed(domainOf(recipient))));
  }
  if (when.payee) {
    const listed = choice(when.payee, sameText);
    tests.push(({ facts }) => listed(facts.payee));
  }
  if (when.audience) {
    const listed = choice(when.audience, sameText);
    tests.push(({ facts }) => listed(facts.audience === 'unknown' ? null : facts.audience));
  }
  if (when.recipients_known !== undefined) {
    const wanted = when.recipients_known;
    tests.push(
      overRecipients(
        wanted ? all : any,
        (name, { site }, answers) => answers.knows(site, 'recipient', name) === wanted,
      ),
    );
  }
  if (when.payee_known !== undefined) {
    tests.push(({ site, facts }, answers) =>
      facts.payee === null ? null : answers.knows(site, 'payee', facts.payee) === when.payee_known,
    );
  }
  const onFacts = tests.length;
  if (when.bytes) tests.push(count(when.bytes, ({ facts }) => facts.bytesOut));
  if (when.url) {
    const listed = choice(when.url, urlMatcher);
    tests.push(({ url }) => listed(addressOf(url)));
  }
  return {
    needVouching: onFacts > 0,
    ruledOut: (action, answers) => tests.slice(onFacts).some((test) => test(action, answers) === false),
    holds(action, answers) {
      let truth: Truth = true;
      for (const test of tests) {
        const result = test(action, answers);
        if (result === false) return false;
        if (result === null) truth = null;
      }
      return truth;
    },
  };
}
