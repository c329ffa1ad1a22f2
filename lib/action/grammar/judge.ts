import { byGravity, EFFECTS, finding, type EffectName, type Finding } from '@/lib/action/finding';
import type { Operation } from '@/lib/action/operation';
import { MEANING } from './meaning';
import { stepsOf, type Step } from './path';
import { isLookup, type Noun, type Phrase } from './phrase';
import type { Sense } from './senses';

/** A verb and its object, and how sure the grammar is of them. */
interface Reading {
  sense: Sense;
  /** The verb as written, or `null` if the method stands for it. */
  word: string | null;
  noun: Noun | null;
}

const METHOD_SENSE: Record<string, Sense> = {
  PUT: 'update',
  PATCH: 'update',
  MERGE: 'update',
  PROPPATCH: 'update',
  MOVE: 'update',
  LOCK: 'update',
  UNLOCK: 'update',
  COPY: 'create',
  MKCOL: 'create',
  DELETE: 'delete',
};

/** What an operation's name and method say that it does. Fields play no part, so no decoy can. */
export function judgeName(operation: Operation): Finding {
  const steps = stepsOf(operation.segments);
  const at = steps.findLastIndex(({ phrases }) => phrases.some(isUnderstood));
  const phrases = steps[at]?.phrases.filter(isUnderstood) ?? [];
  const findings = phrases.map((phrase) => judgePhrase(phrase, steps, at, operation));
  findings.push(...earlierVerbs(steps.slice(0, at), phrases, operation));
  return findings.sort(byGravity)[0] ?? judgeMethodAlone(steps, operation);
}

function isUnderstood({ verb, nouns }: Phrase): boolean {
  return verb !== null || nouns.length > 0;
}

function unexplained({ source }: Operation): Finding {
  return finding('unknown', `Nothing in ${source} says what it does`);
}

function judgeMethodAlone(steps: Step[], operation: Operation): Finding {
  const sense = METHOD_SENSE[operation.method];
  const namesOneThing = steps.some(({ isId, text }) => isId || text.endsWith('s'));
  if (sense === undefined || (sense !== 'delete' && !namesOneThing)) return unexplained(operation);
  return conclude({ sense, word: null, noun: null }, operation);
}

function judgePhrase(phrase: Phrase, steps: Step[], at: number, operation: Operation): Finding {
  const { method } = operation;
  const before = steps.slice(0, at);
  const after = steps.slice(at + 1);
  const methodSense = METHOD_SENSE[method];
  let { verb } = phrase;
  let { nouns } = phrase;
  // In `PUT /comment/7` and `POST /order`, a word that can be either is the object.
  const isItem = after.length > 0 || methodSense !== undefined;
  const asNoun = verb?.alsoNoun && (isItem || (phrase.words.length === 1 && verb.sense === 'send'));
  if (
    verb &&
    asNoun &&
    !(after.length === 0 && method !== 'DELETE' && before.at(-1)?.isId && isGrave(verb.sense))
  ) {
    nouns = [...nouns, ...nounsOfVerb(phrase)];
    verb = null;
  }
  const noun = objectOf(nouns, before);

  if (method === 'DELETE') {
    const isLight = verb?.sense === 'light' || verb?.sense === 'follow' || isMarkerOnItem(noun, before);
    if (isLight) return conclude({ sense: 'light', word: null, noun }, operation);
    const isOwn = after.length <= 1 && (nouns[0] === noun || noun?.class !== 'account');
    const isSignOut = noun?.class === 'session' && !noun.plural && after.length === 0;
    const sense = isSignOut ? 'signOut' : 'delete';
    return conclude({ sense, word: null, noun: isOwn || !isMild(noun) ? noun : null }, operation);
  }
  if (verb) {
    const changes = methodSense !== undefined || operation.standing === 'changes';
    const marksRead =
      verb.word === 'read' &&
      method === 'POST' &&
      (noun?.class === 'message' || before.at(-1)?.isId === true);
    if ((isLookup(verb.sense) && changes) || marksRead) {
      return conclude({ sense: 'update', word: verb.word, noun }, operation);
    }
    const found = conclude({ ...verb, noun: objectInContainer(verb.sense, noun, phrase, nouns) }, operation);
    // An unknown word after the verb may be the real verb.
    const trailsOff = found.kind !== 'high' && found.kind !== 'write' && after.some(({ isId }) => !isId);
    return trailsOff && verb.sense !== 'query' && found.kind !== 'noise' ? unexplained(operation) : found;
  }
  return judgeNoun(phrase, nouns, noun, after, operation);
}

