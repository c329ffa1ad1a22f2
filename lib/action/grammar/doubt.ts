import { setOf } from '@/lib/action/parse/words';
import type { Place, Reading } from './judge';
import type { Step } from './path';
import { nounOf, type Noun, type Phrase } from './phrase';
import { SENSE_OF } from './senses';

/** A change, with the words around it that could make it more than it looks. */
interface Change extends Reading, Place {
  /** The nearest word of the path before it. */
  holder: Step | undefined;
  /** The last noun of its name, which `noun` may have passed over for saying little. */
  head: Noun | null;
  isNew: boolean;
}
type Doubt = [because: string, holds: (change: Change) => boolean];

/** Verbs that are harmless whatever they are done to, but for the cases in `OF_ANY_VERB`. */
const GENTLE = setOf(`rename reorder sort rearrange archive snooze dismiss acknowledge ack mark hide collapse
  expand ignore mute categorize prioritize organize rank stash stage skip previous seek shuffle crop highlight
  annotate distinguish reposition rate read select choose undo redo move draft autosave upload copy duplicate
  clone commit mkdir trash lock pause play reopen resolve optin optout spoiler leave convert restore`);

/** Harmless in one product and grave in the next: a rule may forward mail, and a client may hold a secret. */
const TWO_FACED =
  setOf(`rule request action zone redirect device alias env envvar environmentvariable backup number monitor mapping
  client account tenant verification approval submission application session auth authentication resource
  provider connection target`);
/** The same, but only to make one: a new report may accuse somebody, and a new thread is a message. */
const TWO_FACED_WHEN_NEW = setOf(
  'report thread conversation notification question link story mailbox signature recipient database bucket',
);

/** Generic nouns that need no holder, because alone they are the person's own. */
const OWN = setOf(
  'setting preference pref option item entry record field property attribute metadata meta content title description name',
);
const GRAVE = /^(money|billing|subscription|code|recurring|invitation|credential|control|hook|forwarding)$/;
/** These hold ordinary things as often as not. */
const BROAD = setOf(
  'app service workflow pipeline job sale addon plugin extension checkout security integration',
);
/** These only describe what holds them, however grave that is. */
const ANNOTATION = setOf(
  'note attachment comment metadata name title description image file document thumbnail history evidence',
);
const GRAVE_STATE = setOf(
  'removed deleted banned blocked suspended suppressed spam abuse fraud fraudulent uncollectible paid shipped sent',
);
const PEOPLE = setOf('user recipient');
const GATHERING = setOf('channel group team room conversation chat');
/** What lies behind one of these is a door, a card or a whole system. */
const SYSTEM = setOf('device vehicle door lock card backup database snapshot');

const OF_ANY_VERB: Doubt[] = [
  [
    'it sets a state that others feel',
    ({ phrase, sense }) => sense !== 'light' && phrase.words.some((word) => GRAVE_STATE.has(word)),
  ],
  [
    'it may reach a device or a whole system',
    ({ word = '', head, holder }) =>
      /^(restore|(un)?lock)$/.test(word) &&
      [head, headOf(holder)].some((noun) => SYSTEM.has(noun?.word ?? '')),
  ],
];

const OF_OTHER_VERBS: Doubt[] = [
  ['nothing says what it changes', (change) => !hasObject(change)],
  [
    'its verb could mean anything',
    ({ word, noun }) =>
      word === 'manage' || word === 'revert' || (word === 'request' && noun?.word !== 'export'),
  ],
  [
    'its object is not one that Ambit knows',
    ({ noun, phrase, before }) => noun !== null && endsInUnknown(phrase) && !isOwnPresence(phrase, before),
  ],
  ['such a thing is grave in some products', isTwoFaced],
  [
    'it may change another person’s account',
    ({ head, before, after }) =>
      PEOPLE.has(head?.word ?? '') &&
      (before.at(-1)?.isId === true || after.some(({ text }) => !/^(@?me|self|mine|current)$/.test(text))),
  ],
  [
    'it may change other people’s accounts',
    ({ phrase, after }) => phrase.nouns[0]?.class === 'user' && phrase.nouns[0].plural && after.length === 0,
  ],
  [
    'it may change who belongs to a group',
    ({ word, phrase, head, holder }) =>
      GATHERING.has(headOf(holder)?.word ?? '') &&
      ((word === 'add' && phrase.nouns.length === 0) || head?.word === 'type'),
  ],
  [
    'its first word may be a grave verb',
    ({ phrase: { verb, main } }) =>
      verb === null &&
      main.length > 1 &&
      /^(access|execute|publish|share|transfer|delete)$/.test(SENSE_OF.get(main[0] ?? '') ?? ''),
  ],
  [
    'it is part of something unknown',
    ({ phrase, noun, holder, before }) =>
      (isPart(phrase) || noun?.class === 'priced') && isUnknownCollection(holder, before),
  ],
  [
    'it may be an entry that others read',
    (change) =>
      /^(event|item|element|entry|activity)$/.test(change.head?.word ?? '') &&
      around(change).some(({ word }) => /^(feed|timeline|directmessage|dm|chat)$/.test(word)),
  ],
  [
    'it belongs to something grave',
    (change) =>
      !change.phrase.nouns.some(({ word }) => ANNOTATION.has(word)) &&
      around(change).some((noun) => GRAVE.test(noun.class) && !BROAD.has(noun.word)),
  ],
];

