import { label } from '@/lib/action/facts/facts';
import { isChosenName, isRepositories } from '@/lib/action/grammar/names';
import { isVague } from '@/lib/action/grammar/nouns';
import { bareSegment, CUSTOM_METHOD, isScript, isTelling, withoutNamespace } from '@/lib/action/grammar/path';
import { nounOf, phrasesOf } from '@/lib/action/grammar/phrase';
import type { Operation } from '@/lib/action/operation';
import { isId, isPlural, singular, wordsOf } from '@/lib/action/parse/words';
import { MASK, maskSegments } from '@/lib/action/secrets/mask';

/** A step on the way to what is acted on: a word of the API, or the name of one thing. */
export interface Stop {
  /** Fit to show. */
  text: string;
  isName: boolean;
  /** Whether it is part of a name that is called, and not of the path. */
  isCall: boolean;
}

/** What a verdict says of an operation, in the API's words. */
export interface Deed {
  word?: string;
  noun?: string;
  deletes: boolean;
}

/** Stands for an id that could be a secret. */
export const HIDDEN = '…';
export const SELF = /^(@?me|self|myself|mine|current|my)$/;
const FILES = /^(files|contents)$/;
const EXTENSION = /\.(?!(json|xml)$)[a-z]{1,5}$/i;
const HOST = /^[a-z\d-]+(\.[a-z\d-]+)*\.[a-z]{2,12}$/;
/** A version of the API, or a way of saving. */
const ASIDE = /^(v\d_[a-z]+|autosaves?)$/;
const MAX_STOPS = 24;
const MAX_TEXT = 80;
const MAX_HOLDER = { stops: 4, length: 48 };

/** The steps of an operation's path, and then of the name that it calls. A lone verb is no step. */
export function routeOf({ method, context, segments }: Operation, { noun, word }: Deed): Stop[] {
  const all = (context ?? (method === 'CALL' ? [] : segments)).slice(-MAX_STOPS);
  const path = tellingIn(all, method).flatMap((each, at, { length }) =>
    at === length - 1 && isFile(each, method)
      ? each
      : withoutNamespace(bareSegment(each)).split(CUSTOM_METHOD),
  );
  const files = isFile(path.at(-1) ?? '', method) ? path.findIndex((each) => FILES.test(each)) : -1;
  const route: Stop[] = [];
  for (const [at, text] of maskSegments(path).entries()) {
    const isInFiles = (files >= 0 && at > files) || (at === path.length - 1 && isFile(text, method));
    const isRepository = at > 1 && isRepositories(path[at - 2] ?? '') && !isId(path[at - 1] ?? '');
    // `/orders/place-order` has the form of a name, and says the verb.
    const isChosen = isChosenName(path, at) && !(method === 'POST' && wordsOf(text)[0] === word);
    const isName = isInFiles || isRepository || isChosen || isMember(path, route, noun);
    route.push(stopOf(text, isName, false));
  }
  const called = method === 'CALL' ? maskSegments(segments.slice(-MAX_STOPS)) : [];
  const stops = [...route, ...called.map((text) => stopOf(text, false, true))];
  const verbAt = stops.findLastIndex(({ text, isName }) => !isName && text.toLowerCase() === word);
  // A server may take no notice of what follows `users/7/delete`, so there the verb stays in sight.
  const isMidway = stops[verbAt - 1]?.isName && stops.slice(verbAt + 1).some(({ isName }) => !isName);
  if (verbAt < 0 || word === (noun ?? 'post') || isMidway) return stops;
  return stops.filter(({ text }, at) => at !== verbAt && !(at === verbAt - 1 && text === 'action'));
}

/** What is deleted may be called anything, as in `namespaces/default/services/api`. */
function tellingIn(segments: string[], method: string): string[] {
  const collection = segments.findIndex((text, at) => isPlural(text) && isTelling(text, at, segments));
  const mayBeOwn = (text: string, at: number): boolean =>
    method === 'DELETE' &&
    collection >= 0 &&
    at > collection &&
    /^(?!batch|bulk|actions?$)[a-z]+$/.test(text);
  return segments
    .filter((text, at) => isTelling(text, at, segments) || mayBeOwn(text, at))
    .filter((text, at) => !ASIDE.test(text) && !(at === 0 && /^\d$/.test(text)));
}

