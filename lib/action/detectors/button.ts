import type { Finding } from '@/lib/action/finding';
import { judgeName } from '@/lib/action/grammar/judge';
import { effectOf } from '@/lib/action/grammar/meaning';
import { nounOf } from '@/lib/action/grammar/phrase';
import { SENSE_OF } from '@/lib/action/grammar/senses';
import { call } from '@/lib/action/operation';
import { wordsOf } from '@/lib/action/parse/words';
import { CHANGES, type Detector } from './detector';

const LABEL = /^[A-Za-z]{2,15},?( [\w&-]{1,15}){0,4}$/;
const BUTTON = /btn|button|submit|confirm/;
/** These hold the words of a button that somebody is designing or counting, and press none. */
const DESCRIBES = /(text|label|title|name|caption|id)$/;
/** What is done to the form itself, unless the label names something graver. */
const OF_FORMS = /^(submit|cancel|clear|reset)$/;
const GRAVE_THING = /^(money|subscription|message|publication|account|credential)$/;

/** A form sends the label of the button that was pressed, under any name: `delallbtn=Delete`, `deladdr=Delete selected`. */
export const button: Detector = {
  examines: ['noise', 'read', ...CHANGES],
  detect({ key, value, depth }, { named }) {
    const label = value.trim();
    if (depth > 0 || named.kind === 'high' || named.signIn) return null;
    if (!LABEL.test(label) || DESCRIBES.test(key)) return null;
    const words = wordsOf(label);
    if (isOfThePage(words, named)) return null;
    const at = words.findIndex(isGraveVerb);
    const verb = words[at];
    if (verb === undefined) return null;
    const echoesLabel =
      /^[A-Z]/.test(label) && key.split('_').some((word) => word.startsWith(verb.slice(0, 3)));
    if (!BUTTON.test(key) && !(echoesLabel && nounOf(verb) === null)) return null;
    const found = judgeName(call([named.noun ?? '', words.slice(at).join('_')], [], 'the label of a button'));
    return found.kind === 'high' ? found : null;
  },
};

/** A cookie banner's buttons, and those that clear a search's filters, only change what this visitor sees. */
function isOfThePage([verb = '', ...object]: string[], { kind, noun = '' }: Finding): boolean {
  if (SENSE_OF.get(verb) === 'approve') return noun.startsWith('cookie') || object.at(-1) === 'cookies';
  return kind === 'read' && object.at(-1) === 'filters';
}

function isGraveVerb(word: string, at: number, words: string[]): boolean {
  const sense = SENSE_OF.get(word.replace(/^un(?=publish)/, ''));
  // In "Preview comment", the second word is a noun.
  if (sense === undefined || (at > 0 && nounOf(word) !== null && sense !== 'trash')) return false;
  if (OF_FORMS.test(word)) return words.some((each) => GRAVE_THING.test(nounOf(each)?.class ?? ''));
  return effectOf(sense, null).kind === 'high';
}
