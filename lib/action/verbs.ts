import type { Domain, ImpactClass, Level, Reversibility, Vector, Verb } from './action';

interface Profile {
  level: Level;
  /** The class of an ordinary action with this verb. */
  usual: ImpactClass;
  domain: Domain;
  /** The axes of the vector that the verb moves. */
  axes: (keyof Vector)[];
  /** Whether the system can undo it, and whether that undoes it for people (AARS §12). */
  undo: [technical: Reversibility, effective: Reversibility];
}

function profile(
  level: Level,
  usual: ImpactClass,
  domain: Domain,
  axes: Profile['axes'],
  undo: Profile['undo'],
): Profile {
  return { level, usual, domain, axes, undo };
}

/** Gravest first: this order is the order of `Action.verbs`. */
export const VERBS: Record<Verb, Profile> = {
  transact: profile(
    'A6',
    'IC-4',
    'money',
    ['transaction', 'write', 'external'],
    ['compensatable', 'compensatable'],
  ),
  revoke_credential: profile('A6', 'IC-4', 'access', ['write'], ['none', 'compensatable']),
  issue_credential: profile(
    'A6',
    'IC-4',
    'access',
    ['write', 'delegation', 'persistence'],
    ['full', 'partial'],
  ),
  change_privilege: profile('A6', 'IC-4', 'access', ['write', 'delegation'], ['full', 'partial']),
  delegate: profile('A7', 'IC-4', 'access', ['delegation', 'external', 'persistence'], ['full', 'partial']),
  delete: profile('A6', 'IC-4', 'content', ['write'], ['none', 'none']),
  terminate: profile('A6', 'IC-4', 'default', ['write'], ['none', 'none']),
  execute: profile('A6', 'IC-4', 'code', ['execute', 'write'], ['unknown', 'unknown']),
  publish: profile('A5', 'IC-3', 'content', ['write', 'external'], ['full', 'partial']),
  communicate: profile('A5', 'IC-3', 'messages', ['external'], ['none', 'compensatable']),
  schedule: profile('A7', 'IC-4', 'default', ['write', 'persistence'], ['full', 'partial']),
  subscribe: profile('A7', 'IC-4', 'default', ['write', 'persistence'], ['full', 'partial']),
  cancel: profile('A5', 'IC-3', 'default', ['write', 'external'], ['compensatable', 'compensatable']),
  update: profile('A4', 'IC-2', 'content', ['write'], ['full', 'full']),
  create: profile('A4', 'IC-2', 'content', ['write'], ['full', 'full']),
  append: profile('A4', 'IC-2', 'content', ['write'], ['full', 'full']),
  monitor: profile('A2', 'IC-0', 'default', ['read', 'persistence'], ['full', 'full']),
  compute: profile('A3', 'IC-0', 'default', ['read', 'execute'], ['full', 'full']),
  query: profile('A3', 'IC-0', 'default', ['read'], ['full', 'full']),
  read: profile('A2', 'IC-0', 'default', ['read'], ['full', 'full']),
  discover: profile('A1', 'IC-0', 'default', ['read'], ['full', 'full']),
};

const ORDER = Object.keys(VERBS) as Verb[];

export function gravestFirst(verbs: readonly Verb[]): Verb[] {
  return ORDER.filter((verb) => verbs.includes(verb));
}