function isFile(segment: string, method: string): boolean {
  return /^(DELETE|PUT)$/.test(method) && EXTENSION.test(segment) && !isScript(segment);
}

function stopOf(text: string, isName: boolean, isCall: boolean): Stop {
  const isHidden = text.includes(MASK);
  // `contact_v3_user_delete` has digits, and is still words.
  const isOwnId = isId(text) && !(isCall && phrasesOf(text).some(({ verb }) => verb));
  return { text: isHidden ? HIDDEN : label(text), isName: isName || isHidden || isOwnId, isCall };
}

/** Whether the step after `before` picks one of a collection, as in `environments/master` or `space/MKTG`. */
function isMember(path: string[], before: Stop[], noun: string | undefined): boolean {
  const [collection, text = '', next] = [before.at(-1), path[before.length], path[before.length + 1]];
  if (collection?.isName !== false) return false;
  if (SELF.test(text)) return true;
  const [phrase] = phrasesOf(text);
  if (isId(next ?? '') || phrase?.verb?.alsoNoun === false || /^(all|batch|bulk|by)(?![a-z])/.test(text))
    return false;
  const [head] = phrase?.allNouns ?? [];
  const lastWord = wordsOf(collection.text).at(-1) ?? '';
  const kind = nounOf(lastWord)?.class;
  if (HOST.test(text) && /^(domain|site|zone|host)/.test(lastWord)) return true;
  if (next === undefined && (kind === 'marker' || (kind && !head && !phrase?.verb))) return true;
  if (!isPlural(lastWord) || isVague(singular(lastWord)) || (next === undefined && phrase?.verb))
    return false;
  return (
    head === undefined || !(head.word === noun || head.plural || (next === undefined && isVague(head.word)))
  );
}

export function pathOf(route: Stop[]): Stop[] {
  return route.filter(({ isCall }) => !isCall);
}

/** The names that follow the word at this place: one, or more for a repository or a file. */
export function namesAfter(route: Stop[], at: number): Stop[] {
  const rest = route.slice(at + 1);
  const end = rest.findIndex(({ isName }) => !isName);
  return end < 0 ? rest : rest.slice(0, end);
}

/** What holds the word at this place: "issues/7", "acme/site/pulls/9". */
export function holderOf(route: Stop[], at: number): string | null {
  const above = pathOf(route.slice(0, at));
  // One's own account holds everything, so naming it says nothing.
  const own = above.slice(above.findLastIndex(({ text }) => SELF.test(text)) + 1);
  const named = own.slice(
    0,
    own.findLastIndex(({ isName }) => isName) + 1 || own.findLastIndex(mayBeName) + 1,
  );
  const repository = named.findLastIndex(({ text, isName }) => !isName && isRepositories(text));
  const shown = repository < 0 ? named.slice(-MAX_HOLDER.stops) : named.slice(repository + 1);
  if (shown.length < 2) return null;
  return textOf(textOf(shown).length > MAX_HOLDER.length ? shown.slice(-2) : shown);
}

/** In `/alice/demo/issues` no collection comes before the names. */
function mayBeName({ text }: Stop): boolean {
  return !text.includes('.') && !phrasesOf(text).some(({ verb, allNouns: [head] }) => verb ?? head?.plural);
}

/** The end of a long path says the most. */
export function textOf(stops: Stop[]): string {
  const text = stops.map((stop) => stop.text).join('/');
  return text.length > MAX_TEXT ? `${HIDDEN}${text.slice(1 - MAX_TEXT)}` : text;
}

export function endsInPlural(segments: string[]): boolean {
  return isPlural(wordsOf(bareSegment(segments.at(-1) ?? '')).at(-1) ?? '');
}
