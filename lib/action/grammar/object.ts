import type { NounClass } from './nouns';
import type { Step } from './path';
import type { Noun, Phrase } from './phrase';

/** Nouns that mean something else inside certain others: a note on an issue is a comment. */
const IN_CONTEXT: [noun: RegExp, holder: RegExp, becomes: NounClass, word?: string][] = [
  [
    /^(note|story|thread)$/,
    /^(issue|mergerequest|pullrequest|pull|ticket|workitem|commit|epic|snippet|discussion)$/,
    'message',
    'comment',
  ],
  [
    /^subscription$/,
    /^(notification|thread|repo|repository|issue|mergerequest|channel|feed|podcast)$/,
    'light',
  ],
  [/^application$/, /^(setting|admin)$/, 'credential'],
  [/^(setting|preference)$/, /^(org|organization|organisation|enterprise|tenant)$/, 'access'],
  [/^(plan|tier)$/, /^(account|user|org|organization|workspace|team|billing)$/, 'subscription'],
  [/^story$/, /^task$/, 'message', 'comment'],
  [/^(email|mail|phone)$/, /^(account|user|profile|setting)$/, 'credential', 'recovery address'],
  [/^user$/, /^(group|team|role|admin|channel|project|workspace|org|organization)$/, 'access'],
  [/^(account|setting|group|flag)$/, /^admin$/, 'access'],
  [/^(rule|filter)$/, /^(firewall|inbox|security)$/, 'access'],
];

/** What a phrase acts on: its head noun or, where that says little, the nearest noun before it that says more. */
export function objectOf(nouns: Noun[], phrase: Phrase, before: Step[]): Noun | null {
  const earlier = before
    .flatMap(({ phrases }) => phrases.flatMap(({ allNouns }) => allNouns.toReversed()))
    .reverse();
  const candidates = [...nouns, ...earlier];
  const [head] = candidates;
  if (head?.word === 'status' && head.plural) return { ...head, class: 'publication' };
  if (
    phrase.words.includes('draft') &&
    /^(message|publication)$/.test(head?.class ?? '') &&
    !/^(issue|pull)/.test(head?.word ?? '')
  ) {
    return { word: 'draft', class: 'draft', plural: false };
  }
  // `/admin/` only says which part of the site it is.
  const isTelling = (noun: Noun): boolean =>
    !/^(generic|lookup)$/.test(noun.class) && (noun.word !== 'admin' || noun.plural || nouns.includes(noun));
  // A list of credentials, or an address in an access list, is as grave as what holds it.
  const isHolder = head?.class === 'generic' || /^(list|group|link|address|store)$/.test(head?.word ?? '');
  const guarded = isHolder
    ? candidates
        .slice(0, nouns.length + 2)
        .find(
          (noun) =>
            (/^(access|credential|control)$/.test(noun.class) && !/^(admin|member|mod)$/.test(noun.word)) ||
            (noun.word === 'member' && nouns.includes(noun)),
        )
    : undefined;
  const telling = guarded ?? candidates.find(isTelling);
  // The settings of a user or an account are not the user or the account.
  const isOwnSetting =
    head?.class === 'generic' && /^(user|account|message|publication)$/.test(telling?.class ?? '');
  const noun = inContainer(
    (isOwnSetting && head.word !== 'request' ? head : telling) ?? head ?? null,
    phrase,
    nouns,
  );
  if (noun === null) return null;
  const holders = candidates.slice(candidates.indexOf(noun) + 1);
  // Only the nearest holder counts, so that `/users/7/drafts/9/email` stays a mail.
  const isAdmin = holders.some(({ word }) => word === 'admin');
  const holder = phrase.container?.word ?? holders[0]?.word ?? '';
  const [, , becomes, word = noun.word] =
    IN_CONTEXT.find(
      ([own, other]) => own.test(noun.word) && (other.test(holder) || (isAdmin && other.test('admin'))),
    ) ?? [];
  if (
    becomes === 'credential' &&
    (phrase.words.length > 3 || (nouns === phrase.nouns && phrase.verb?.sense === 'send'))
  )
    return noun;
  return becomes ? { ...noun, class: becomes, word } : noun;
}

/** `addPostToCollection` makes no post, while `addPolicyToRole` changes access. */
function inContainer(noun: Noun | null, { container, verb }: Phrase, nouns: Noun[]): Noun | null {
  if (container === null) return noun;
  if (nouns.length === 0 || container.class === 'light') return container;
  if (/^(access|control|credential|hook)$/.test(container.class)) return container;
  const isFiled = /^(collection|list|playlist|folder|board|album|project|queue)$/.test(container.word);
  const canBeFiled =
    /^(message|publication|ordinary|generic)$/.test(noun?.class ?? 'generic') && noun?.word !== 'comment';
  if (!isFiled || !canBeFiled || !/^(add|remove|move|save)$/.test(verb?.word ?? '')) return noun;
  return { ...container, class: 'light' };
}

/** A label on an issue can be put back. A project's label, once deleted, is gone from every issue. */
export function isMarkerOnItem(noun: Noun | null, before: Step[]): boolean {
  const holder = before.findLast(({ isId }) => !isId)?.phrases[0]?.allNouns[0];
  const definesMarkers = /^(project|repo|repository|group|board|user|account|workspace|org)$/;
  return (
    noun?.class === 'marker' &&
    before.at(-1)?.isId === true &&
    holder !== undefined &&
    !definesMarkers.test(holder.word)
  );
}
