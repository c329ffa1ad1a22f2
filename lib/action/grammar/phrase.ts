import { setOf, singular, wordsOf } from '@/lib/action/parse/words';
import { CLASS_OF, type NounClass } from './nouns';
import { SENSE_OF, type Sense } from './senses';

export interface Noun {
  word: string;
  class: NounClass;
  plural: boolean;
}

/** A name such as `removeUserFromTeam`, read as a verb and its objects. */
export interface Phrase {
  words: string[];
  /** The words before any preposition. */
  main: string[];
  verb: { word: string; sense: Sense; alsoNoun: boolean } | null;
  /** The head of the direct object first, then the nouns that qualify it. */
  nouns: Noun[];
  /** The same, if the verb is read as a noun too. */
  allNouns: Noun[];
  /** What follows "to", "from" or "in". */
  container: Noun | null;
}

const FILLERS = setOf(
  'batch bulk multi mass all do ajax api wp async my the a an v json rpc internal quick single',
);
const PREPOSITIONS = setOf('to from in into on for by with of as at');
const CONJUNCTIONS = setOf('and or then');
const ENDINGS =
  /^(e?d|e?s|e?rs?|ors?|ing|(l?at)?ions?|als?|ments?|able|ables|ees?|ive|ure|log|down|box|ter)$/;
/** Verbs that, before a word for looking up, name what is looked up. */
const LOOKED_UP = setOf(
  'mail email sms message comment reply contact call order release refund payout charge build deploy run',
);
/** `BoardResource` and `TaskController` are names of classes, about boards and tasks. `trackv2` tracks. */
const SUFFIX = /(?<=^[A-Z]\w{2,80})(Resource|Controller|Mutation|Servlet)$|(?<=[a-z]{3})v\d{1,2}$/;
/** Verbs that take back the other verb of their name: `undo_delete`. */
export const UNDOING = /^(undo|restore)$/;
const MAX_GLUED = 5;
const UNDONE: Partial<Record<Sense, Sense>> = {
  access: 'access',
  share: 'access',
  invite: 'access',
  publish: 'publish',
  approve: 'approve',
  execute: 'terminate',
  install: 'install',
  merge: 'merge',
  schedule: 'cancel',
  pay: 'cancel',
  sign: 'cancel',
  delegate: 'access',
};

/** A name holds several phrases when it has "and" or "or" in it. */
export function phrasesOf(name: string): Phrase[] {
  const clauses: string[][] = [[]];
  for (const word of joinCompounds(wordsOf(name.replace(SUFFIX, '')).flatMap(unglue))) {
    if (CONJUNCTIONS.has(word)) clauses.push([]);
    else if (!FILLERS.has(word) && !/^\d+$/.test(word)) clauses.at(-1)?.push(word);
  }
  const phrases = clauses.filter((words) => words.length > 0).map(readPhrase);
  // In `create_or_update_file` both verbs have the one object.
  const nouns = phrases.at(-1)?.nouns ?? [];
  return phrases.map((phrase) => (phrase.words.length === 1 && phrase.verb ? { ...phrase, nouns } : phrase));
}

