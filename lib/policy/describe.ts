import type { Audience, Domain, ImpactClass, Verb } from '@/lib/action/action';
import { perOf, windowMs } from './envelope';
import type { Budget, CompositionRule, Conditions, FileKind, Rule, SocketRule, Term } from './envelope';
import { EVERY_SITE } from './sites';
import type { Counter, Decision } from './verdict';

export const SOCKET_WORDS: Record<SocketRule, string> = {
  allow: 'WebSockets may open, and their messages are checked',
  ask: 'Opening a WebSocket asks',
  block: 'WebSockets are refused',
};

export const VERB_WORDS: Record<Verb, string> = {
  discover: 'listing what is available',
  read: 'reading',
  query: 'searching',
  compute: 'calculating',
  create: 'creating',
  update: 'editing',
  append: 'adding',
  delete: 'deleting',
  execute: 'running code',
  communicate: 'sending messages',
  publish: 'publishing',
  transact: 'paying',
  change_privilege: 'changing access',
  issue_credential: 'creating credentials',
  revoke_credential: 'revoking credentials',
  delegate: 'handing work to another agent',
  schedule: 'scheduling',
  subscribe: 'subscribing',
  monitor: 'monitoring',
  cancel: 'cancelling',
  terminate: 'shutting things down',
};

export const DECISION_WORDS: Record<Decision, string> = {
  allow: 'runs unasked',
  approval_required: 'needs approval',
  step_up_required: 'needs approval with step-up',
  deny: 'is refused',
};

export const CLASS_WORDS: Record<ImpactClass, string> = {
  'IC-0': 'reading',
  'IC-1': 'reading sensitive sites',
  'IC-2': 'changes that can be undone',
  'IC-3': 'actions that reach other people',
  'IC-4': 'grave actions such as payments and permanent deletion',
  'IC-5': 'critical actions',
};

export const DOMAIN_WORDS: Record<Domain, string> = {
  content: 'content',
  messages: 'messages',
  money: 'money',
  access: 'access',
  code: 'code',
  default: 'everything else',
};

export const AUDIENCE_WORDS: Record<Audience, string> = {
  self: 'only you',
  internal: 'your organisation',
  named_external: 'named outsiders',
  bounded_group: 'a closed group',
  public: 'the public',
  unknown: 'unknown',
};

const COUNTED: Record<Exclude<Counter, 'money' | 'egress'>, string> = {
  recipients: 'recipient',
  messages: 'message',
  posts: 'post',
  writes: 'change',
  deletes: 'deletion',
  prompts: 'prompt',
  tool_calls: 'tool call',
};

const AND = new Intl.ListFormat('en-GB', { type: 'conjunction' });
const OR = new Intl.ListFormat('en-GB', { type: 'disjunction' });

export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
const plural = (count: number | string, noun: string): string => `${count} ${noun}${+count === 1 ? '' : 's'}`;

export function describeVerbs(verbs: readonly Verb[]): string {
  return AND.format(verbs.map((verb) => VERB_WORDS[verb]));
}

export function describeSites(sites: readonly string[]): string {
  return sites.includes(EVERY_SITE) ? 'every site' : AND.format(sites) || 'no site';
}

export function describeBytes(bytes: number): string {
  const units = [
    [1e9, 'GB'],
    [1e6, 'MB'],
    [1e3, 'kB'],
  ] as const;
  const [size, unit] = units.find(([least]) => bytes >= least) ?? [1, 'B'];
  return `${+(bytes / size).toFixed(2)} ${unit}`;
}

const UNIT_WORDS: Record<string, string> = { s: 'second', m: 'minute', h: 'hour', d: 'day' };

export function describeDuration(ms: number): string {
  const per = perOf(ms);
  return plural(parseInt(per), UNIT_WORDS[per.slice(-1)]!);
}

/** "20 USD", "3 recipients", "1.5 MB". */
export function describeQuantity(counts: Counter, quantity: string, currency: string | null): string {
  if (counts === 'money') return `${quantity} ${currency}`;
  return counts === 'egress' ? describeBytes(+quantity) : plural(quantity, COUNTED[counts]);
}

