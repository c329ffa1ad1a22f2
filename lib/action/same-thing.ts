import type { Action, Facts } from './action';
import { nounOf, phrasesOf } from './grammar/phrase';
import { isTrue, type Field } from './parse/fields';
import { isPlural, singular, wordsOf } from './parse/words';
import { endsInPlural, SELF } from './summary/route';
import { sayNoun } from './summary/spoken';

interface Called {
  name: string;
  fields: Field[];
  facts: Facts;
}

interface Sent {
  method: string;
  segments: string[];
  fields: Field[];
  facts: Facts;
}

/** Another request with the same effect could do the opposite of these, or much more. */
const RESTRAINED =
  /^(reject|decline|deny|suspend|ban|block|kick|demote|freeze|lock|disable|deactivate|un\w+|clear|empty|anonymize)$/;
const HOLDER_KEY = /^(owner|repo(sitory)?|org(ani[sz]ation)?|workspace|namespace)$/;
const ID_KEY = /(^|_)(u?ids?|uuid)$/;

/** The kind of thing that an action deletes, so that a `hook` is a `webhook`. `null` if it says none. */
function kindOf({ facts: { nouns, target }, summary, vouchedBy }: Action): string | null {
  if (vouchedBy === 'pack') {
    const [, ...words] = phrasesOf(summary).flatMap((phrase) => phrase.words);
    const noun = words.map(nounOf).find(Boolean);
    return noun ? sayNoun(noun.word) : null;
  }
  if (nouns) return nouns.map(sayNoun).join(' ');
  // A word that Ambit does not know is compared as it was sent.
  const steps = target?.split(' ', 1)[0]?.split('/') ?? [];
  const word = steps.findLast(isPlural) ?? steps[0];
  return word === undefined ? null : `“${singular(word)}”`;
}

export function isOtherKind(call: Action, request: Action): boolean {
  if (call.facts.deed === 'reset' && request.facts.deed !== 'reset') return true;
  const [one, other] = [call, request].map((each) => kindOf(each)?.replace(/^mail$/, 'message'));
  return one !== undefined && other !== undefined && one !== other;
}

/** To approve and to reject have one effect, but a person who allowed one did not allow the other. */
export function doesOther({ facts: { verb } }: Called, { facts, fields }: Sent): boolean {
  if (verb === undefined || verb === facts.verb) return false;
  if (facts.verb !== undefined) return true;
  const isState = ({ key, value }: Field): boolean =>
    (isTrue(value) ? key : value).toLowerCase().startsWith(verb);
  return RESTRAINED.test(verb) && !(fields.length === 1 && fields.every(isState));
}

/**
 * Whether a request acts on another one than the call named. A name need not look like an id, and a request
 * that leaves the call's out may act on them all.
 */
export function namesOther(call: Called, sent: Sent): boolean {
  const partsOf = (value: string): string[] => [value.trim(), ...value.split('/', 64)];
  const given = new Set(call.fields.flatMap(({ value }) => partsOf(value)));
  const names = sent.facts.names ?? [];
  const isImplied = (name: string): boolean => SELF.test(name) && call.facts.names === undefined;
  if (names.some((name) => !given.has(name) && !isImplied(name))) return true;

  const isWholesale = sent.method === 'DELETE' && names.length === 0 && endsInPlural(sent.segments);
  const values = isWholesale ? [] : sent.fields.map(({ value }) => value.trim());
  // An id may stand inside a GraphQL document.
  const words = values.flatMap((value) =>
    /^\s*mutation\b/.test(value) ? value.split(/[\s"(){},]+|:(?!\/)/) : [],
  );
  const used = new Set([...names, ...sent.segments, sent.segments.join('/'), ...values, ...words]);
  const isUsed = (value: string): boolean =>
    used.has(value) || value.split('/').every((part) => used.has(part));
  const [ids = [], holders = []] = [ID_KEY, HOLDER_KEY].map((name) =>
    call.fields.filter(({ key, value }) => name.test(key) && value !== '').map(({ value }) => value.trim()),
  );
  // To remove a user from a group takes both ids.
  const needed = [
    ...(call.facts.names ?? []),
    ...holders,
    ...(wordsOf(call.name).includes('from') ? ids : []),
  ];
  return !needed.every(isUsed) || (ids.length > 0 && !ids.some(isUsed));
}
