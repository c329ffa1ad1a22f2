import type { Action } from './action';
import { isChosenName, withMembersAsIds } from './grammar/names';
import { nounOf, phrasesOf } from './grammar/phrase';
import type { Field } from './parse/fields';
import { isId, isPlural, singular } from './parse/words';
import { sayNoun } from './summary/spoken';

interface Sent {
  method: string;
  segments: string[];
  fields: Field[];
}

const ID_KEY = /(^|_)(ids?|uuid)$/;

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
  const [one, other] = [kindOf(call), kindOf(request)];
  return one !== null && other !== null && one !== other;
}

/**
 * Whether a request acts on another one than the call named. A name in a path need not look like an id, and a
 * request with no id at all may act on them all.
 */
export function namesOther(given: Field[], { method, segments, fields }: Sent, { facts }: Action): boolean {
  const values = new Set(given.flatMap(({ value }) => [value.trim(), ...value.split('/', 64)]));
  const masked = withMembersAsIds(segments, method);
  const at = segments.findLastIndex((each, place) => masked[place] !== each || isChosenName(segments, place));
  if (at >= 0 && !segments.slice(at).some((each) => values.has(each))) return true;
  // An id inside a GraphQL document is no field of the request, and shows only in its target.
  const shown = facts.target?.split(/[ ,]+/).filter((each) => /^[\w-]+$/.test(each) && isId(each)) ?? [];
  if (shown.some((id) => !values.has(id))) return true;
  const ids = given.filter(({ key }) => ID_KEY.test(key)).map(({ value }) => value.trim());
  const used = new Set([...segments, ...shown, ...fields.map(({ value }) => value.trim())]);
  return ids.length > 0 && !ids.some((id) => used.has(id));
}
