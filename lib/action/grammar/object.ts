import type { NounClass } from './nouns';
import { headOf, type Step } from './path';
import { nounOf, type Noun, type Phrase } from './phrase';

const WORK_ITEM = /^(task|issue|ticket|card)$/;

/** Nouns that mean something else inside certain others: a note on an issue is a comment. */
const IN_CONTEXT: [noun: RegExp, holder: RegExp, becomes: NounClass, word?: string][] = [
  [
    /^(note|thread)$/,
    /^(issue|mergerequest|pullrequest|pull|ticket|workitem|commit|epic|snippet|discussion|incident|bug|conversation)$/,
    'message',
    'comment',
  ],
  [/^activity$/, /^incident$/, 'message', 'comment'],
  [/^page$/, /^oncall$/, 'message', 'message'],
  [/^exercise$/, /^(position|option)$/, 'money', 'trade'],
  [/^plan$/, /^(workout|training|meal|lesson|floor|reading|project)$/, 'ordinary'],
  [/^volume$/, /^(player|playback|audio|sound)$/, 'ordinary'],
  [/^stack$/, /^(deck|board|photo)$/, 'ordinary'],
  [/^reminder$/, /^(invoice|bill|quote|estimate|order|payment|signaturerequest)$/, 'message'],
  [/^link$/, /^(file|folder|dir|directory|room|channel|chat|group|team|workspace)$/, 'access'],
  [/^(claim|membership|member)$/, WORK_ITEM, 'light', 'assignee'],
  [/^(client|browser)$/, /^(log|error|metric)$/, 'telemetry', 'log'],
  [/^completion$/, /^(todo|task|checkitem)$/, 'light', 'task'],
  [/^(entry|line)$/, /^(discussion|chat)$/, 'message', 'comment'],
  [/^issue$/, /^(invoice|bill|creditnote|giftcard)$/, 'billing', 'invoice'],
  [/^story$/, /^task$/, 'message', 'comment'],
  [
    /^subscription$/,
    /^(notification|thread|repo|repository|issue|mergerequest|channel|feed|podcast|activity|topic|post|forum|discussion|calendar|list|page|task|document|doc|map|playlist|board|card|folder|file|category|tag|label|video|article|comment|conversation|collection|wiki|question|story|epic|milestone|community|blog|newsletter|recording|todo|note|ticket|pullrequest|workitem)$/,
    'light',
  ],
  [
    /^(plan|tier)$/,
    /^(account|user|customer|org|organization|workspace|team|billing|subscription|addon)$/,
    'subscription',
  ],
  [/^(email|mail|emailaddress|phone)$/, /^(account|user|profile|setting)$/, 'credential', 'recovery address'],
  [/^application$/, /^(setting|admin)$/, 'credential'],
  [/^client$/, /^(app|application|admin)$/, 'credential'],
  [/^user$/, /^(group|team|admin|channel|project|folder|workspace|org|organization|oncall)$/, 'access'],
  [/^(account|setting|group|flag)$/, /^admin$/, 'access'],
  [/^(setting|preference)$/, /^(org|organization|organisation|enterprise|tenant)$/, 'access'],
  [/^user$/, /^account$/, 'access'],
  [/^(group|relationship)$/, /^(user|member)$/, 'access'],
  [/^team$/, /^member$/, 'access'],
  [/^lock$/, /^(user|member)$/, 'access'],
  [/^queue$/, /^(e?mail|sms|newsletter|campaign|notification)$/, 'message', 'message'],
  [/^card$/, /^(user|customer|account|wallet|billing|payment)$/, 'billing'],
  [/^session$/, /^(payment|checkout|billing)$/, 'money'],
  [/^block$/, /^(user|account|me|org|organization|domain)$/, 'access'],
  [
    /^code$/,
    /^(accounting|cost|tax|country|currency|product|stock|color|language|ledger|task|project)$/,
    'ordinary',
  ],
  [/^(pipeline|workflow)$/, /^(deal|lead|opportunity|sale|candidate)$/, 'ordinary'],
  [/^subscription$/, /^(webhook|hook|event)$/, 'hook', 'webhook'],
  [/^instance$/, /^(event|calendar|meeting|view|appointment)$/, 'event'],
  [/^member$/, /^(list|audience)$/, 'ordinary', 'contact'],
  // A customer database logs the calls that it does not make.
  [/^(call|email)$/, /^(activity|engagement|object|log)$/, 'ordinary', 'activity'],
  [/^import$/, /^(user|member)$/, 'access', 'user'],
  [/^topic$/, /^(discussion|forum)$/, 'message', 'discussion'],
  [/^identity$/, /^user$/, 'access'],
  [/^(rule|filter)$/, /^inbox$/, 'forwarding'],
  [/^(record|domain|zone)$/, /^(domain|zone)$/, 'code', 'DNS record'],
];

