import { isVague } from '@/lib/action/grammar/nouns';
import { nounOf, phrasesOf, type Noun } from '@/lib/action/grammar/phrase';
import { SENSE_OF } from '@/lib/action/grammar/senses';
import { isPlural, singular, wordsOf } from '@/lib/action/parse/words';
import { HIDDEN, holderOf, namesAfter, pathOf, textOf, type Deed, type Stop } from './route';
import { sayNoun, setOff, withArticle } from './spoken';
import type { Target } from './target';

const SWEEPING = /^(all|every|everything|except|others|before|after|older)$/;
/** These only say how a thing is picked, or how soon and how thoroughly it is acted on. */
const MANNER = /^(by|id|now|batch|bulk|permanent(ly)?|forever|force|hard|soft|factory)$/;

/**
 * The thing at the end of a route. A verdict may rest on what holds it, as on the role in `/roles/7/users/9`,
 * but that is not what is acted on.
 */
export function targetInRoute(route: Stop[], deed: Deed): Target {
  const { noun } = deed;
  const sweeping = deed.word === undefined ? undefined : route.find(isSweeping);
  if (sweeping) return sweeping.isCall ? asCalled(sweeping, deed) : asSent(route);
  // A detector's noun, or one that its place gave another meaning, is not in the route.
  if (noun && noun !== 'autosave' && !isVague(noun) && !route.some((stop) => mentions(stop, noun)))
    return { thing: sayNoun(noun), noun, name: null, holder: holderOf(route, route.length) };

  const at = route.findLastIndex((stop) => objectsOf(stop, deed).length > 0);
  const [head] = objectsOf(route[at], deed);
  const names = namesAfter(route, at);
  const beyond = pathOf(route.slice(at + 1 + names.length));
  // Words that Ambit does not know are shown as they are.
  if (head === undefined) return unknownIn(route, deed);
  const isOrdered = route.slice(0, at).some((stop, place) => isOrder(stop, route[place - 1]));
  if (isOrdered || beyond.some((stop) => stop.isName || isUnexplained(stop, deed))) return asSent(route);
  // `/projects/website` is a project or the website of them all, and `/projects/7/archive` may be the project.
  if (deed.deletes && names.length === 0 && mayBeOther(route, at))
    return { ...asSent(route), noun: head.word };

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
    ...(shown.length > 0 && { names: shown.map(({ text }) => text) }),
    holder: holderOf(route, place) ?? containerOf(route[at]),
    ...(own.length > 0 && { count: 1 }),
  };
}

function asSent(route: Stop[]): Target {
  return { thing: null, name: textOf(pathOf(route)), holder: null };
}

function asCalled({ text }: Stop, { word }: Deed): Target {
  const words = wordsOf(text).filter((each) => each !== word);
  return { thing: null, name: words.join('_'), holder: null };
}

/** With one of these words, an id may be the one that is kept. */
function isSweeping({ text, isName }: Stop): boolean {
  return !isName && wordsOf(text).some((word) => SWEEPING.test(word));
}

/** `deleteTeamFromBoard` leaves the team. */
function containerOf(stop: Stop | undefined): string | null {
  const { words = [], main = [], container } = phrasesOf(stop?.text ?? '').at(-1) ?? {};
  return container && words[main.length] === 'from' ? withArticle(sayNoun(container.word)) : null;
}

function unknownIn(route: Stop[], { word }: Deed): Target {
  const path = route.filter(({ isCall, isName }) => !isCall || isName);
  const called = route.findLast(({ isCall, isName }) => isCall && !isName);
  const { main = [] } = phrasesOf(called?.text ?? '').at(-1) ?? {};
  const object = word === undefined ? '' : main.filter((each) => each !== word).join('_');
  if (object !== '' && path.length === 0) return { thing: object, name: null, holder: null };
  const [only, next] = path;
  const isObject = word !== undefined && only !== undefined && (word === 'empty' || isNoVerb(only));
  // Fields may say which of `/hosts/delete` it is.
  if (isObject && next === undefined && !only.isName) return { thing: only.text, name: null, holder: null };
  return { thing: null, name: next !== undefined || isObject ? textOf(path) : null, holder: null };
}

/** A step such as `delete_user.php` or the last of `users/7/delete`, which does its work whatever follows. */
function isOrder({ text, isName, isCall }: Stop, previous: Stop | undefined): boolean {
  const [phrase] = isName || isCall ? [] : phrasesOf(text);
  return phrase?.verb?.alsoNoun === false && (previous?.isName === true || phrase.nouns.length > 0);
}

function mayBeOther(route: Stop[], at: number): boolean {
  const [previous, stop] = [route[at - 1], route[at]];
  if (previous === undefined || stop?.isCall !== false) return false;
  return previous.isName
    ? /^(tidy|light)$/.test(SENSE_OF.get(stop.text) ?? '')
    : isPlural(previous.text) && isNoVerb(stop);
}

/** "Type" says too little alone, and to delete a repository's property deletes no repository. */
function qualifierOf(head: Noun, route: Stop[], at: number, { noun, word }: Deed): string | undefined {
  const [previous, stop] = [route[at - 1], route[at]];
  if (stop === undefined) return undefined;
  if (noun !== head.word && objectsOf(stop, { noun }).some((each) => each.word === noun)) return noun;
  const words = phrasesOf(stop.text).at(-1)?.words.map(singular) ?? [];
  const before = nounOf(words[words.lastIndexOf(singular(head.word)) - 1] ?? '')?.word;
  // In `admin.users.remove` the first word is only a part of the API.
  if (before !== undefined && before !== word && before !== 'admin' && head.class !== 'user') return before;
  const isPart = isVague(head.word) && noun !== head.word && previous?.isName === false;
  return isPart && mentions(previous, noun) ? noun : undefined;
}

/** `purge_cache` on a zone deletes no zone, and `block_and_delete` does more than block. */
function isUnexplained(stop: Stop, { word }: Deed): boolean {
  const words = wordsOf(stop.text);
  const isLoneVerb = words.length === 1 && !isNoVerb(stop);
  return !isLoneVerb && words.some((each) => each !== word && !MANNER.test(each));
}

function isNoVerb({ text }: Stop): boolean {
  return !phrasesOf(text).some(({ verb }) => verb);
}

/** The nouns of a step, the head first. The verb is none, though `/post` may be both. */
function objectsOf(stop: Stop | undefined, { word, noun = 'post' }: Partial<Deed>): Noun[] {
  const phrases = stop?.isName === false ? phrasesOf(stop.text) : [];
  const phrase =
    phrases.find(({ allNouns }) => allNouns.some((each) => each.word === noun)) ?? phrases.at(-1);
  const nouns = phrase?.allNouns ?? [];
  return nouns.filter((each) => each.word !== word || word === noun);
}

function mentions({ text }: Stop, noun: string | undefined): boolean {
  return phrasesOf(text).some(({ allNouns, container }) =>
    allNouns.concat(container ?? []).some(({ word }) => word === noun),
  );
}