function readPhrase(words: string[]): Phrase {
  const preposition = words.findIndex((word, at) => at > 0 && PREPOSITIONS.has(word));
  const before = preposition < 0 ? words : words.slice(0, preposition);
  // In `userFromTeamRemove` the verb comes last of all.
  const isVerbLast =
    preposition > 0 &&
    !/^(for|as)$/.test(words.at(-2) ?? '') &&
    isOnlyVerb(words.at(-1) ?? '') &&
    !before.some(isOnlyVerb);
  const main = isVerbLast ? [...before, ...words.slice(-1)] : before;
  const verbs = main.flatMap((word, at) => {
    const sense = senseOf(word);
    return sense ? [{ word, sense, alsoNoun: CLASS_OF.has(word), at }] : [];
  });
  // `order_cancel` and `cancel_order` agree: a word that is only ever a verb beats one that is also a noun.
  const last = verbs.find(({ at }) => at === main.length - 1);
  const first = verbs.find(({ at }) => at === 0);
  const plain = verbs.filter(({ alsoNoun }) => !alsoNoun);
  // In `projectUpdateCreate` and `exportDelete`, the earlier verb is the name of a thing.
  const endsInOrder =
    last?.alsoNoun === false &&
    first?.word !== 'get' &&
    (/^(delete|trash|revoke|cancel)$/.test(last.sense) ||
      (plain[0]?.word === 'update' && last.word === 'create') ||
      (first?.word === 'confirm' && main.length === 2));
  const undoes = /^(undo ((soft)?delete|trash|remove)( |$)|(delete undo|trash restore)$)/.test(
    main.join(' '),
  );
  // `reply_preview` only shows how it would be.
  const previews =
    (last?.word === 'preview' && verbs.length === 2 && /^(reply|comment|edit)$/.test(first?.word ?? '')) ||
    main.join(' ') === 'email check';
  const verb =
    (previews ? last : undefined) ??
    (undoes ? plain.find(({ word }) => UNDOING.test(word)) : undefined) ??
    (endsInOrder ? last : plain[0]) ??
    // In `post_search`, made from an API's description, `post` is only the method.
    (first?.word === 'post' && last?.sense === 'query' ? last : first) ??
    (last && (isLookup(last.sense) || /^(commit|checkout)$/.test(last.word))
      ? last
      : verbs.find(({ word, at }) => at === 1 && /^(list|search|diff)$/.test(word))) ??
    null;
  const nouns = nounsOf(main.filter((_, at) => at !== verb?.at));
  return {
    words,
    main,
    verb,
    nouns,
    allNouns: nounsOf(main),
    container: preposition < 0 ? null : (nounsOf(words.slice(preposition))[0] ?? null),
  };
}

function isOnlyVerb(word: string): boolean {
  return senseOf(word) !== undefined && !CLASS_OF.has(word);
}

/** In the name of a call such as `fileUpload` or `postLike`, a last word that may be a noun is the verb. */
export function withLastVerb(phrase: Phrase): Phrase {
  const { main, verb } = phrase;
  const [first = '', second = ''] = main;
  // `task_upload_file` puts it between its holder and its object.
  const between =
    main.length > 2 && verb === null && (nounOf(first)?.class ?? 'ordinary') === 'ordinary'
      ? senseOf(second)
      : undefined;
  if (between && /^(copy|append|update|tidy|light)$/.test(between))
    return {
      ...phrase,
      verb: { word: second, sense: between, alsoNoun: false },
      nouns: nounsOf(main.toSpliced(1, 1)),
    };
  const word = main.at(-1) ?? '';
  const sense = senseOf(word);
  const isOpen =
    verb === null || (verb.alsoNoun && /^(post|release|comment|message|email|mail|reply)$/.test(verb.word));
  const isMild =
    /^(tidy|light)$/.test(sense ?? '') || (verb === null && /^(copy|append|follow)$/.test(sense ?? ''));
  return sense && main.length > 1 && isOpen && isMild && word !== 'link'
    ? { ...phrase, verb: { word, sense, alsoNoun: false }, nouns: nounsOf(main.slice(0, -1)) }
    : phrase;
}

/** Tools that put their object first look it up: `order_search` and `order_status` order nothing. */
export function withLastLookup(phrase: Phrase): Phrase {
  const { main, verb } = phrase;
  const word = main.at(-1) ?? '';
  // However long its prefix, `acme_database_list_backups` lists.
  const listsAt =
    verb === null && singular(word) !== word ? main.findIndex((each) => /^(list|search)$/.test(each)) : -1;
  const lists = main[listsAt];
  if (lists && listsAt > 0 && !main.slice(listsAt + 1, -1).some(senseOf)) {
    const nouns = nounsOf(main.slice(listsAt + 1));
    return {
      ...phrase,
      verb: { word: lists, sense: lists === 'list' ? 'read' : 'query', alsoNoun: false },
      nouns,
    };
  }
  if (!LOOKED_UP.has(verb?.word ?? '')) return phrase;
  if (/^(status|details?|history|logs|info)$/.test(word) && !/^(e?mail|sms|reply)$/.test(verb?.word ?? ''))
    return { ...phrase, verb: null, nouns: phrase.allNouns };
  const sense = /^(list|search|count)$/.test(word) ? senseOf(word) : undefined;
  return sense
    ? { ...phrase, verb: { word, sense, alsoNoun: false }, nouns: nounsOf(main.slice(0, -1)) }
    : phrase;
}

