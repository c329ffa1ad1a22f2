import { setOf, singular } from '@/lib/action/parse/words';
import type { Place, Reading } from './judge';
import { effectOf } from './meaning';
import type { Step } from './path';
import { nounOf, UNDOING, type Noun, type Phrase } from './phrase';
import { SENSE_OF } from './senses';
import {
  ALARMING,
  ANNOTATION,
  GATHERING,
  GENTLE,
  GRAVE_SECTION,
  JOINT_WORK,
  OWN_THING,
  PERSON,
  PLAIN_IN,
  SHARED,
  TWO_FACED,
  TWO_FACED_WHEN_NEW,
  WEIGHTY,
} from './stakes';

/** A change, with the words around it that could make it more than it looks. */
interface Change extends Reading, Place {
  /** The nearest word of the path before it. */
  holder: Step | undefined;
  /** The last noun of its name, which `noun` may have passed over for saying little. */
  head: Noun | null;
  /** The nouns of its name, then the head of each step before it, nearest first. */
  around: Noun[];
  isNew: boolean;
}
type Doubt = [because: string, holds: (change: Change) => boolean];

/** Generic nouns that need no holder, because alone they are the person's own. */
const OWN =
  setOf(`setting preference pref option item entry record field property attribute metadata meta content object
  title description name`);
const GRAVE =
  /^(money|billing|subscription|code|recurring|invitation|credential|control|hook|forwarding|access|delegate)$/;
/** These hold ordinary things as often as not. */
const BROAD =
  setOf(`app service workflow pipeline job sale addon plugin extension checkout code admin mod member guest
  staff editor viewer owner manager organizer`);
const REPOSITORY = setOf('repo repository');
const PEOPLE = setOf('user recipient');
/** What lies behind one of these is a door, a card or a whole system. */
const SYSTEM = setOf('device vehicle door lock card backup database snapshot account user system site');
const REMOTE = setOf('device vehicle door terminal call conference');
const SHOWN_IN_CHAT = setOf(
  'memo audio voice photo image video sticker gif poll location contact transcript',
);
const SETTINGS = /^(setting|config|configuration|pref|preference|option|mode|status|state)$/;

const OF_ANY_VERB: Doubt[] = [
  ['a word in its name is grave', ({ phrase, sense }) => sense !== 'light' && isAlarming(phrase)],
  [
    'a word in its name is grave',
    ({ after, sense, noun }) => sense !== 'light' && noun?.class !== 'light' && after.some(isGraveWord),
  ],
  [
    'its verb could mean anything',
    ({ word = '', around: [thing, holder], noun }) =>
      WEIGHTY.has(word) &&
      noun?.class !== 'session' &&
      ![thing, holder].some((each) => OWN_THING.has(each?.word ?? '')),
  ],
  [
    'its verb could mean anything',
    // Without a second thing to part it from, to unlink is to delete.
    ({ word, phrase, before }) => word === 'unlink' && phrase.words.length === 1 && !before.at(-1)?.isId,
  ],
  [
    'it belongs to something grave',
    ({ word = '', around }) =>
      !/^sign(In|Out)$/.test(SENSE_OF.get(word) ?? '') &&
      around
        .slice(0, 2)
        .some(
          (noun) =>
            /^(credential|control|hook)$/.test(noun.class) &&
            !/^(integration|security|oauth)$/.test(noun.word),
        ) &&
      !ANNOTATION.has(around[0]?.word ?? ''),
  ],
  [
    'its object is not one that Ambit knows',
    ({ noun, phrase, word = '' }) =>
      /^(light|draft|marker)$/.test(noun?.class ?? '') &&
      /^(create|add|new|)$/.test(word) &&
      endsInUnknown(phrase),
  ],
  [
    'such a thing is grave in some products',
    // A pin that is on nothing is itself a post.
    ({ word = '', around }) =>
      /^(create|delete|)$/.test(word) &&
      around[0]?.word === 'pin' &&
      around.slice(1).every((noun) => noun.class === 'generic'),
  ],
  [
    'it may reach a device or a whole system',
    ({ word = '', head, holder }) =>
      /^(restore|clone|(un)?lock)$/.test(word) &&
      [head, headOf(holder)].some((noun) => SYSTEM.has(noun?.word ?? '')),
  ],
  [
    'it may reach a device or a whole system',
    ({ before, around: [thing], sense }) =>
      sense !== 'light' &&
      !ANNOTATION.has(thing?.word ?? '') &&
      before.some((step, at) => REMOTE.has(headOf(step)?.word ?? '') && before[at + 1]?.isId),
  ],
  [
    'a word in its name is grave',
    // Each mark on an invoice says whether it is still owed.
    ({ word, noun, phrase }) =>
      word === 'mark' &&
      /^(invoice|bill)$/.test(noun?.word ?? '') &&
      !phrase.words.some((each) => /^((un)?read|seen|viewed|draft|archived)$/.test(each)),
  ],
  [
    'a word in its name is grave',
    ({ word, phrase }) => word === 'update' && /\bby query$/.test(phrase.words.join(' ')),
  ],
  [
    'it may change who belongs to a group',
    ({ sense, phrase: { nouns, words } }) =>
      sense === 'follow' && nouns[0]?.class === 'user' && words.includes('to'),
  ],
  [
    'it may sign in as somebody else',
    ({ sense, phrase, before, noun }) =>
      sense === 'signIn' &&
      (phrase.words.includes('as') || (before.at(-1)?.isId === true && noun?.class === 'user')),
  ],
  [
    'its session may be more than a sign-in',
    ({ sense, head, phrase, before }) =>
      head?.class === 'session' &&
      !/^(signIn|signOut)$/.test(sense) &&
      (phrase.verb?.word === 'add' ||
        (head.plural && head.word !== 'session') ||
        before.some(
          (step, at) => step.isId && (at === before.length - 1 || headOf(before[at - 1])?.plural),
        ) ||
        phrase.nouns.some((noun) => !/^(session|user|account)$/.test(noun.class))),
  ],
  [
    'it belongs to something grave',
    // Whoever is put in a campaign is written to.
    ({ word, isNew, around: [thing, holder] }) =>
      (isNew || word === undefined || word === 'add') &&
      /^(contact|lead|prospect|subscriber)$/.test(thing?.word ?? '') &&
      /^(campaign|sequence|broadcast)$/.test(holder?.word ?? ''),
  ],
];

