import { effectOf } from './meaning';
import { headOf, type Step } from './path';
import type { Noun, Phrase } from './phrase';

const LASTING =
  /^(delete|destroy|remove|purge|erase|revoke|cancel|terminate|(un)?install|send|publish|pay|reposts?|retweets?)$/;

/** Only a trial run, as in `/delete/preview`, or a way back takes an earlier verb back. */
function takesBack(last: Phrase[]): boolean {
  return last.some(({ verb }) => verb?.sense === 'compute' || verb?.word === 'restore');
}

/** The verbs that act wherever they stand: `/delete/7/comments` still deletes. */
export function lastingVerbs(before: Step[], last: Phrase[]): NonNullable<Phrase['verb']>[] {
  return takesBack(last)
    ? []
    : before
        .flatMap(({ phrases }) => phrases)
        .flatMap(({ verb, words }) => (verb && words.length === 1 && LASTING.test(verb.word) ? [verb] : []));
}

/** In `/createOrder/7/cart` and `/comment/create/note`, the last word may be only an argument. */
export function followsGraveVerb(before: Step[], last: Phrase[]): boolean {
  if (takesBack(last)) return false;
  return before.some(({ text, phrases: [phrase] }, at) => {
    if (phrase?.verb?.alsoNoun !== false) return false;
    const { sense, word } = phrase.verb;
    const isGrave = (noun: Noun | undefined): boolean => effectOf(sense, noun ?? null, word).kind === 'high';
    const distance = before.length - at;
    // Words joined by hyphens are most often a name that somebody chose.
    if (phrase.words.length > 1)
      return distance <= 3 && !text.includes('-') && phrase.nouns.length > 0 && isGrave(phrase.nouns[0]);
    const object = headOf(before[at - 1]);
    const sendsMeasurements =
      /^(send|push)$/.test(sense) && last[0]?.nouns[0]?.class === 'telemetry' && object?.class !== 'message';
    if (distance > 2 || word === 'new' || sendsMeasurements || before[at + 1]?.text === 'restore')
      return false;
    return isGrave(/^(create|finish)$/.test(sense) ? object : undefined);
  });
}
