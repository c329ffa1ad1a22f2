import { isVague } from '@/lib/action/grammar/nouns';
import { nounOf, phrasesOf, type Noun } from '@/lib/action/grammar/phrase';
import { isPlural, singular } from '@/lib/action/parse/words';
import { HIDDEN, holderOf, namesAfter, textOf, type Deed, type Stop } from './route';
import { sayNoun, setOff, withArticle } from './spoken';
import type { Target } from './target';

/**
 * The thing at the end of a route. A verdict may rest on what holds it, as on the role in `/roles/7/users/9`,
 * but that is not what is acted on.
 */
export function targetInRoute(route: Stop[], deed: Deed): Target {
  const { noun } = deed;
  // A detector's noun, or one that its place gave another meaning, is not in the route.
  if (noun && noun !== 'autosave' && !isVague(noun) && !route.some((stop) => mentions(stop, noun)))
    return { thing: sayNoun(noun), noun, name: null, holder: holderOf(route, route.length) };

  const at = route.findLastIndex((stop) => objectsOf(stop, deed).length > 0);
  const [head] = objectsOf(route[at], deed);
  const names = namesAfter(route, at);
  const beyond = route.slice(at + 1 + names.length).filter(({ isCall }) => !isCall);
  // Words that Ambit does not know are shown as they are.
  if (head === undefined) return { thing: null, name: unknownIn([...names, ...beyond], deed), holder: null };
  if (beyond.some(({ isName }) => isName) || (names.length > 0 && beyond.some(isNoVerb)))
    return asSent(route, names.length > 0 ? at + 1 + names.length : at);
  // `/projects/website` is a project, or the website of them all.
  if (deed.deletes && names.length === 0 && mayBeMember(route, at))
    return { ...asSent(route, at - 1), noun: head.word };

  // With `action=delete-tag`, the path may still name the tag.
  const same = route.findLastIndex((stop, place) => mentions(stop, head.word) && route[place + 1]?.isName);
  const place = route[at]?.isCall && same >= 0 ? same : at;
  const own = namesAfter(route, place);
  const shown = own.filter(({ text }) => text !== HIDDEN);
  const qualifier = qualifierOf(head, route, at, deed);
  return {
    thing: `${qualifier === undefined ? '' : `${sayNoun(qualifier)} `}${sayNoun(head.word)}`,
    noun: head.word,
    name: shown.length > 0 ? setOff(textOf(shown)) : null,
    holder: holderOf(route, place) ?? containerOf(route[at]),
    ...(own.length > 0 && { count: 1 }),
  };
}

function asSent(route: Stop[], from: number): Target {
  const stops = route.slice(from).filter(({ isCall }) => !isCall);
  return { thing: null, name: textOf(stops), holder: holderOf(route, from) };
}

/** `deleteTeamFromBoard` leaves the team. */
function containerOf(stop: Stop | undefined): string | null {
  const { words = [], main = [], container } = phrasesOf(stop?.text ?? '').at(-1) ?? {};
  return container && words[main.length] === 'from' ? withArticle(sayNoun(container.word)) : null;
}

function unknownIn(stops: Stop[], { word }: Deed): string | null {
  const isObject = word !== undefined && stops.some(({ text }) => !text.toLowerCase().includes(word));
  return stops.length > 1 || isObject ? textOf(stops) : null;
}

function mayBeMember(route: Stop[], at: number): boolean {
  const [collection, stop] = [route[at - 1], route[at]];
  return (
    collection?.isName === false &&
    isPlural(collection.text) &&
    stop?.isCall === false &&
    !isPlural(stop.text) &&
    isNoVerb(stop)
  );
}

/** "Type" says too little alone, and to delete a repository's property deletes no repository. */
function qualifierOf(head: Noun, route: Stop[], at: number, { noun, word }: Deed): string | undefined {
  const [previous, stop] = [route[at - 1], route[at]];
  if (stop === undefined) return undefined;
  if (noun !== head.word && mentions(stop, noun)) return noun;
  const words = phrasesOf(stop.text).at(-1)?.words.map(singular) ?? [];
  const before = nounOf(words[words.lastIndexOf(singular(head.word)) - 1] ?? '')?.word;
  // In `admin.users.remove` the first word is only a part of the API.
  if (before !== undefined && before !== word && before !== 'admin' && head.class !== 'user') return before;
  const isPart = isVague(head.word) && noun !== head.word && previous?.isName === false;
  return isPart && mentions(previous, noun) ? noun : undefined;
}

function isNoVerb({ text }: Stop): boolean {
  return !phrasesOf(text).some(({ verb }) => verb);
}

/** The nouns of a step, the head first. The verb is none, though `/post` may be both. */
function objectsOf(stop: Stop | undefined, { word, noun = 'post' }: Deed): Noun[] {
  const nouns = stop?.isName === false ? (phrasesOf(stop.text).at(-1)?.allNouns ?? []) : [];
  return nouns.filter((each) => each.word !== word || word === noun);
}

function mentions({ text }: Stop, noun: string | undefined): boolean {
  return phrasesOf(text).some(({ allNouns }) => allNouns.some(({ word }) => word === noun));
}
