import type { Finding } from '@/lib/action/finding';
import { singular } from '@/lib/action/parse/words';
import type { Place } from './judge';
import type { Noun } from './phrase';
import { isUnknownCollection } from './unknown-things';

const BARRIER = /^(door|gate|valve|cover|garage|lock|locker|trunk|frunk|barrier|shutter|turnstile|port)$/;
/** Nobody takes measurements of these by the handful. */
const MANAGED = /^(access|credential|control|code|recurring|forwarding|delegate|invitation|user)$/;

const STORE = /^(disk|volume|drive|database|device|bucket|backup|server|instance|vm)$/;
const LOADED = /^(plugin|extension|addon|firmware|kernel)$/;

/** Whether a verb that usually changes nothing has an object that says otherwise. */
export function onlySeemsIdle({ kind, word = '' }: Finding, noun: Noun | null, place: Place): boolean {
  if (kind === 'read') return word === 'open' ? opensBarrier(place) : changesThing(word, noun, place);
  return kind === 'noise' && /^(log|track|collect|ingest|ping|heartbeat)$/.test(word) && !measures(place);
}

/** Text is formatted and a form is validated, but to format a disk empties it, and to validate an invoice issues it. */
function changesThing(word: string, noun: Noun | null, { phrase, before }: Place): boolean {
  const isStored = before.at(-1)?.isId === true && phrase.words.length === 1;
  switch (word) {
    case 'format':
    case 'sanitize':
      return STORE.test(noun?.word ?? '');
    case 'encrypt':
      return STORE.test(noun?.word ?? '') || (isStored && /^(file|folder)$/.test(noun?.word ?? ''));
    case 'load':
      return LOADED.test(phrase.nouns[0]?.word ?? '') && !noun?.plural;
    case 'pull':
      return phrase.main.at(-1) === 'funds';
    case 'validate':
      return isStored && /^(invoice|bill|order|transfer|refund|user|account)$/.test(noun?.word ?? '');
    case 'list':
      return phrase.nouns[0]?.plural !== true && phrase.words.slice(-2).join(' ') === 'for sale';
    default:
      return false;
  }
}

/** `open_file` shows a file, while `open_door` and `/frobs/7/open` may let something through. */
function opensBarrier({ phrase, before }: Place): boolean {
  const holder = before.findLast(({ isId }) => !isId);
  const things = phrase.words.length > 1 ? phrase.main : (holder?.phrases[0]?.words ?? []);
  return (
    BARRIER.test(singular(things.at(-1) ?? '')) ||
    (phrase.words.length === 1 && isUnknownCollection(holder, before))
  );
}

/** `track_share` reports one, while `log_users_out` and `collect_signatures` do what they say. */
function measures({ phrase: { words, nouns } }: Place): boolean {
  const [head] = nouns;
  if (words[0] === 'log' && /^(streams|sinks|shipping)$/.test(words[1] ?? '')) return false;
  if (head === undefined) return true;
  if (words[0] === 'log' && /^(in|out|off)$/.test(words.at(-1) ?? '')) return false;
  const isGrave = MANAGED.test(head.class) || /^(signature|monitor|target)$/.test(head.word);
  return !(head.plural && isGrave);
}