/** With no verb, the method and the shape of the path stand for one. */
function judgeNoun(
  phrase: Phrase,
  nouns: Noun[],
  noun: Noun | null,
  after: Step[],
  operation: Operation,
): Finding {
  const methodSense = METHOD_SENSE[operation.method];
  const head = nouns[0];
  const say = (sense: Sense): Finding => conclude({ sense, word: null, noun }, operation);
  if (methodSense) return say(methodSense);
  if (
    after.length === 0 &&
    head?.class === 'lookup' &&
    !/^stat(us|e)$/.test(head.word) &&
    operation.standing !== 'changes'
  ) {
    return say('read');
  }
  const isPart = head?.class === 'lookup' || head !== noun || (head?.class === 'user' && !head.plural);
  const found = say(
    after.length > 0 || isPart || (head?.class === 'generic' && !head.plural) ? 'update' : 'create',
  );
  if (found.kind === 'high' || found.kind === 'noise') return found;
  // A harmless noun explains a request only if nothing unknown follows it, and a bare name has no method to lean on.
  const endsInNoun = head !== undefined && phrase.words.at(-1)?.startsWith(head.word.slice(0, -1));
  const isExplained = endsInNoun && after.every(({ isId }) => isId) && operation.method === 'POST';
  return isExplained && !isVague(head, noun) ? found : unexplained(operation);
}

function isVague(head: Noun, noun: Noun | null): boolean {
  return (
    head === noun &&
    /^(data|request|resource|object|type|mode|name|url|value|body|form|me|account|status|state)$/.test(
      head.word,
    )
  );
}

function nounsOfVerb(phrase: Phrase): Noun[] {
  return stepsOf([`x_${phrase.verb?.word}_x`])[0]?.phrases[0]?.nouns ?? [];
}

function isGrave(sense: Sense): boolean {
  return EFFECTS[MEANING[sense].else].kind === 'high';
}

function isMild(noun: Noun | null): boolean {
  return noun?.class === 'light' || noun?.class === 'account' || noun?.class === 'user';
}

/** The head noun or, where that says little, the nearest noun before it that says more. */
function objectOf(nouns: Noun[], before: Step[]): Noun | null {
  const earlier = before
    .flatMap(({ phrases }) =>
      phrases.flatMap((phrase) => [...nounsOfVerb(phrase), ...phrase.nouns].reverse()),
    )
    .reverse();
  const candidates = [...nouns, ...earlier];
  return (
    candidates.find((noun) => noun.class !== 'generic' && noun.class !== 'lookup') ?? candidates[0] ?? null
  );
}

/** `addPostToCollection` makes no post, while `addUserToGroup` changes access. */
function objectInContainer(
  sense: Sense,
  noun: Noun | null,
  { container }: Phrase,
  nouns: Noun[],
): Noun | null {
  if (container === null) return noun;
  if (nouns.length === 0 || container.class === 'light') return container;
  if (/^(access|control|credential|hook)$/.test(container.class)) return container;
  const isFiled = /^(collection|list|playlist|folder|board|album|project|queue)$/.test(container.word);
  if (!isFiled || !/^(message|publication|ordinary|generic)$/.test(noun?.class ?? 'generic')) return noun;
  return noun?.word === 'comment' ? noun : { ...container, class: sense === 'remove' ? 'light' : 'ordinary' };
}

function isMarkerOnItem(noun: Noun | null, before: Step[]): boolean {
  const holder = before.findLast(({ isId }) => !isId)?.phrases[0]?.nouns[0];
  return (
    noun?.class === 'marker' &&
    before.at(-1)?.isId === true &&
    holder !== undefined &&
    !/^(project|repo|repository|group|board|user|account|workspace|org)$/.test(holder.word)
  );
}

/** `/delete/7/comments` still deletes. Only a trial run, as in `/delete/preview`, takes that back. */
function earlierVerbs(before: Step[], last: Phrase[], operation: Operation): Finding[] {
  if (last.some(({ verb }) => verb?.sense === 'compute' || verb?.word === 'restore')) return [];
  return before.flatMap(({ phrases }) =>
    phrases.flatMap(({ verb, words }) =>
      verb &&
      words.length === 1 &&
      /^(delete|destroy|remove|purge|revoke|cancel|send|publish|pay)$/.test(verb.word)
        ? [conclude({ ...verb, noun: last[0]?.nouns[0] ?? null }, operation)]
        : [],
    ),
  );
}

function conclude({ sense, word, noun }: Reading, { method, source }: Operation): Finding {
  const row = MEANING[sense];
  let effect: EffectName = (noun && row[noun.class]) ?? row.else;
  if (effect === 'publish' && word?.startsWith('un')) effect = 'unpublish';
  const verb = word === null ? `The method is ${method}` : `The verb in ${source} is "${word}"`;
  const because =
    method === 'CALL' && word === null
      ? `The object in ${source} is "${noun?.word}"`
      : noun
        ? `${verb}, and its object is "${noun.word}"`
        : verb;
  return finding(effect, because, noun?.word);
}
