import { isId, singular, wordsOf } from '@/lib/action/parse/words';
import { isPlumbing, isStaticFile } from './path';
import { nounOf, phrasesOf } from './phrase';

/** Stores in which the rest of a path is the address of a file or a page. */
const TREE = /^(files|folders|drive|contents|objects|fs|wiki)$/i;
const DOCUMENT = /\.(txt|md|csv|html?|docx?|xlsx?|pptx?|od[tsp])$/i;

export function isRepositories(segment: string): boolean {
  return /^repo(s|sitories)$/.test(segment);
}

/** The path with an id in place of each segment that `isName` picks. */
export function withoutNames(
  segments: string[],
  isName: (segments: string[], at: number) => boolean,
): string[] {
  return segments.map((segment, at) => (isName(segments, at) ? '0' : segment));
}

/** Whether the segment at this place has the form of a name that somebody chose, whatever words it is made of. */
export function isChosenName(segments: string[], at: number): boolean {
  const [name = '', previous = '', earlier = ''] = [0, 1, 2].map((back) => segments[at - back]);
  const [phrase] = isId(name) ? [] : phrasesOf(name);
  if (!phrase || (phrase.words.length === 1 && phrase.verb?.alsoNoun === false)) return false;
  if (isRepositories(previous) || (isRepositories(earlier) && !isId(previous))) return true;
  const collection = nounOf(previous);
  return (
    collection?.plural === true &&
    collection.class !== 'generic' &&
    at === segments.length - 1 &&
    /^[a-z]+([_-][a-z]+)+$/.test(name) &&
    (!name.endsWith('s') || collection.class === 'code') &&
    phrase.verb?.alsoNoun !== false
  );
}

/**
 * Whether the segment stands where a name could. To delete a favourite loses nothing, but a folder may be
 * called `Favorites`, and a page `onboarding`.
 */
export function mayBeName(segments: string[], at: number): boolean {
  const [previous = '', name = '', next = ''] = [-1, 0, 1].map((step) => segments[at + step]);
  if (DOCUMENT.test(name) || isStaticFile([name])) return true;
  if (phrasesOf(name).some(({ verb }) => /^(delete|remove|trash)$/.test(verb?.sense ?? ''))) return false;
  const before = segments.slice(0, at);
  if (before.some((segment) => /^(web)?dav$/i.test(segment))) return true;
  if (isId(next)) return false;
  const tree = before.findIndex((segment) => TREE.test(segment));
  if (tree >= 0 && !isId(segments[tree + 1] ?? '')) return true;
  const collection = nounOf(previous);
  if (collection?.class !== 'ordinary' && phrasesOf(name)[0]?.verb?.sense === 'signOut') return false;
  const holdsNamed = collection?.plural === true || /^(page|channel|project|folder)$/.test(previous);
  return holdsNamed && !/^(light|marker)$/.test(collection?.class ?? '') && previous !== 'relationships';
}

const NAME = /^[A-Z]?[a-z]+([.-][a-z]+)?(_?\d{1,3})?$/;
/** What a collection has of its own, whatever its members are called. */
const OWN_PART =
  /^(@?me|my|self|mine|current|profile|avatar|photo|picture|presence|all|batch|bulk|read|unread|history|activity|notifications|timezone|locale|language|cart|basket|onboarding|auth|session|(log|sign)(in|out))$/;

/**
 * The path with an id in place of each word that stands where one member of a collection would. A user may be
 * called `marketing`, and a document `logs`. A namespace, as in `Special:EmailUser`, is a name too.
 */
export function withMembersAsIds(segments: string[], method: string): string[] {
  const masked = segments.map((segment) => segment.replace(/^[A-Z][a-z]+:(?=[A-Z])/, ''));
  for (let at = 1; at < masked.length; at++) if (mayBeMember(masked, at, method)) masked[at] = '0';
  return masked;
}

function mayBeMember(segments: string[], at: number, method: string): boolean {
  const [previous = '', name = '', next] = [-1, 0, 1].map((step) => segments[at + step]);
  const collection = wordsOf(previous).at(-1) ?? '';
  if (singular(collection) === collection || isId(previous) || isPlumbing(previous)) return false;
  if (/^(light|marker|generic|lookup|telemetry)$/.test(nounOf(collection)?.class ?? '')) return false;
  if (!NAME.test(name) || wordsOf(name).some((word) => OWN_PART.test(word))) return false;
  // In `/messages/drafts/save`, the verb needs the word before it.
  if (next !== undefined) return !isId(next) && !/^(add|save|create|new|update|remove)$/.test(next);
  if (method === 'DELETE') return true;
  const [phrase] = phrasesOf(name);
  const [noun] = phrase?.allNouns ?? [];
  if (/^(generic|light)$/.test(noun?.class ?? '') || phrase?.verb?.alsoNoun === false) return false;
  // One member is seldom posted to, and `POST /users/search` is common.
  return method !== 'POST' || (!phrase?.verb && noun?.plural === false && noun.class !== 'lookup');
}

/**
 * A maker's name with a digit in it, as in `n8n_list_runs`, would make the whole name of a tool look like an id.
 * It stays before any vaguer verb, which it may make grave: `k8s_update_image`, `neo4j_query`.
 */
export function withoutMaker(tool: string): string {
  const [, maker = '', rest = tool] =
    /^([a-z]{1,12}\d{1,3}[a-z]?)[_-]((?:list|search)[_-]\D+)$/.exec(tool) ?? [];
  return phrasesOf(maker)[0]?.verb ? tool : rest;
}