export function describeBudget({ counts, limit, per }: Budget): string {
  const quantity = typeof limit === 'string' ? limit : describeQuantity(counts, String(limit), null);
  const window = describeDuration(windowMs(per)).replace(/^1 /, '');
  return `At most ${quantity}${counts === 'egress' ? ' sent' : ''} per ${window}`;
}

function range<T>(
  what: string,
  bounds: { lte?: T; gt?: T } | undefined,
  show: (bound: T) => string,
): string[] {
  return [
    ...(bounds?.gt === undefined ? [] : [`${what} more than ${show(bounds.gt)}`]),
    ...(bounds?.lte === undefined ? [] : [`${what} at most ${show(bounds.lte)}`]),
  ];
}

function choice<T extends string>(
  [is, isNot]: [string, string],
  lists: { in?: T[]; not_in?: T[] } | undefined,
  show: (item: T) => string = String,
): string[] {
  const list = (items: T[]): string => OR.format(items.map(show)) || '(an empty list)';
  return [
    ...(lists?.in ? [`${is} ${list(lists.in)}`] : []),
    ...(lists?.not_in ? [`${isNot} ${list(lists.not_in)}`] : []),
  ];
}

function flag(value: boolean | undefined, yes: string, no: string): string[] {
  return value === undefined ? [] : [value ? yes : no];
}

/** " when the amount is at most 20 USD", or nothing without conditions. */
export function describeConditions(when: Conditions = {}): string {
  const parts = [
    ...range('the amount is', when.amount, String),
    ...range('it goes to', when.recipients, (count) => plural(count, 'recipient')),
    ...range('it touches', when.items, (count) => plural(count, 'item')),
    ...range('it sends', when.bytes, describeBytes),
    ...choice(['every recipient is at', 'recipients are not at'], when.recipient_domains),
    ...choice(['the payee is', 'the payee is not'], when.payee),
    ...choice(['the audience is', 'the audience is not'], when.audience, (name) => AUDIENCE_WORDS[name]),
    ...choice(['the address matches', 'the address does not match'], when.url),
    ...flag(when.recipients_known, 'every recipient was approved before', 'a recipient is new'),
    ...flag(when.payee_known, 'the payee was approved before', 'the payee is new'),
  ];
  return parts.length > 0 ? ` when ${AND.format(parts)}` : '';
}

export function describeRule(rule: Rule): string {
  const upTo = rule.up_to ? `, up to ${CLASS_WORDS[rule.up_to]}` : '';
  const otherwise = rule.when && rule.otherwise ? `; otherwise it ${DECISION_WORDS[rule.otherwise]}` : '';
  const subject = capitalise(VERB_WORDS[rule.verb]);
  const conditions = describeConditions(rule.when);
  // A restricting rule holds when any one recipient meets it.
  const scope =
    rule.decision === 'allow' ? conditions : conditions.replace('every recipient is', 'a recipient is');
  return `${subject} ${DECISION_WORDS[rule.decision]}${scope}${upTo}${otherwise}`;
}

export function describeTerm(term: Term): string {
  if (term === 'external:open') return 'sending data out';
  if (term.startsWith('read:')) return `reading a site marked ${term.slice(5).replace('_', '-')}`;
  return VERB_WORDS[term as Verb];
}

export function describeComposition(rule: CompositionRule): string {
  const steps = rule.if.map(describeTerm);
  const last = steps.pop() ?? '';
  const after = steps.length > 0 ? `after ${AND.format(steps)}, ` : '';
  return capitalise(`${after}${last} ${DECISION_WORDS[rule.decision]}`);
}

const FILE_WORDS: Record<FileKind, string> = {
  downloads: 'Downloading a file',
  programs: 'Downloading a program',
  uploads: 'Uploading a file',
  keys: 'Uploading a key file',
};

export function describeFileRule(kind: FileKind, decision: Decision | undefined): string {
  return `${FILE_WORDS[kind]} ${decision ? DECISION_WORDS[decision] : 'follows the default'}`;
}
