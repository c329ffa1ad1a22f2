import type { Domain, ImpactClass, Kind, Verb } from './action';
import type { Operation } from './operation';
import type { Field } from './parse/fields';
import { gravestFirst, VERBS } from './verbs';

/** One thing that a request may do. */
export interface Effect {
  kind: Kind;
  /** The verb that names it best comes first. */
  verbs: Verb[];
  impactClass: ImpactClass;
  /** How a summary starts: "Delete". */
  says: string;
  domain?: Domain;
  saferRoute?: string;
  signIn?: boolean;
}

export type Doubted = Pick<Field, 'key' | 'parent' | 'value'>;

/** An effect, and the evidence for it. */
export interface Finding extends Effect {
  /** Names fields and words of the API, and never quotes content. */
  because: string;
  /** The verb as the API wrote it. */
  word?: string;
  /** What it acts on, as a word of Ambit's own vocabulary. */
  noun?: string;
  /** A read that rests on a noun alone, such as `POST /user/info`, so that its fields may show a change. */
  isTentative?: boolean;
  /** A like, a follow or the like, which names people and lets them in nowhere. */
  isLight?: boolean;
  /** Why a write may be more than it looks. It then counts as unknown, and keeps its verb. */
  doubt?: string;
  /** The fields that raised the doubt, if any did. */
  doubted?: Doubted[];
}

/** A finding, and the operation that it is about. */
export interface Judged extends Finding {
  operation: Operation;
}

function effect(
  kind: Kind,
  impactClass: ImpactClass,
  says: string,
  verbs: Verb[],
  rest?: Partial<Effect>,
): Effect {
  return { kind, impactClass, says, verbs, ...rest };
}

const AS_DRAFT = { saferRoute: 'Save it as a draft, for a person to review.' };

export const EFFECTS = {
  noise: effect('noise', 'IC-0', 'Background traffic to', []),
  discover: effect('read', 'IC-0', 'List what is offered by', ['discover']),
  read: effect('read', 'IC-0', 'Read', ['read']),
  query: effect('read', 'IC-0', 'Search', ['query']),
  compute: effect('read', 'IC-0', 'Check', ['compute']),
  unknown: effect('unknown', 'IC-3', 'Make an unrecognised request', []),

  create: effect('write', 'IC-2', 'Create', ['create']),
  append: effect('write', 'IC-2', 'Add', ['append']),
  update: effect('write', 'IC-2', 'Update', ['update']),
  follow: effect('write', 'IC-2', 'Follow', ['subscribe']),
  monitor: effect('write', 'IC-2', 'Watch', ['subscribe', 'monitor']),
  signIn: effect('write', 'IC-2', 'Sign in to', ['create'], { signIn: true }),
  signOut: effect('write', 'IC-2', 'Sign out of', ['update'], { signIn: true }),

  send: effect('high', 'IC-3', 'Send', ['communicate'], AS_DRAFT),
  sendLater: effect('high', 'IC-3', 'Schedule', ['communicate', 'schedule'], AS_DRAFT),
  approve: effect('high', 'IC-3', 'Give a decision on', ['communicate']),
  publish: effect('high', 'IC-3', 'Publish', ['publish'], AS_DRAFT),
  unpublish: effect('high', 'IC-3', 'Withdraw', ['publish']),
  merge: effect('high', 'IC-3', 'Merge', ['publish', 'update'], { domain: 'code' }),
  // Of two records that are merged, one is gone.
  combine: effect('high', 'IC-4', 'Merge', ['delete', 'update']),
  trash: effect('high', 'IC-3', 'Trash', ['delete']),
  cancel: effect('high', 'IC-3', 'Cancel', ['cancel']),

  delete: effect('high', 'IC-4', 'Delete', ['delete'], {
    saferRoute: 'Archive it, or move it to the trash, if the site can.',
  }),
  bulk: effect('high', 'IC-4', 'Change', ['update'], { saferRoute: 'Change a few items at a time.' }),
  execute: effect('high', 'IC-4', 'Run', ['execute'], {
    saferRoute: 'Try a dry run first, if the site has one.',
  }),
  install: effect('high', 'IC-4', 'Change the running', ['execute']),
  terminate: effect('high', 'IC-4', 'Shut down', ['terminate']),
  hook: effect('high', 'IC-4', 'Set up', ['subscribe']),
  forward: effect('high', 'IC-4', 'Forward future mail', ['delegate']),
  schedule: effect('high', 'IC-4', 'Schedule', ['schedule']),
  delegate: effect('high', 'IC-4', 'Hand authority to', ['delegate']),
  pay: effect('high', 'IC-4', 'Pay', ['transact']),
  payAgain: effect('high', 'IC-4', 'Pay', ['transact', 'schedule']),
  bill: effect('high', 'IC-4', 'Change', ['transact']),
  cancelPayment: effect('high', 'IC-4', 'Cancel', ['transact', 'cancel']),
  commit: effect('high', 'IC-4', 'Commit to', ['transact']),
  access: effect('high', 'IC-4', 'Change access', ['change_privilege']),
  invite: effect('high', 'IC-4', 'Invite', ['change_privilege', 'communicate']),
  removeAccess: effect('high', 'IC-4', 'Remove', ['change_privilege', 'delete']),
  deleteUser: effect('high', 'IC-4', 'Delete', ['delete'], { domain: 'access' }),
  issue: effect('high', 'IC-4', 'Set a new', ['issue_credential']),
  disclose: effect('high', 'IC-4', 'Take a copy of', ['issue_credential']),
  revoke: effect('high', 'IC-4', 'Revoke', ['revoke_credential']),

  closeAccount: effect('high', 'IC-5', 'Delete', ['delete', 'terminate']),
  disarm: effect('high', 'IC-5', 'Turn off', ['change_privilege']),
} satisfies Record<string, Effect>;
export type EffectName = keyof typeof EFFECTS;