const OF_OTHER_VERBS: Doubt[] = [
  ['nothing says what it changes', (change) => !hasObject(change)],
  [
    'such a thing is grave in some products',
    // A filter of a mailbox goes on acting, and may forward or delete.
    ({ head, around }) =>
      head?.word === 'filter' && head.plural && /^(mail|mailbox)$/.test(around[1]?.word ?? ''),
  ],
  [
    'its object is not one that Ambit knows',
    ({ phrase, holder, before }) =>
      phrase.verb !== null && phrase.nouns.length === 0 && isUnknownThing(holder, before),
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
  ['it may change who belongs to a group', changesMembers],
  [
    'it changes settings that others share',
    ({ head, around, before }) =>
      SETTINGS.test(head?.word ?? '') &&
      !around.some(({ word }) => word !== head?.word && OWN_THING.has(word)) &&
      !before.some(({ text }) => /^(@?me|my|self)$/.test(text)) &&
      !isOneThing(around[1]) &&
      around.slice(0, 3).some(({ word }) => SHARED.has(word) && (word !== 'account' || before.length > 1)),
  ],
  [
    'it is in a part of the site that governs it',
    ({ noun, phrase, before }) =>
      (!/^(ordinary|priced|publication)$/.test(noun?.class ?? '') ||
        phrase.nouns.some(({ word }) => word === 'user')) &&
      [phrase, ...before.flatMap(({ phrases }) => phrases)].some(({ words }) =>
        words.some((word) => GRAVE_SECTION.has(word)),
      ),
  ],
  [
    'it is part of something unknown',
    ({ phrase, noun, holder, before }) =>
      (isPart(phrase) || noun?.class === 'priced') && isUnknownCollection(holder, before),
  ],
  [
    'it may be an entry that others read',
    ({ head, around }) =>
      /^(event|item|element|entry|activity|line)$/.test(head?.word ?? '') &&
      around.some(({ word }) =>
        /^(feed|timeline|directmessage|dm|chat|channel|room|conversation|review)$/.test(word),
      ),
  ],
  [
    'it may be an entry that others read',
    ({ isNew, around: [thing, holder] }) =>
      isNew && thing?.word === 'entry' && /^(blog|form|guestbook)$/.test(holder?.word ?? ''),
  ],
  [
    'it may be an entry that others read',
    ({ isNew, around: [thing, holder] }) =>
      isNew && SHOWN_IN_CHAT.has(thing?.word ?? '') && /^(chat|conversation|dm)$/.test(holder?.word ?? ''),
  ],
  [
    'it may sign in as somebody else',
    ({ word = '', head }) => /^(un)?link$/.test(word) && /^(account|identity)$/.test(head?.word ?? ''),
  ],
  [
    'it belongs to something grave',
    ({ phrase, around, noun }) =>
      noun?.word !== 'sortorder' &&
      !phrase.nouns.some(({ word }) => ANNOTATION.has(word)) &&
      around
        .slice(0, phrase.nouns.length + 2)
        .some((noun) => GRAVE.test(noun.class) && !BROAD.has(noun.word)),
  ],
];

/**
 * Why a change that looks like a write may be more. A write passes unasked, so its verb, its object and
 * the words around them must all be known to be harmless.
 */
export function doubtOf(reading: Reading, place: Place): string | undefined {
  const { phrase, before } = place;
  const holder = before.findLast(({ isId }) => !isId);
  // Its holder may have settled which thing a word means.
  const own = phrase.nouns.map((each, at) =>
    at === 0 && each.word === reading.noun?.word ? reading.noun : each,
  );
  const change = {
    ...reading,
    ...place,
    holder,
    head: phrase.nouns[0] ?? headOf(holder) ?? reading.noun,
    around: [...own, ...before.toReversed().flatMap((step) => headOf(step) ?? [])],
    isNew: /^(create|post|start)$/.test(reading.sense),
  };
  const doubts = isHarmless(change) ? OF_ANY_VERB : [...OF_ANY_VERB, ...OF_OTHER_VERBS];
  return doubts.find(([, holds]) => holds(change))?.[0];
}

/** Whether a name holds a grave word, or a grave verb beside the one that was taken for its verb. */
export function isAlarming({ words, verb, nouns: [head] }: Phrase): boolean {
  return words.some((word, at) => {
    if (word === verb?.word) return false;
    // A default view is a matter of taste, and a default card is not.
    if (word === 'default') return head?.class !== 'ordinary';
    if (word === 'private' && /^(message|note|comment)$/.test(words[at + 1] ?? '')) return false;
    // Fitting a column sets nothing going, and a draft of a forward sends nothing.
    if (word === 'auto' && /^(resize|fit|layout)$/.test(words[at + 1] ?? '')) return false;
    if (word === 'forward' && at > 0 && words[at + 1] === 'draft') return false;
    // To undo a deletion is to restore.
    if (UNDOING.test(verb?.word ?? '') && /^((soft)?delete|trash|remove)$/.test(word)) return false;
    const sense = SENSE_OF.get(word);
    if (sense === undefined) return ALARMING.has(word);
    const isNoun =
      nounOf(word) !== null &&
      !(
        at === 0 &&
        verb === null &&
        /^(access|execute|publish|share|transfer)$/.test(sense) &&
        words.length > 1
      );
    return ALARMING.has(word) || (!isNoun && effectOf(sense, null).kind === 'high');
  });
}

/** `/settings/public` and `/domains/forwards/7` end in no name that somebody chose. */
function isGraveWord({ text }: Step): boolean {
  const sense = SENSE_OF.get(singular(text));
  return (
    (ALARMING.has(text) && text !== 'default') ||
    /^(imap|pop3?|smtp)$/.test(text) ||
    (sense !== undefined && effectOf(sense, null).kind === 'high')
  );
}

function isHarmless({ sense, word = '', noun, head }: Change): boolean {
  const done = word.replace(/^un/, '');
  return (
    GENTLE.has(done) ||
    /^(signIn|signOut|light|follow)$/.test(SENSE_OF.get(done) ?? sense) ||
    (/^(light|draft|marker)$/.test(noun?.class ?? '') &&
      !/^(rule|request)$/.test(head?.word ?? '') &&
      !(noun?.word === 'lock' && head?.class === 'generic')) ||
    (noun?.class === 'session' && /^(create|stop|close|finish)$/.test(sense))
  );
}

function hasObject({ word, noun, phrase, holder, before, around }: Change): boolean {
  if (noun === null) return word === 'save' && !isUnknownCollection(holder, before);
  // With nothing to own it, a configuration is the whole site's, and a state may be a lock's.
  const isOwnerless = /^config(uration)?$/.test(noun.word) || (word === 'set' && noun.word === 'state');
  if (isOwnerless && around.length === 1) return false;
  return noun.class !== 'generic' || OWN.has(noun.word) || !isPart(phrase) || headOf(holder) !== undefined;
}

function isTwoFaced({ head, noun, isNew, before, phrase, around }: Change): boolean {
  if (ANNOTATION.has(head?.word ?? '') || PLAIN_IN.get(head?.word ?? '')?.has(around[1]?.word ?? ''))
    return false;
  // On one item, it sets how that item notifies.
  const isOwnAlert = head?.word === 'notification' && before.at(-1)?.isId === true;
  return (
    [head, noun].some((each) => TWO_FACED.has(each?.word ?? '')) ||
    // One of many accounts is a customer or a ledger, while the account is the person's own.
    (head?.word === 'account' && !head.plural && phrase.nouns.length <= 1) ||
    (isNew && !isOwnAlert && TWO_FACED_WHEN_NEW.has(head?.word ?? '')) ||
    (isNew && head?.class === 'generic' && phrase.nouns[1]?.word === 'notification')
  );
}

/** `teams/7/repos/9` and `folders/7/groups` both let a group in. */
function changesMembers({ word, phrase, head, holder, isNew, before }: Change): boolean {
  const outer = phrase.container ?? phrase.nouns[1] ?? (phrase.nouns.length > 0 ? headOf(holder) : undefined);
  const isAssigned =
    /^(add|assign|set|attach|link|associate|unassign)$/.test(word ?? '') ||
    (!word && !isNew && phrase.nouns.length <= 1);
  const isOnItem = before.at(-1)?.isId === true;
  // Whoever is in the new team gets the thing, and the groups of an account are its rights.
  if (
    /^(change|switch)$/.test(word ?? '') &&
    /^(team|group|workspace)$/.test(head?.word ?? '') &&
    before.length > 1
  )
    return phrase.nouns.length === 1;
  if (head?.word === 'group' && head.plural && /^(account|user)$/.test(phrase.container?.class ?? ''))
    return true;
  if (isAssigned && /^(group|team)$/.test(head?.word ?? '') && outer && !/^(account|user)$/.test(outer.class))
    return (
      (head?.plural === true && (isOnItem || outer.plural || phrase.nouns.length > 1)) ||
      phrase.container !== null
    );
  const place = (outer ?? headOf(holder))?.word ?? '';
  if (JOINT_WORK.has(place) && (head?.word === 'team' || PERSON.has(head?.word ?? ''))) return true;
  return (
    GATHERING.has(place) &&
    ((word === 'add' && phrase.nouns.length === 0 && (isOnItem || head?.plural === true)) ||
      PERSON.has(head?.word ?? '') ||
      (isAssigned && (place === 'team' ? JOINT_WORK : REPOSITORY).has(head?.word ?? '')))
  );
}

/** The settings of a project are its own, whichever organisation holds it. */
function isOneThing(noun: Noun | undefined): boolean {
  return noun?.class === 'ordinary' && !SHARED.has(noun.word);
}

function headOf(step: Step | undefined): Noun | undefined {
  return step?.phrases[0]?.allNouns[0];
}

function isPart({ nouns }: Phrase): boolean {
  return nouns.every((noun) => /^(generic|lookup)$/.test(noun.class));
}

function isOwnPresence({ main }: Phrase, before: Step[]): boolean {
  return /^(in)?active$/.test(main.at(-1) ?? '') && !before.some(({ isId }) => isId);
}

/** The last noun is the object: `project_frobs` are no projects. */
function endsInUnknown({ main, verb, container }: Phrase): boolean {
  // In `acme_add_to_cart`, the unknown word only names the tool's maker.
  if (container?.class === 'light' && main.length === 2 && main[1] === verb?.word && verb?.word === 'add')
    return false;
  const last = main.findLast((word) => word !== verb?.word);
  return (
    last !== undefined &&
    !(UNDOING.test(verb?.word ?? '') && SENSE_OF.has(last)) &&
    nounOf(last) === null &&
    !/^(ids?|new|read|unread|default|up|multiple|many|one|set|sets|multipart|viewed|seen|done|complete)$/.test(
      last,
    )
  );
}

/** In `/projects/7/frobs/add` the verb acts on frobs, whatever holds them. */
function isUnknownThing(step: Step | undefined, path: Step[]): boolean {
  if (step === undefined || step.phrases.some(({ allNouns }) => allNouns.length > 0)) return false;
  const previous = path[path.indexOf(step) - 1];
  return step.text.endsWith('s') && headOf(previous)?.plural !== true;
}

/** `/frobs/7`, as against the name that somebody gave a project. */
function isUnknownCollection(step: Step | undefined, path: Step[]): boolean {
  if (step === undefined) return false;
  const isUnknown = step.phrases.every((phrase) => phrase.allNouns.length === 0 || endsInUnknown(phrase));
  const at = path.indexOf(step);
  const isName = headOf(path[at - 1])?.plural === true || /^(me|my|self|[a-z])$/.test(step.text);
  return isUnknown && !isName && path[at + 1]?.isId === true;
}
