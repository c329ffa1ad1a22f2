import type { Finding } from '@/lib/action/finding';
import { judgeName } from '@/lib/action/grammar/judge';
import { phrasesOf } from '@/lib/action/grammar/phrase';
import { call } from '@/lib/action/operation';
import { CHANGES, type Detector } from './detector';

const LABEL = /^[A-Z][A-Za-z]+( [\w-]{1,20}){0,4}$/;
const BUTTON = /btn|button|submit|confirm/;
/** These hold the words of a button that somebody is designing or counting, and press none. */
const DESCRIBES = /(text|label|title|name|caption|id)$/;

/** A form sends the label of the button that was pressed, under any name: `delallbtn=Delete`, `deladdr=Delete selected`. */
export const button: Detector = {
  examines: ['noise', 'read', ...CHANGES],
  detect({ key, value, depth }, { named }) {
    const label = value.trim();
    if (depth > 0 || !LABEL.test(label) || DESCRIBES.test(key)) return null;
    const [phrase] = phrasesOf(label);
    const verb = phrase?.verb;
    // Every form is submitted.
    if (!verb || verb.word !== phrase.words[0] || /^submit$/i.test(label)) return null;
    const echoesLabel = key.split('_').some((word) => word.startsWith(verb.word.slice(0, 3)));
    if (!BUTTON.test(key) && !(echoesLabel && !verb.alsoNoun)) return null;
    const judgeOn = (noun = ''): Finding =>
      judgeName(call([noun, label.replaceAll(' ', '_')], [], 'the label of a button'));
    // "Save" on the page of a ticket opens no ticket.
    const found = named.kind !== 'high' && judgeOn().kind === 'high' ? judgeOn(named.noun) : null;
    return found?.kind === 'high' ? found : null;
  },
};
