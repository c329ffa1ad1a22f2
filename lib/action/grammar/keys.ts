import { isCsrfKey, keyOf, type Field } from '@/lib/action/parse/fields';
import { setOf, singular } from '@/lib/action/parse/words';
import { nounOf, phrasesOf } from './phrase';
import { SENSE_OF } from './senses';

/** What a thing is called and how it looks. Setting these changes nothing that it does. */
const DESCRIPTIVE =
  setOf(`name title description desc label note summary nickname color colour icon emoji position
  pos tag metadata timezone locale language bio memo avatar comment subtitle caption displayname firstname
  lastname location website about pronoun theme`);
const DESCRIBED_AS = setOf(
  'display friendly first last full short long given family new nick job background',
);
const ARRANGING = /^(time_zone|(sort|display)_(order|index)|due_(date|on|at)|(logo|icon|avatar)(_url)?)$/;
const WRAPPER = /^(|data|attributes|input|update|patch|params|payload)$/;
/** What a client adds to any request. */
const PLUMBING =
  /^(ids?|uuid|gid|etag|method|utf_8|client_mutation_id|idempotency_key|api_type|update_mask|(api_)?version|format)$/;

/** What a request to look something up is made of. */
const LOOKUP = setOf(`q query search term keyword filter sort order dir direction page limit offset
  start end count size max min cursor next token after before since until from date time timestamp interval
  last range field include exclude expand select view format type kind mode lang language locale id uid uuid
  slug title path key list prop meta category tag scope context version v callback continue generator
  namespace redirect ref referer source screen session sid signature lat lon lng radius width height ajax
  json utf hash event nocache cachebuster debug skin formatversion`);
const MAX_MODULE_NAME = 30;
/** A lookup may filter by these, but they are just as much what a change sets. */
const SETTABLE = setOf('name text url status state value new');

/** Whether a field only describes or identifies the thing whose name has these words. */
export function isDescriptive({ key, parent, depth, place }: Field, ownWords: ReadonlySet<string>): boolean {
  const isOwn = (word: string): boolean => ownWords.has(singular(word));
  if (isCsrfKey(key) || (place === 'query' && /^((api_)?key|(access_)?token)$/.test(key))) return true;
  if (parent === 'odata' || (parent === 'metadata' && depth === 1)) return true;
  if (depth > 2 || !(WRAPPER.test(parent) || parent.split('_').every(isOwn))) return false;
  const words = key.split('_');
  const last = singular(words.pop() ?? '');
  return (
    PLUMBING.test(key) ||
    ARRANGING.test(key) ||
    (key === 'type' && parent === 'data') ||
    ((DESCRIPTIVE.has(last) || last === 'id') && words.every((word) => isOwn(word) || DESCRIBED_AS.has(word)))
  );
}

/** Whether a field is one that a lookup could have or, if `changes`, that an everyday change could. */
export function fitsOperation({ name, key, value }: Field, changes: boolean): boolean {
  if (value === '' || isCsrfKey(key) || /^(api_key|token_auth)$/.test(key)) return true;
  // A lookup leaves no receipt, so it does not explain a field that picks one thing to act on.
  if (!changes && /(^|_)(ids?|uids?|uuid)$|^(path|file)$/.test(key) && !key.startsWith('session'))
    return false;
  const words = keyOf(name.split(/[.[]/, 1)[0] ?? '')
    .split('_')
    .map(singular);
  if (changes) return words.some((word) => fitsLookup(word) || fitsChange(word));
  return (
    words.some(fitsLookup) &&
    (/^(q|query|search|filter)$/.test(words[0] ?? '') || !words.some((word) => SETTABLE.has(word)))
  );
}

/** `controller=Tasks` says what the operation acts on. A thing that is unknown or grave is not explained. */
export function namesModule({ key, value, depth }: Field): boolean {
  if (depth > 0 || value.length > MAX_MODULE_NAME || !/^(module|controller)$/.test(key)) return false;
  const [phrase, other] = phrasesOf(value);
  return (
    phrase !== undefined &&
    other === undefined &&
    phrase.words.length === phrase.allNouns.length &&
    phrase.allNouns.every((noun) => /^(ordinary|priced|light|marker)$/.test(noun.class))
  );
}

function fitsLookup(word: string): boolean {
  return LOOKUP.has(word) || /.(id|search|limit|prop|token|format|lang)$/.test(word);
}

function fitsChange(word: string): boolean {
  return (
    SETTABLE.has(word) ||
    DESCRIPTIVE.has(word) ||
    /^(qty|quantity|code)$|.name$/.test(word) ||
    nounOf(word) !== null ||
    SENSE_OF.has(word)
  );
}