const GUARDING = /^(access|credential|control|hook|forwarding|delegate)$/;
/** They also name a part of a site, or whose things follow: `/admin/banners`, `/members/7/avatar`. */
const SECTION =
  /^(admin|mod|moderation|member|guest|staff|editor|viewer|owner|manager|organizer|integration|security|privacy)$/;
const MACHINE = /^(function|lambda|server|vm|container|cluster|droplet|volume|disk|network|loadbalancer)$/;
const MILD = /^(ordinary|generic|lookup|marker|user|priced|event)$/;
/** These only point at things that are kept elsewhere, where an album or a collection may hold the only copy. */
const FILING = /^(playlist|portfolio|showcase|shelf|bookshelf|contactgroup|segment|sprint|cycle|module)$/;
const FILES = /^(add|append|attach|put|save|set|apply|move|remove|delete|update)$/;
const PERSONAL_LIST =
  /^(follow|following|favou?rite|like|bookmark|mute|starred|watchlist|wishlist|cart|basket|hidden)$/;
/** What a shopper fills in before paying. */
const CHECKOUT_STEP =
  /^((billing)?address|line|lineitem|coupon|promocode|discount|discountcode|shipping|shippingmethod)$/;
/** Things that people put in order, and never order. */
const SORTED =
  /^(category|column|list|task|section|page|tab|field|widget|board|view|label|folder|channel|chapter|lane|stage|feed|filter|step|slide|question)$/;

/** In `/columns/order` nothing is bought. */
export function isSortOrder({ words }: Phrase, before: Step[]): boolean {
  const holder = words.length > 1 ? nounOf(words.at(-2) ?? '') : headOf(before.findLast(({ isId }) => !isId));
  const isAmongOrders = before.some(({ text }) => /^(orders|checkout)$/.test(text));
  return words.at(-1) === 'order' && SORTED.test(holder?.word ?? '') && !isAmongOrders;
}

