import type { Amount } from '@/lib/action/action';
import { SPELLING_OF } from '@/lib/action/grammar/nouns';
import { nounOf } from '@/lib/action/grammar/phrase';

/** Nouns that people know by another name. */
const SPOKEN: ReadonlyMap<string, string> = new Map(
  Object.entries({
    usagerecord: 'billed usage',
    meterevent: 'billed usage',
    exportconfig: 'standing export',
    exportconfiguration: 'standing export',
    people: 'person',
    mod: 'moderator',
    perm: 'permission',
    repo: 'repository',
    org: 'organisation',
    msg: 'message',
    email: 'mail',
    pull: 'pull request',
    pr: 'pull request',
    '2fa': 'two-factor sign-in',
    mfa: 'two-factor sign-in',
    twofactor: 'two-factor sign-in',
    twostep: 'two-factor sign-in',
    hook: 'webhook',
    paymentintent: 'payment',
    completion: 'prompt',
    timeoffpolicy: 'leave policy',
    textmodule: 'text block',
    emailaddress: 'mail address',
    slapolicy: 'service level',
    oncall: 'on-call duty',
    userright: 'user rights',
    vacationresponse: 'automatic reply',
  }),
);
const NO_PLURAL =
  /(media|data|mail|content|history|children|staff|feedback|[^s]s|(bill|shar|track|logg|forward|host|shipp|train)ing)$/;

export function sayList(names: string[]): string {
  return names.length > 3 ? `${names.slice(0, 2).join(', ')} and ${names.length - 2} more` : names.join(', ');
}

export function sayAmount(amount: Amount | null): string {
  if (amount === null) return 'an unknown amount';
  const [whole, fraction] = amount.value.split('.');
  const value = fraction === undefined ? whole : `${whole}.${fraction.padEnd(2, '0')}`;
  return `${value} ${amount.currency ?? '(currency not named)'}`;
}

export function sayNoun(noun: string): string {
  return SPOKEN.get(noun) ?? SPELLING_OF.get(noun) ?? noun;
}

export function sayPlural(thing: string): string | null {
  if (NO_PLURAL.test(thing)) return null;
  return /(ss|[cs]h|x)$/.test(thing) ? `${thing}es` : `${thing.replace(/(?<![aeiou])y$/, 'ie')}s`;
}

/** A repository called `settings` must not read as a repository's settings. */
export function setOff(name: string): string {
  return /\s/.test(name) || nounOf(name.toLowerCase()) ? `“${name}”` : name;
}

export function withArticle(thing: string): string {
  return thing === 'mail' ? thing : `${/^([aeiou]|[AEFHILMNORSX][A-Z])/.test(thing) ? 'an' : 'a'} ${thing}`;
}
