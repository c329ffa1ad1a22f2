import type { Facts } from '@/lib/action/action';
import type { Judged } from '@/lib/action/finding';
import { sayList, sayPlural } from './spoken';
import { sayTarget, type Target } from './target';

const SOMEBODY = /^(member|collaborator|participant|guest|delegate)$/;

/** What a summary is made from. */
export interface Scene {
  findings: [Judged, ...Judged[]];
  /** The API's verb, if that is certain. */
  word: string | undefined;
  facts: Facts;
  target: Target;
  site: string;
  /** Whether all of the request could be read. */
  readable: boolean;
}

/** "Share file 7 with bob (writer)". */
export function sayDeed(verb: string, scene: Scene, towards = 'for'): string {
  const { facts, target } = scene;
  const people = peopleOf(scene);
  if (
    facts.recipients?.length === 1 &&
    target.count === undefined &&
    target.name === null &&
    SOMEBODY.test(target.noun ?? '')
  )
    return `${verb} ${people} on ${placeOf(scene)}${sayRole(facts.role)}`;
  const others = facts.recipients?.filter((each) => each !== target.name) ?? [];
  const whom = others.length > 0 ? ` ${towards} ${sayList(others)}` : '';
  return `${verb} ${sayObject(scene)}${whom}${sayRole(facts.role)}`;
}

export function sayObject(scene: Scene): string {
  const { target, facts } = scene;
  const { thing, name } = target;
  const count = Math.max(facts.items ?? 0, typeof target.count === 'number' ? target.count : 0);
  // A list of ids must not stand in for the one thing that the path names.
  const isOne = target.count === 1 ? !name?.includes(',') : name !== null && target.count === undefined;
  if (count > 1 && !isOne) return `${count} ${(thing && sayPlural(thing)) ?? 'items'} on ${placeOf(scene)}`;
  const shown = name === null ? { ...target, thing: thing ?? 'something', holder: placeOf(scene) } : target;
  return `${sayTarget(shown)}${count > 1 ? ` (${count} items)` : ''}`;
}

export function peopleOf({ facts: { recipients } }: Scene): string | null {
  return recipients && sayList(recipients);
}

export function sayRole(role: string | null): string {
  return role === null ? '' : ` (${role})`;
}

export function placeOf({ target, site }: Scene): string {
  return target.holder ?? site;
}

/** The thing itself if it has a name, or else what holds it. */
export function whereOf(scene: Scene): string {
  const { thing, name } = scene.target;
  if (name === null) return placeOf(scene);
  return thing === null ? name : `${thing} ${name}`;
}
