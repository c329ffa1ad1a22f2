import type { Operation } from '@/lib/action/operation';
import type { Place } from './judge';

/** Steps of a path that say what is done with the thing after them. */
const FINDS = /^((bulk_|multi_)?search|query|find|lookups?|counts?|autocomplet(e|ion)|suggest)$/;
const WORKS_OUT = /^(validate|analy[sz]e|calculate|render|parse)$/;
/** A search is tuned with these, and goes on by itself with those. */
const TUNING =
  /^(index|synonym|stopword|template|alert|filter|view|schema|source|history|rule|setting|config|job)$/;
const LISTED = /^(ordinary|marker|message|publication|user|priced|event)$/;

/** `POST /search/issues` says what to look for, while `POST /search/synonyms` tunes the search. */
export function isSearched({ phrase, before, after }: Place, { method, segments }: Operation): boolean {
  const [head] = phrase.allNouns;
  const previous = before.at(-1)?.text ?? '';
  if (method !== 'POST' || head === undefined) return false;
  // A chat's procedures have a verb if they change anything, and open a thread without one.
  if (/^(conversations|channels|groups)\.replies$/.test(segments.at(-1) ?? '')) return true;
  const asksToSee = before.slice(-2).some(({ text }) => /^(get|retrieve)$/.test(text));
  if (asksToSee && after.length === 0 && /^(ordinary|generic)$/.test(head.class)) return true;
  // `/validate/email` sends none, but to validate an order may be to place it.
  if (WORKS_OUT.test(previous))
    return after.length === 0 && /^(ordinary|generic|message|priced)$/.test(head.class);
  return (
    FINDS.test(previous) &&
    LISTED.test(head.class) &&
    !TUNING.test(head.word) &&
    (head.plural || (head.class === 'ordinary' && phrase.words.length === 1)) &&
    after.every(({ text }) => /^(latest|all|recent)$/.test(text))
  );
}
