import type { Place } from './judge';
import { effectOf } from './meaning';
import { isSortOrder } from './object';
import { isLookup, type Phrase } from './phrase';
import { METHOD_SENSE } from './senses';
import { TWO_FACED } from './stakes';

/** `display_ads` and `stream_keys` are things, not requests to see them. */
export function isAdjective({ verb, nouns: [head] }: Phrase, method: string): boolean {
  return (
    method !== 'CALL' &&
    /^(display|stream|scan|snapshot|head|open|poll|check)$/.test(verb?.word ?? '') &&
    head?.plural === true &&
    !(verb?.word === 'check' && head.class === 'access') &&
    (verb?.word === 'stream' ||
      (verb?.word === 'display' && /^(preference|setting|option)$/.test(head.word)) ||
      TWO_FACED.has(head.word) ||
      /^(publication|credential|hook|access|recurring|money)$/.test(head.class))
  );
}

/** In `PUT /comment/7` and `POST /reply`, a word that can be either is the object. In `PUT /7/release` it is the verb. */
export function readsAsNoun({ phrase, before, after }: Place, method: string): boolean {
  const { verb, words, nouns } = phrase;
  if (verb && isLookup(verb.sense) && /^(saved|stored|custom|smart)$/.test(words[0] ?? '')) return true;
  if (verb?.word === 'search' && method !== 'CALL' && /^(index|synonym|alert)$/.test(nouns[0]?.word ?? ''))
    return nouns[0]?.plural === true;
  if (verb?.word === 'order' && isSortOrder(phrase, before)) return true;
  if (
    verb?.word === 'list' &&
    method !== 'CALL' &&
    /^(blocked|banned|allowed|suppression)$/.test(words.at(-2) ?? '')
  )
    return true;
  if (verb?.word === 'email' && method in METHOD_SENSE && /^users?$/.test(before.at(-2)?.text ?? ''))
    return true;
  // `checkout-key` and `build_hooks` name a kind of key or hook.
  if (verb && !isLookup(verb.sense) && method !== 'CALL' && /^(credential|hook)$/.test(nouns[0]?.class ?? ''))
    return true;
  // `email_templates` and `message-reactions` send nothing.
  const [head] = nouns;
  if (
    verb?.sense === 'send' &&
    method !== 'CALL' &&
    head?.plural &&
    /^(template|reaction|label|tag|draft|folder|group|list|field|signature)$/.test(head.word)
  )
    return true;
  if (
    verb?.word === 'contact' &&
    method !== 'CALL' &&
    head?.plural &&
    /^(property|attribute)$/.test(head.word)
  )
    return true;
  // `tag_rules` tags nothing, and `import_jobs` imports nothing.
  if (
    method !== 'CALL' &&
    head?.plural &&
    head.class !== 'ordinary' &&
    /^(light|follow|tidy|copy|append)$/.test(verb?.sense ?? '')
  )
    return true;
  // A list of credentials is a thing.
  if (
    verb?.word === 'list' &&
    method !== 'CALL' &&
    words[0] !== 'list' &&
    words.at(-1) !== 'list' &&
    nouns.some((noun) => /^(credential|access)$/.test(noun.class) && noun !== head)
  )
    return true;
  if (verb?.sense === 'copy' && method === 'POST' && words.length === 1 && after.every(({ isId }) => isId))
    return false;
  // `POST /search/7` goes on with a search.
  if (verb?.word === 'search' && method === 'POST' && words.length === 1 && after.every(({ isId }) => isId))
    return false;
  if (after.length > 0)
    return !verb || !isLookup(verb.sense) || after.some(({ isId }) => isId) || method in METHOD_SENSE;
  const isGrave = verb !== null && effectOf(verb.sense, null).kind === 'high';
  if (method in METHOD_SENSE)
    return !(isGrave && words.length === 1 && (before.at(-1)?.isId === true || verb.sense === 'pay'));
  return words.length === 1 && /^(send|update)$/.test(verb?.sense ?? '') && method !== 'CALL';
}