/** What a phrase acts on: its head noun or, where that says little, the noun around it that says more. */
export function objectOf(nouns: Noun[], phrase: Phrase, before: Step[]): Noun | null {
  const earlier = before
    .flatMap(({ phrases }) => phrases.flatMap(({ allNouns }) => allNouns.toReversed()))
    .reverse();
  const candidates = [...nouns, ...earlier];
  const [head] = candidates;
  // A new "update" on a project is a word to its followers.
  if (
    phrase.verb?.sense === 'create' &&
    phrase.main.includes('update') &&
    (head?.class ?? 'ordinary') === 'ordinary'
  )
    return { word: 'comment', class: 'message', plural: false };
  if (head === undefined) return phrase.container;
  if (head.word === 'metadata' && /^(money|billing|subscription)$/.test(candidates[1]?.class ?? ''))
    return { ...head, class: 'ordinary' };
  // The tracking of one thing is a parcel's, and no measurement.
  if (
    head.word === 'tracking' &&
    (before.at(-1)?.isId || /^(shipment|order)$/.test(candidates[1]?.word ?? ''))
  )
    return { ...head, class: 'ordinary' };
  // The logging of one thing is a setting, which can hide what is done there.
  if (head.word === 'logging' && before.at(-1)?.isId && MACHINE.test(earlier[0]?.word ?? ''))
    return { ...head, class: 'control' };
  // `/invitations/teams/7/accept` accepts no team.
  const invitation =
    phrase.verb?.sense === 'approve' && candidates.find((noun) => noun.class === 'invitation');
  if (invitation) return invitation;
  if (head.word === 'email' && phrase.words.join(' ') === 'change email' && !before.at(-1)?.isId)
    return { ...head, class: 'credential', word: 'recovery address' };
  if (head.word === 'phone' && /^(@?me|self)$/.test(before.at(-1)?.text ?? ''))
    return { ...head, class: 'credential', word: 'recovery address' };
  if (head.word === 'text' && phrase.words.length === 1) return { ...head, class: 'message' };
  if (head.word === 'order' && isSortOrder(phrase, before)) return nounOf('sortorder');
  if (
    CHECKOUT_STEP.test(head.word) &&
    (candidates.slice(1, 3).some(({ word }) => /^(checkout|cart|basket)$/.test(word)) ||
      /\bdraft order\b/.test(phrase.main.join(' ')))
  )
    return { ...head, class: 'light' };
  const place = (phrase.container ?? (before.at(-1)?.isId ? earlier[0] : null))?.word ?? '';
  // `/tasks/7/removeProject` leaves the project.
  if (
    phrase.verb?.word === 'remove' &&
    nouns.length === 1 &&
    WORK_ITEM.test(place) &&
    /^(project|sprint|milestone|epic|category|parent)$/.test(head.word)
  )
    return { ...head, class: 'light' };
  if (
    nouns.length === 1 &&
    head.class === 'user' &&
    /^(un)?assign$/.test(phrase.verb?.word ?? '') &&
    WORK_ITEM.test(place)
  )
    return nounOf('assignee');
  // `leave_types` only sorts things, whatever they are.
  if (head.word === 'type' && head.plural && !candidates.some((noun) => GUARDING.test(noun.class)))
    return { ...head, class: 'ordinary' };
  if (head.word === 'status' && /^(compose|post)$/.test(phrase.verb?.word ?? '') && nouns.length === 0)
    return { ...head, class: 'publication' };
  if (head.word === 'status' && head.plural)
    return { ...head, class: phrase.words.length > 1 && phrase.verb === null ? 'ordinary' : 'publication' };
  if (
    // `createPostFromDraft` makes a post.
    (phrase.main.includes('draft') || /\b(as|to) draft$/.test(phrase.words.join(' '))) &&
    (/^(message|publication)$/.test(head.class) || head.word === 'order') &&
    !/^(issue|pull)/.test(head.word)
  ) {
    return { word: 'draft', class: 'draft', plural: false };
  }
  const isLook = /^(logo|icon|avatar|thumbnail)$/.test(head.word);
  const guard =
    (MILD.test(head.class) && !isLook) || head.word === 'ping' ? guardOf(head, nouns, earlier) : undefined;
  if (guard) return guard;

  if (/^(related|linked)$/.test(phrase.main.at(-2) ?? '') && /^(issue|ticket|pullrequest)$/.test(head.word))
    return nounOf('relation');
  if (/^(pinned|starred|bookmarked)$/.test(nouns[1]?.word ?? '')) return { ...head, class: 'light' };
  if (isOwnMark(head, phrase, before)) return { ...head, class: 'light' };
  const list = earlier.slice(0, 2).find(({ word }) => PERSONAL_LIST.test(word));
  const isOneThing = nouns.length <= 1 || (head.word === 'post' && list?.word === 'cart');
  if (list && isOneThing && (MILD.test(head.class) || head.class === 'publication'))
    return { ...head, class: 'light' };

  const telling = candidates.find(
    (noun) =>
      !/^(generic|lookup)$/.test(noun.class) &&
      (noun.word !== 'admin' || noun.plural || nouns.includes(noun)),
  );
  // The settings of a user or an account are not the user or the account.
  const isOwnSetting =
    head.class === 'generic' &&
    head.word !== 'request' &&
    /^(user|account|message|publication)$/.test(telling?.class ?? '');
  return inContext(
    inContainer(isOwnSetting ? head : (telling ?? head), phrase, nouns),
    candidates,
    phrase,
    nouns,
  );
}

/** `/user/stars/dashboard/7` and `/me/muted_users/7` name what the person has marked, by its kind and its id. */
function isOwnMark(head: Noun, { words }: Phrase, before: Step[]): boolean {
  const [last = '', previous = ''] = before.map(({ text }) => text).toReversed();
  if (words.join(' ') === 'muted users') return last === 'me';
  // `/me/watch/history` is itself what is deleted.
  const isList = /^(history|list|playlist|collection|queue|folder)$/.test(head.word);
  const isOneKind = head.class === 'ordinary' && !head.plural && !isList && words.length === 1;
  return isOneKind && /^(stars|watch)$/.test(last) && /^(user|me)$/.test(previous);
}