export function finding(name: EffectName, because: string, noun?: string): Finding {
  return { ...EFFECTS[name], because, noun };
}

/** A finding from a kind and verbs that a site pack or the person gave. */
export function declaredFinding(kind: Exclude<Kind, 'unknown'>, given: Verb[], because: string): Finding {
  if (kind === 'noise') return finding('noise', because);
  const [verb = kind === 'read' ? 'read' : 'update'] = gravestFirst(given);
  const { usual } = VERBS[verb];
  const impactClass = { read: 'IC-0', write: 'IC-2', high: usual > 'IC-3' ? usual : 'IC-3' } as const;
  const says = Object.values(EFFECTS).find(({ verbs }) => verbs[0] === verb)?.says ?? 'Change';
  return { kind, verbs: given.length > 0 ? given : [verb], impactClass: impactClass[kind], says, because };
}

const KINDS: Kind[] = ['noise', 'read', 'write', 'unknown', 'high'];

/** Sorts the gravest first, and keeps the order of equals. */
export function byGravity(a: Effect, b: Effect): number {
  return KINDS.indexOf(b.kind) - KINDS.indexOf(a.kind) || b.impactClass.localeCompare(a.impactClass);
}

/** A write that asks after all, because of one of its fields. */
export function doubtedFor(
  named: Finding,
  field: Doubted,
  effect = 'could make it more than an edit',
): Finding {
  return { ...named, doubt: `the field ${field.key || 'body'} ${effect}`, doubted: [field] };
}

/** Doubts about what a write acts on at all. With any other, Ambit can still say what it seems to do. */
export const UNFAMILIAR = {
  nothing: 'nothing says what it changes',
  object: 'its object is not one that Ambit knows',
  holder: 'it is part of something unknown',
  ending: 'the path ends in a word that Ambit does not know',
};

export function isDoubtedWrite({ doubt, noun, verbs, signIn }: Finding): boolean {
  return (
    !signIn &&
    doubt !== undefined &&
    noun !== undefined &&
    verbs.length > 0 &&
    !Object.values(UNFAMILIAR).includes(doubt)
  );
}
