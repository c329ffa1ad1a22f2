import { setOf } from '@/lib/action/parse/words';
import type { Change } from './change';
import { headOf } from './path';
import { GATHERING, JOINT_WORK, PERSON } from './stakes';

const REPOSITORY = setOf('repo repository');

/** `teams/7/repos/9` and `folders/7/groups` both let a group in. */
export function changesMembers({ word, phrase, head, holder, isNew, before }: Change): boolean {
  const outer = phrase.container ?? phrase.nouns[1] ?? (phrase.nouns.length > 0 ? headOf(holder) : undefined);
  const isAssigned =
    /^(add|assign|set|attach|link|associate|unassign)$/.test(word ?? '') ||
    (!word && !isNew && phrase.nouns.length <= 1);
  const isOnItem = before.at(-1)?.isId === true;
  // Whoever is in the new team gets the thing, and the groups of an account are its rights.
  if (
    /^(change|switch)$/.test(word ?? '') &&
    /^(team|group|workspace|org|organi[sz]ation)$/.test(head?.word ?? '') &&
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
  // `/projects/7/user_assignments` puts somebody on the project.
  if (head?.word === 'assignment' && outer?.class === 'user')
    return JOINT_WORK.has(headOf(holder)?.word ?? '');
  const place = (outer ?? headOf(holder))?.word ?? '';
  if (JOINT_WORK.has(place) && (head?.word === 'team' || PERSON.has(head?.word ?? ''))) return true;
  return (
    GATHERING.has(place) &&
    ((word === 'add' && phrase.nouns.length === 0 && (isOnItem || head?.plural === true)) ||
      PERSON.has(head?.word ?? '') ||
      (isAssigned && (place === 'team' ? JOINT_WORK : REPOSITORY).has(head?.word ?? '')))
  );
}
