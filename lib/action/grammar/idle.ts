import type { Finding } from '@/lib/action/finding';
import type { Place } from './judge';
import type { Noun } from './phrase';
import { endsInUnknown } from './unknown-things';

/** To open one of these shows it. */
const SHOWN = /^(ordinary|generic|lookup|message|draft|publication|priced|event|marker|light|telemetry)$/;
const PHYSICAL = /^(door|cover|vehicle|device|lock|trunk|box|locker)$/;
/** Nobody takes measurements of these by the handful. */
const MANAGED = /^(access|credential|control|code|recurring|forwarding|delegate|invitation|user)$/;

const STORE = /^(disk|volume|drive|database|device|bucket|backup|server|instance|vm)$/;
const LOADED = /^(plugin|extension|addon|firmware|kernel)$/;

/** Whether a verb that usually changes nothing has an object that says otherwise. */
export function onlySeemsIdle({ kind, word = '' }: Finding, noun: Noun | null, place: Place): boolean {
  if (kind === 'read') return word === 'open' ? !opensView(noun, place) : changesThing(word, noun, place);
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
    case 'validate':
      return isStored && /^(invoice|bill|order|transfer|refund|user|account)$/.test(noun?.word ?? '');
    case 'list':
      return phrase.nouns[0]?.plural !== true && phrase.words.slice(-2).join(' ') === 'for sale';
    default:
      return false;
  }
}

/** `open_file` shows a file, while `open_door` and `/valves/7/open` let something through. */
function opensView(noun: Noun | null, { phrase, before }: Place): boolean {
  if (endsInUnknown(phrase)) return false;
  if (noun === null) return before.length === 0;
  return SHOWN.test(noun.class) && !PHYSICAL.test(noun.word);
}

/** `track_share` reports one, while `log_users_out` and `collect_signatures` do what they say. */
function measures({ phrase: { words, nouns } }: Place): boolean {
  const [head] = nouns;
  if (head === undefined) return true;
  if (words[0] === 'log' && /^(in|out|off)$/.test(words.at(-1) ?? '')) return false;
  const isGrave = MANAGED.test(head.class) || /^(signature|monitor|target)$/.test(head.word);
  return !(head.plural && isGrave);
}
