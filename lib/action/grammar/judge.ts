import { byGravity, EFFECTS, finding, UNFAMILIAR, type Finding } from '@/lib/action/finding';
import { TOOL_NAME, type Operation } from '@/lib/action/operation';
import { isId, isPlural, wordsOf } from '@/lib/action/parse/words';
import { isAdjective, readsAsNoun } from './ambiguity';
import { withDeedAsVerb } from './deeds';
import { readDeletion } from './deletion';
import { doubtOf } from './doubt';
import { followsGraveVerb, lastingVerbs } from './earlier-verb';
import { onlySeemsIdle } from './idle';
import { isSearched } from './lookup';
import { effectOf } from './meaning';
import { isChosenName, mayBeName, withoutNames } from './names';
import { CLASS_OF } from './nouns';
import { objectOf } from './object';
import { bareSegment, namesOne, stepsOf, type Step } from './path';
import { isLookup, nounOf, withLastLookup, withLastVerb, type Noun, type Phrase } from './phrase';
import { METHOD_SENSE, type Sense } from './senses';

/** A verb and its object. */
export interface Reading {
  sense: Sense;
  /** The verb as written. Absent if the method stands for it. */
  word?: string;
  noun: Noun | null;
}

/** A phrase, and the steps of the path around it. */
export interface Place {
  phrase: Phrase;
  before: Step[];
  after: Step[];
}

/** Too vague to explain a request when one of them stands alone. */
const VAGUE = /^(data|request|resource|object|type|mode|name|url|value|body|form|account|status|state)$/;
/** What follows one of these is a path or a name of the user's choosing. */
const OPEN_ENDED =
  /^(file|content|repo|repository|ref|branch|wiki|property|value|tag|label|setting|pref|preference|starred|following)$/;
/** Verbs that only read in most names, but not in `load_card` or `check_in`. */
const LOOSE_LOOKUP =
  /^(check|load|open|display|stream|scan|snapshot|pull|show|extract|tokenize|poll|format|diff|match|recommend|queries)$/;

/** What an operation's name and method say that it does. Fields play no part, so no decoy can. */
export function judgeName(given: Operation): Finding {
  const operation = withDeedAsVerb(given);
  const found = judgeWordsOrNames(operation);
  if (found.kind !== 'write') return found;
  const masked = judgeWords({ ...operation, segments: withoutNames(operation.segments, mayBeName) });
  return masked.verbs.includes('delete') ? masked : found;
}

function judgeWordsOrNames(operation: Operation): Finding {
  const { method, segments } = operation;
  const asWords = judgeWords(operation);
  const masked = withoutNames(segments, isChosenName);
  if (!(method in METHOD_SENSE) || masked.every((segment, at) => segment === segments[at])) return asWords;
  // `/repos/alice/my-cart` is a repository. The words of a name still count where they could be a real endpoint.
  const asNames = judgeWords({ ...operation, segments: masked });
  const isGuard = /^(access|credential|control|hook)$/.test(CLASS_OF.get(asWords.noun ?? '') ?? '');
  const order = byGravity(asNames, asWords);
  return order < 0 || (!isGuard && asNames.kind === 'high' && (order === 0 || method === 'DELETE'))
    ? asNames
    : asWords;
}

function judgeWords(operation: Operation): Finding {
  const steps = stepsOf(operation.segments);
  const at = steps.findLastIndex(({ phrases }) => phrases.some(isUnderstood));
  if (at < 0) return judgeMethodAlone(steps, operation);
  const [before, after] = [steps.slice(0, at), steps.slice(at + 1)];
  const phrases = (steps[at]?.phrases ?? []).map((each) => {
    if (operation.source === TOOL_NAME) return withLastVerb(withLastLookup(each));
    return operation.standing === 'changes' ? withLastVerb(each) : each;
  });
  const findings = phrases.map((phrase) => judgePhrase({ phrase, before, after }, operation));
  for (const verb of lastingVerbs(before, phrases))
    findings.push(conclude({ ...verb, noun: phrases[0]?.nouns[0] ?? null }, operation));
  const found = findings.sort(byGravity)[0] ?? unexplained(operation);
  if (!followsGraveVerb(before, phrases)) return found;
  const doubt = 'a verb earlier in the path is grave';
  if (found.kind === 'write') return { ...found, doubt };
  return found.isTentative || found.kind === 'noise' ? { ...unexplained(operation), doubt } : found;
}

function isUnderstood({ verb, nouns }: Phrase): boolean {
  return verb !== null || nouns.length > 0;
}

/** Unknown, though the form of the path may still suggest a verb. */
function unexplained({ source, method, segments }: Operation): Finding {
  const found = finding('unknown', `Nothing in ${source} says what it does`);
  const [last = '', previous = ''] = segments.slice(-2).map(bareSegment).reverse();
  if (method !== 'POST') return found;
  if (isId(last)) return isPlural(previous) ? { ...found, verbs: ['update'] } : found;
  if (isPlural(last)) return { ...found, verbs: ['create'] };
  return isId(previous) ? { ...found, verbs: ['update'] } : found;
}

