import { singular } from '@/lib/action/parse/words';
import { effectOf } from './meaning';
import type { Step } from './path';
import { nounOf, UNDOING, type Phrase } from './phrase';
import { SENSE_OF } from './senses';
import { ALARMING } from './stakes';

/** Whether a name holds a grave word, or a grave verb beside the one that was taken for its verb. */
export function isAlarming({ words, verb, nouns: [head] }: Phrase): boolean {
  return words.some((word, at) => {
    if (word === verb?.word) return false;
    // A default view is a matter of taste, and a default card is not.
    if (word === 'default') return head?.class !== 'ordinary';
    if (word === 'private' && /^(message|note|comment)$/.test(words[at + 1] ?? '')) return false;
    // Fitting a column sets nothing going, and a draft of a forward sends nothing.
    if (word === 'auto' && /^(resize|fit|layout)$/.test(words[at + 1] ?? '')) return false;
    if (word === 'forward' && at > 0 && words[at + 1] === 'draft') return false;
    // To undo a deletion is to restore.
    if (UNDOING.test(verb?.word ?? '') && /^((soft)?delete|trash|remove)$/.test(word)) return false;
    const sense = SENSE_OF.get(word);
    if (sense === undefined) return ALARMING.has(word);
    const isNoun =
      nounOf(word) !== null &&
      !(
        at === 0 &&
        verb === null &&
        /^(access|execute|publish|share|transfer)$/.test(sense) &&
        words.length > 1
      );
    return ALARMING.has(word) || (!isNoun && effectOf(sense, null).kind === 'high');
  });
}

/** `/settings/public` and `/domains/forwards/7` end in no name that somebody chose. */
export function isGraveWord({ text }: Step): boolean {
  const sense = SENSE_OF.get(singular(text));
  return (
    (ALARMING.has(text) && text !== 'default') ||
    /^(imap|pop3?|smtp)$/.test(text) ||
    (sense !== undefined && effectOf(sense, null).kind === 'high')
  );
}