export function isLookup(sense: Sense): boolean {
  return sense === 'read' || sense === 'query' || sense === 'compute';
}

function nounsOf(words: string[]): Noun[] {
  return words.flatMap((word) => nounOf(word) ?? []).reverse();
}

export function nounOf(sent: string): Noun | null {
  const word = CLASS_OF.has(sent) ? sent : singular(sent);
  const nounClass = CLASS_OF.get(word);
  return nounClass ? { word, class: nounClass, plural: word !== sent } : null;
}

function senseOf(word: string): Sense | undefined {
  const sense = SENSE_OF.get(word);
  if (sense || nounOf(word) || !/^(un|re)/.test(word)) return sense;
  const base = SENSE_OF.get(word.slice(2)) ?? (/^un(read|spoiler|spam)$/.test(word) ? 'update' : undefined);
  if (base && word.startsWith('un')) return UNDONE[base] ?? 'tidy';
  // To rediscover or rescan is to set a job going.
  return base === 'read' || base === 'query' ? undefined : base;
}

function isKnown(word: string): boolean {
  return senseOf(word) !== undefined || nounOf(word) !== null;
}

function joinCompounds(words: string[]): string[] {
  const joined: string[] = [];
  for (const word of words) {
    const compound = `${joined.at(-1) ?? ''}${word}`;
    if (joined.length > 0 && word.length > 1 && isKnown(compound)) joined[joined.length - 1] = compound;
    else joined.push(word);
  }
  return joined;
}

/** Splits words written with no separator: `deleteaccount`, `userdelete`, `marknsfw`. */
function unglue(word: string): string[] {
  if (word.length < 6 || word.length > 40 || isKnown(word)) return [word];
  for (let at = word.length - 3; at >= 3; at--) {
    const [head, tail] = [word.slice(0, at), word.slice(at)];
    // A subtotal subscribes to nothing.
    if (ENDINGS.test(tail) || head === 'sub') continue;
    const acts = [head, tail].some(
      (part) =>
        FILLERS.has(part) || (SENSE_OF.has(part) && (!CLASS_OF.has(part) || SENSE_OF.get(part) !== 'light')),
    );
    if (acts && [head, tail].every((part) => isKnown(part) || FILLERS.has(part))) return [head, tail];
  }
  const head =
    /^(delete|remove|update|create|revoke|cancel|select|send|mark|edit|save|get|bulk|mass(?!age))(.{3,})$/.exec(
      word,
    );
  return head?.[1] && head[2] && !ENDINGS.test(head[2]) ? [head[1], ...unglue(head[2])] : splitNoun(word);
}

/** `customersalesnotes` are notes. A short noun is found in too many words by chance, unless the rest are nouns too. */
function splitNoun(word: string): string[] {
  const parts: string[] = [];
  let rest = word;
  while (rest !== '' && !/^(my|custom)$/.test(rest) && parts.length < MAX_GLUED) {
    const at = [...rest].findIndex(
      (_, from) =>
        from !== 1 && from <= rest.length - 3 && !ENDINGS.test(rest.slice(from)) && nounOf(rest.slice(from)),
    );
    if (at < 0) break;
    parts.unshift(rest.slice(at));
    rest = rest.slice(0, at);
  }
  if (rest === '') return parts;
  const last = parts.at(-1) ?? '';
  if (/^(my|custom)$/.test(rest)) return [rest, ...parts];
  return last.length >= 7 && word.length - last.length >= 2 ? [word.slice(0, -last.length), last] : [word];
}
