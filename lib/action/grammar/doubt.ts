import { UNFAMILIAR } from '@/lib/action/finding';
import { setOf } from '@/lib/action/parse/words';
import { changeOf, type Change } from './change';
import { isAlarming, isGraveWord } from './grave-words';
import type { Place, Reading } from './judge';
import { changesMembers } from './membership';
import { headOf, type Step } from './path';
import type { Noun, Phrase } from './phrase';
import { SENSE_OF } from './senses';
import {
  ANNOTATION,
  GATHERING,
  GENTLE,
  GRAVE_SECTION,
  OWN_THING,
  PLAIN_IN,
  SHARED,
  TWO_FACED,
  TWO_FACED_WHEN_NEW,
  WEIGHTY,
} from './stakes';
import { endsInUnknown, isUnknownCollection, isUnknownThing } from './unknown-things';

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
const PEOPLE = setOf('user recipient');
/** What lies behind one of these is a door, a card or a whole system. */
const SYSTEM = setOf('device vehicle door lock card backup database snapshot account user system site');
const REMOTE = setOf('device vehicle door terminal call conference');
const SHOWN_IN_CHAT = setOf(
  'memo audio voice photo image video sticker gif poll location contact transcript',
);
const MAILED = setOf('document invoice quote estimate statement pdf');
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
    UNFAMILIAR.object,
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
    ({ word, noun }) => word === 'pause' && /^(project|site|store|shop|environment)$/.test(noun?.word ?? ''),
  ],
  [
    'it may reach a device or a whole system',
    // What is unlocked may be a car, and a domain that is unlocked can be taken away.
    ({ word, noun, phrase, holder, before }) =>
      word === 'unlock' &&
      (noun?.word === 'domain' || endsInUnknown(phrase) || (noun === null && isUnknownThing(holder, before))),
  ],
  [
    'it may change another person’s account',
    ({ word, head, before }) => word === 'archive' && head?.class === 'user' && before.at(-1)?.isId === true,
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
    // To close an invoice may collect it, and a quote is converted into something that is owed.
    ({ word = '', around, phrase }) =>
      /^(close|convert)$/.test(word) &&
      /^(invoice|bill|quote|estimate)$/.test(around[0]?.word ?? '') &&
      !phrase.words.some((each) => /^(pdf|draft|template)$/.test(each)),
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
    ({ word, isNew, phrase: { container, nouns }, around: [thing, holder] }) =>
      (isNew || word === undefined || word === 'add') &&
      (/^(contact|lead|prospect|subscriber)$/.test(thing?.word ?? '') ||
        (container !== null && nouns.length === 0)) &&
      [container, holder].some((each) => /^(campaign|sequence|broadcast)$/.test(each?.word ?? '')),
  ],
];

const OF_OTHER_VERBS: Doubt[] = [
  [UNFAMILIAR.nothing, (change) => !hasObject(change)],
  [
    'such a thing is grave in some products',
    // A filter of a mailbox goes on acting, and may forward or delete.
    ({ head, around }) =>
      head?.word === 'filter' && head.plural && /^(mail|mailbox)$/.test(around[1]?.word ?? ''),
  ],
  [
    UNFAMILIAR.object,
    ({ phrase, holder, before }) =>
      phrase.verb !== null && phrase.nouns.length === 0 && isUnknownThing(holder, before),
  ],
  [
    UNFAMILIAR.object,
    ({ noun, phrase, before }) => noun !== null && endsInUnknown(phrase) && !isOwnPresence(phrase, before),
  ],
  ['such a thing is grave in some products', isTwoFaced],
  [
    'such a thing is grave in some products',
    // To add a domain changes nothing yet, while an edit can point its mail and visitors elsewhere.
    ({ sense, head }) => sense === 'update' && head?.word === 'domain',
  ],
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
    // The type of a channel says who may come in.
    ({ sense, head, around }) =>
      sense === 'update' && head?.word === 'type' && !head.plural && GATHERING.has(around[1]?.word ?? ''),
  ],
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
    UNFAMILIAR.holder,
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
    // `/comments/files/7` comments on a file.
    ({ word, before, after }) =>
      word === undefined && before.at(-1)?.text === 'comments' && after[0]?.isId === true,
  ],
  [
    'a word in its name is grave',
    // `/shared/recipes` shares one, and `/email/invoice` mails one.
    ({ isNew, head, before }) =>
      isNew &&
      (before.at(-1)?.text === 'shared' ||
        (before.at(-1)?.text === 'email' && head?.plural === false && MAILED.has(head.word))),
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
  const change = changeOf(reading, place);
  const doubts = isHarmless(change) ? OF_ANY_VERB : [...OF_ANY_VERB, ...OF_OTHER_VERBS];
  return doubts.find(([, holds]) => holds(change))?.[0];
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

/** The settings of a project are its own, whichever organisation holds it. */
function isOneThing(noun: Noun | undefined): boolean {
  return noun?.class === 'ordinary' && !SHARED.has(noun.word);
}

function isPart({ nouns }: Phrase): boolean {
  return nouns.every((noun) => /^(generic|lookup)$/.test(noun.class));
}

function isOwnPresence({ main }: Phrase, before: Step[]): boolean {
  return /^(in)?active$/.test(main.at(-1) ?? '') && !before.some(({ isId }) => isId);
}
