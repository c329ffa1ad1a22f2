import type { Operation } from '@/lib/action/operation';
import { isPlural } from '@/lib/action/parse/words';
import type { Place, Reading } from './judge';
import { isFiledItem, isMarkerOnItem, objectOf } from './object';
import { nounOf, type Noun } from './phrase';

/** Light things that hold other things, where the rest only mark them. */
const HOLDER = /^(bag|basket|cart|tour|tutorial|onboarding|award|cursor|lock)$/;

/** What a DELETE does: many only take a mark off, or sign out. */
export function readDeletion(place: Place, { segments }: Operation): Reading {
  const { phrase, before, after } = place;
  const noun = objectOf(phrase.allNouns, phrase, before);
  const lost = lostDespiteName(place, noun);
  if (lost !== undefined) return { sense: 'delete', noun: lost };
  if (takesMarkOff(place, noun, segments)) return { sense: 'light', noun };
  // The authentication of one thing is its stored credential.
  const isStored = noun?.word !== 'session' && before.at(-1)?.isId === true;
  if (noun?.class === 'session' && !noun.plural && after.length === 0 && !isStored)
    return { sense: 'signOut', noun };
  // `/accounts/7/widgets/9` deletes no account.
  const isOwn =
    after.length <= 1 &&
    phrase.allNouns[0]?.word === noun?.word &&
    !(after[0]?.text.endsWith('s') && !after[0].isId);
  const isHolder =
    noun?.class === 'account' ||
    noun?.word === 'admin' ||
    noun?.class === 'user' ||
    (noun?.class === 'light' && after.length > 2);
  return { sense: 'delete', noun: isHolder && !isOwn ? null : noun };
}

/** What is deleted although the path is worded like a mark: `null` if it is unknown, and `undefined` if nothing is. */
function lostDespiteName(place: Place, noun: Noun | null): Noun | null | undefined {
  const { phrase, before, after } = place;
  const [head] = phrase.allNouns;
  // A pin that is on nothing is itself a post.
  if (noun?.word === 'pin' && before.length === 0 && after.length > 0)
    return { ...noun, class: 'publication' };
  // A pinned certificate is a defence.
  const guard = phrase.allNouns.find((each) => /^(credential|control)$/.test(each.class));
  if (guard && isMarked(place)) return guard;
  // `/wishlists/7` is a whole list, where `/wishlist/7` is one thing on it.
  if (head?.plural && /^(wish|watch|reading)list$/.test(head.word) && after.length === 1)
    return nounOf('list');
  // `/searches/saved/7` is the search itself.
  if (head?.word === 'saved' && before.at(-1)?.phrases[0]?.verb?.sense === 'query') return nounOf('search');
  // `/favorites/frobs/7` takes a mark off, while `/bags/main/frobs/7` and `/eventsub/frobs` delete what they hold.
  const holdsUnknown = after.some((step) => !step.isId && isPlural(step.text));
  const isHolder =
    (head?.plural && HOLDER.test(head.word)) || (phrase.verb !== null && phrase.words.length > 1);
  return holdsUnknown && isHolder ? null : undefined;
}

function takesMarkOff(place: Place, noun: Noun | null, segments: string[]): boolean {
  const { phrase, before, after } = place;
  const { sense = '', word } = phrase.verb ?? {};
  const isLight =
    noun?.class !== 'marker' &&
    phrase.main.at(-1) === word &&
    (/^(light|follow)$/.test(sense) || (word === 'archive' && after.length === 0));
  // In JSON:API this unties two things, and leaves both.
  const unties =
    segments.at(-2) === 'relationships' &&
    /^(ordinary|marker)$/.test(noun?.class ?? '') &&
    !/^(group|team)$/.test(noun?.word ?? '');
  return (
    isLight ||
    unties ||
    isMarked(place) ||
    isMarkerOnItem(noun, before) ||
    (noun?.class !== 'access' && isFiledItem(phrase, before, after))
  );
}

function isMarked({ phrase }: Place): boolean {
  return phrase.allNouns.some(({ word }) => /^(pinned|starred|followed|liked|muted)$/.test(word));
}