/** Whatever lies inside an access list, a credential or a machine is as grave as what holds it. */
function guardOf(head: Noun, nouns: Noun[], earlier: Noun[]): Noun | undefined {
  const isPart = head.class === 'generic' || head.class === 'user';
  const guards = (noun: Noun, near: boolean): boolean =>
    GUARDING.test(noun.class) && (!SECTION.test(noun.word) || (isPart && near));
  return (
    nouns.find((noun) => guards(noun, true)) ??
    earlier
      .slice(0, 3)
      .find(
        (noun, at) =>
          guards(noun, at === 0 && /^(privacy|security)$/.test(noun.word)) ||
          (at === 0 && MACHINE.test(noun.word)),
      )
  );
}

function inContext(noun: Noun, candidates: Noun[], phrase: Phrase, nouns: Noun[]): Noun {
  const holders = candidates.slice(Math.max(0, candidates.indexOf(noun)) + 1);
  // Only the nearest holder counts, so that `/users/7/drafts/9/email` stays a mail.
  const qualifier = nouns.find((each) => each === holders[0]);
  const around = [phrase.container ?? holders[0], qualifier, holders.find(({ word }) => word === 'admin')];
  const subjects = candidates[0]?.word === 'record' ? [candidates[0], noun] : [noun];
  const rule = IN_CONTEXT.find(([own, other]) =>
    subjects.some(
      (subject) =>
        own.test(subject.word) &&
        (subject === noun ? around : [noun]).some((holder) => other.test(holder?.word ?? '')),
    ),
  );
  if (rule === undefined) return noun;
  const [, , becomes, word = noun.word] = rule;
  const isSent = phrase.words.length > 3 || (nouns === phrase.nouns && phrase.verb?.sense === 'send');
  return becomes === 'credential' && isSent ? noun : { ...noun, class: becomes, word };
}

/** `addPostToCollection` makes no post, while `addPolicyToRole` changes access. */
function inContainer(noun: Noun, { container, verb, words }: Phrase, nouns: Noun[]): Noun {
  if (container === null)
    return verb?.word === 'remove' && nouns[0]?.word === 'item' && FILING.test(noun.word)
      ? { ...noun, class: 'light' }
      : noun;
  if (GUARDING.test(container.class)) return container;
  // What is added to an order is bought, and what leaves a draft of one is only unpicked.
  if (
    container.word === 'order' &&
    /^(item|product|line|lineitem)$/.test(noun.word) &&
    /^(add|remove)$/.test(verb?.word ?? '')
  )
    return words.includes('draft') ? { ...container, class: 'light' } : container;
  // `addPostToFavorites` files a post, while `createOrderFromCart` makes an order.
  if (container.class === 'light') {
    const files = FILES.test(verb?.word ?? '') && noun.word !== 'comment' && !words.includes('with');
    return nouns.length === 0 || MILD.test(noun.class) || files ? container : noun;
  }
  if (nouns.length === 0) return MILD.test(noun.class) ? container : noun;
  const isFiled =
    FILING.test(container.word) ||
    /^(collection|list|folder|board|album|project|queue)$/.test(container.word);
  const canBeFiled =
    /^(message|publication|ordinary|generic)$/.test(noun.class) && !/^(comment|team|group)$/.test(noun.word);
  return isFiled && canBeFiled && /^(add|remove|move|save)$/.test(verb?.word ?? '')
    ? { ...container, class: 'light' }
    : noun;
}

/** Taking a song off a playlist leaves the song. */
export function isFiledItem({ allNouns: [head] }: Phrase, before: Step[], after: Step[]): boolean {
  const holder = headOf(before.findLast(({ isId }) => !isId))?.word ?? '';
  return (
    FILING.test(holder) &&
    /^(track|item|video|song|episode|book|contact|issue)$/.test(head?.word ?? '') &&
    after.length <= 1
  );
}

const DEFINES_MARKERS =
  /^(project|repo|repository|group|board|user|account|workspace|org|organi[sz]ation|tenant|team|space|site|store|shop|registry)$/;

/** A label on an issue can be put back. A project's label, once deleted, is gone from every issue. */
export function isMarkerOnItem(noun: Noun | null, before: Step[]): boolean {
  const holder = headOf(before.findLast(({ isId }) => !isId));
  return (
    noun?.class === 'marker' &&
    before.at(-1)?.isId === true &&
    holder !== undefined &&
    !DEFINES_MARKERS.test(holder.word)
  );
}