function judgeMethodAlone(steps: Step[], operation: Operation): Finding {
  const sense = METHOD_SENSE[operation.method];
  if (sense === undefined) return unexplained(operation);
  if (sense === 'update' && /^(@?me|self|myself)$/.test(steps.at(-1)?.text ?? '') && steps.length === 1)
    return conclude({ sense, noun: nounOf('account') }, operation);
  const found = conclude({ sense, noun: null }, operation);
  // WebDAV's own methods only ever file things.
  const isFiling = !/^(PUT|PATCH|MERGE)$/.test(operation.method);
  return isFiling ? found : { ...found, doubt: UNFAMILIAR.nothing };
}

function judgePhrase(place: Place, operation: Operation): Finding {
  const { phrase, before, after } = place;
  const { method, standing } = operation;
  const { verb } = phrase;
  if (isTyping(phrase) && after.length === 0 && /^(POST|PUT|CALL)$/.test(method))
    return conclude({ sense: 'noise', word: 'typing', noun: null }, operation);
  const signsOut = verb?.sense === 'signOut' && phrase.words.length === 1 && after.length === 0;
  if (method === 'DELETE' && !signsOut) return conclude(readDeletion(place, operation), operation);
  if (verb === null || isAdjective(phrase, method) || (verb.alsoNoun && readsAsNoun(place, method)))
    return judgeNoun(place, operation);

  const noun = objectOf(phrase.nouns, phrase, before);
  const marksRead =
    verb.word === 'read' &&
    method === 'POST' &&
    (before.at(-1)?.isId === true || /^(message|notification|conversation|thread)$/.test(noun?.word ?? ''));
  if (marksRead || (isLookup(verb.sense) && (method in METHOD_SENSE || standing === 'changes'))) {
    const isTrial = verb.sense === 'compute' || verb.sense === 'query';
    return conclude({ ...verb, sense: 'update', noun: isTrial || marksRead ? null : noun }, operation);
  }
  const endsOthers =
    before.some((step) => step.isId) ||
    phrase.nouns[0]?.word === 'session' ||
    wordsOf(operation.segments.at(-1) ?? '').some((word) => /all|everywhere|other/.test(word));
  if (verb.sense === 'signOut' && endsOthers) return conclude({ ...verb, sense: 'revoke', noun }, operation);
  // Measurements are posted, and about nothing that has an owner.
  if (verb.sense === 'noise' && method in METHOD_SENSE && effectOf('noise', noun, verb.word).kind === 'noise')
    return weigh({ ...verb, sense: 'update', noun }, place, operation);
  if (
    method === 'POST' &&
    /^(scan|snapshot|pull|load)$/.test(verb.word) &&
    phrase.nouns.length === 0 &&
    (phrase.words.at(-1) === verb.word || phrase.words.at(-1) === 'now')
  )
    return unexplained(operation);
  const found = weigh({ ...verb, noun }, place, operation);
  if (onlySeemsIdle(found, noun, place))
    return { ...found, ...EFFECTS.update, doubt: 'its verb could mean anything' };
  // An unknown word after a verb that reads may be the real verb.
  const trailsOff =
    (verb.sense === 'read' || verb.word === 'queries') &&
    after.some(({ isId, text }) => !isId && !/^(continue(_v\d)?|all|more)$/.test(text));
  if (trailsOff && phrase.words.length === 1) return unexplained(operation);
  const isLoose =
    LOOSE_LOOKUP.test(verb.word) || (/^(list|has)$/.test(verb.word) && phrase.words.indexOf(verb.word) > 0);
  return isLoose && found.kind === 'read' ? { ...found, isTentative: true } : found;
}

/** `send_typing_indicator` sends nothing that lasts. */
function isTyping({ words }: Phrase): boolean {
  return /^((send|notify|toggle|set|start|stop) )?typing( indicator| event| status)?$/.test(words.join(' '));
}