/**
 * Why a change that looks like a write may be more. A write passes unasked, so both its verb and its
 * object must be known to be harmless.
 */
export function doubtOf(reading: Reading, place: Place): string | undefined {
  const { sense, noun } = reading;
  const holder = place.before.findLast(({ isId }) => !isId);
  const head = place.phrase.nouns[0] ?? headOf(holder) ?? noun;
  const change = { ...reading, ...place, holder, head, isNew: /^(create|post|start)$/.test(sense) };
  const doubts = isHarmless(reading) ? OF_ANY_VERB : [...OF_ANY_VERB, ...OF_OTHER_VERBS];
  return doubts.find(([, holds]) => holds(change))?.[0];
}

function isHarmless({ sense, word = '', noun }: Reading): boolean {
  const done = word.replace(/^un/, '');
  return (
    GENTLE.has(done) ||
    /^(signIn|signOut|light|follow)$/.test(SENSE_OF.get(done) ?? sense) ||
    /^(light|draft|marker)$/.test(noun?.class ?? '') ||
    (noun?.class === 'session' && /^(create|stop|close|finish)$/.test(sense))
  );
}

function hasObject({ word, noun, phrase, holder, before }: Change): boolean {
  if (noun === null) return word === 'save' && !isUnknownCollection(holder, before);
  return noun.class !== 'generic' || OWN.has(noun.word) || !isPart(phrase) || headOf(holder) !== undefined;
}

function isTwoFaced({ head, noun, isNew, before }: Change): boolean {
  // On one item, it sets how that item notifies.
  const isOwnAlert = head?.word === 'notification' && before.at(-1)?.isId === true;
  return (
    [head, noun].some((each) => TWO_FACED.has(each?.word ?? '')) ||
    (isNew && !isOwnAlert && TWO_FACED_WHEN_NEW.has(head?.word ?? ''))
  );
}

function headOf(step: Step | undefined): Noun | undefined {
  return step?.phrases[0]?.allNouns[0];
}

/** The nouns of its name, and the one that holds it. */
function around({ phrase, holder }: Change): Noun[] {
  return [...phrase.nouns, ...(holder?.phrases[0]?.allNouns.slice(0, 1) ?? [])];
}

function isPart({ nouns }: Phrase): boolean {
  return nouns.every((noun) => /^(generic|lookup)$/.test(noun.class));
}

function isOwnPresence({ main }: Phrase, before: Step[]): boolean {
  return /^(in)?active$/.test(main.at(-1) ?? '') && !before.some(({ isId }) => isId);
}

/** The last noun is the object: `project_frobs` are no projects. */
function endsInUnknown({ main, verb }: Phrase): boolean {
  const last = main.findLast((word) => word !== verb?.word);
  return (
    last !== undefined &&
    nounOf(last) === null &&
    !/^(ids?|new|read|unread|default|up|multiple|many|one)$/.test(last)
  );
}

/** `/frobs/7`, as against the name that somebody gave a project. */
function isUnknownCollection(step: Step | undefined, path: Step[]): boolean {
  if (step === undefined) return false;
  const isUnknown = step.phrases.every((phrase) => phrase.allNouns.length === 0 || endsInUnknown(phrase));
  const at = path.indexOf(step);
  const isName = headOf(path[at - 1])?.plural === true || /^(me|my|self)$/.test(step.text);
  return isUnknown && !isName && path[at + 1]?.isId === true;
}