/** With no verb, the method and the shape of the path stand for one. */
function judgeNoun(place: Place, operation: Operation): Finding {
  const { phrase, before, after } = place;
  const { method, standing } = operation;
  const [head] = phrase.allNouns;
  const noun = objectOf(phrase.allNouns, phrase, before);
  const asNouns = { ...place, phrase: { ...phrase, verb: null, nouns: phrase.allNouns } };
  const say = (sense: Sense): Finding => weigh({ sense, noun }, asNouns, operation);
  const methodSense = METHOD_SENSE[method];
  if (head === undefined) return unexplained(operation);
  if (head.word === 'admin' && !head.plural && after.length > 0) return judgeMethodAlone(after, operation);
  // With no id, there is no comment to edit yet.
  if (method === 'PUT' && head.plural && /^(comment|reply)$/.test(head.word) && after.length === 0)
    return say('create');
  if (methodSense) {
    // A word straight after a plural is a name. Any other unknown word may be a verb, or the real object.
    const trailsOff = after.some(
      (step, at) => !namesOne(step) && !(at === 0 && head.plural) && !OPEN_ENDED.test(head.word),
    );
    const found = say(methodSense);
    return trailsOff ? { ...found, doubt: UNFAMILIAR.ending } : found;
  }

  const endsInHead = phrase.words.at(-1)?.startsWith(head.word.slice(0, -1)) === true;
  const isState = /^stat(us|e)$/.test(head.word);
  const namesAnswer =
    head.class === 'lookup'
      ? !isState || method === 'CALL'
      : method === 'CALL' && /^(tree|history|log|detail|summary|content|schema)$/.test(head.word);
  // A tool named only with nouns, such as `channel_messages`, lists them. `bulk_tasks` does something to many.
  const isListing =
    operation.source === TOOL_NAME &&
    !operation.segments.flatMap(wordsOf).some((word) => /^(batch|bulk|mass)$/.test(word)) &&
    head.plural &&
    phrase.allNouns.length === phrase.words.length &&
    phrase.verb === null;
  // `userById` finds one.
  const isKeyed =
    method === 'CALL' &&
    standing !== 'changes' &&
    phrase.verb === null &&
    /^by\b.*\bid$/.test(phrase.words.slice(phrase.main.length).join(' ')) &&
    phrase.main.length === phrase.allNouns.length &&
    head.class === 'ordinary';
  if (isListing || isKeyed || isSearched(place, operation)) return { ...say('read'), isTentative: true };
  const isPaymentForm =
    head.word.startsWith('info') && /^(money|billing)$/.test(phrase.allNouns[1]?.class ?? '');
  if (namesAnswer && endsInHead && after.length === 0 && standing !== 'changes' && !isPaymentForm) {
    return { ...say('read'), isTentative: true };
  }

  // One item or record is added, where one name or value is set.
  const isPart =
    /^(lookup|generic|user)$/.test(head.class) &&
    !head.plural &&
    !/^(item|entry|record|scheme)$/.test(head.word);
  const isSetting =
    head.word === 'setting' ||
    /^((un)?(archived|resolved|completed|closed)|transitions|preference)$/.test(head.word) ||
    (/^(position|priority|severity|duedate|color|parent)$/.test(head.word) && !head.plural) ||
    (noun?.class === 'ordinary' &&
      /^(setting|pref|preference)s$/.test(before.at(-1)?.text ?? '') &&
      (/^(notification|alert)$/.test(head.word) || !head.plural));
  const found = say(after.length > 0 || isPart || isSetting ? 'update' : 'create');
  if (
    (noun?.class === 'message' || /^(topic|thread)$/.test(head.word)) &&
    after.length > 0 &&
    head.word === noun?.word &&
    !(head.plural && (head.word === 'message' || (head.word === 'comment' && !before.at(-1)?.isId))) &&
    found.kind === 'write'
  )
    return { ...found, doubt: 'it may answer it, and not edit it' };
  if (found.kind === 'high' || (found.kind === 'noise' && endsInHead)) return found;
  // A harmless noun explains a request only if nothing unknown follows it, and a bare name has no method to lean on.
  const isVague = head.word === noun?.word && !head.plural && after.length === 0 && VAGUE.test(head.word);
  const endsInName =
    after.length === 1 &&
    (/^(pref(erence)?|favou?rite|following|rating)$/.test(head.word) ||
      (head.plural && head.class !== 'light' && noun?.class === 'light'));
  const isExplained =
    endsInHead && (endsInName || after.every(namesOne)) && (method === 'POST' || noun?.class === 'draft');
  return isExplained && !isVague ? found : unexplained(operation);
}

function weigh(reading: Reading, place: Place, operation: Operation): Finding {
  const found = conclude(reading, operation);
  return found.kind === 'write'
    ? {
        ...found,
        doubt: doubtOf(reading, place),
        isLight:
          /^(un)?follow$/.test(reading.word ?? '') ||
          reading.sense === 'light' ||
          reading.noun?.class === 'light',
      }
    : found;
}

function conclude({ sense, word, noun }: Reading, { method, source }: Operation): Finding {
  const effect = effectOf(sense, noun, word);
  const verb = word === undefined ? `The method is ${method}` : `The verb in ${source} is "${word}"`;
  const hasVerb = word !== undefined || method !== 'CALL';
  const because = !hasVerb
    ? `The object in ${source} is "${noun?.word}"`
    : noun
      ? `${verb}, and its object is "${noun.word}"`
      : verb;
  return { ...effect, because, word, noun: noun?.word };
}
