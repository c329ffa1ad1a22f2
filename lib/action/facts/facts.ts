import type { Audience, Facts, Verb } from '@/lib/action/action';
import { isOff, type Field } from '@/lib/action/parse/fields';
import { maskText } from '@/lib/action/secrets/mask';
import { amountOf } from './amount';
import { destinationsOf } from './destinations';
import { mailHeadersOf, recipientsOf } from './recipients';
import { endOf, startOf } from './times';

/** The facts that come from an operation's arguments. */
export type Arguments = Omit<Facts, 'target' | 'bytesOut' | 'secrets'>;

const MAX_TEXT = 2000;
const MAX_TEXTS = 5;
const PAYEE =
  /^((payee|beneficiary|recipient|receiver|merchant|creditor)(_(id|name|email|account|iban))?|to(_(account|iban|address))?(_id)?|destination(_account)?|iban|account_number)$/;
const ROLE = /^((new|user|member)_)?(roles?|permissions?|access_level|scopes?)$/;
const ID_LIST = /(^|_)(ids|uids?)$|^(id|post|users|items|messages|files|paths|selected|entity_names)$/;

export const NO_ARGUMENTS: Arguments = {
  recipients: null,
  audience: 'self',
  amount: null,
  payee: null,
  role: null,
  items: null,
  subject: null,
  text: null,
};

export function argumentsOf(fields: Field[], verbs: Verb[], isExport = false): Arguments {
  const isAccess = verbs.includes('change_privilege') || verbs.includes('delegate');
  const pays = verbs.includes('transact');
  const reaches = verbs.includes('communicate') || isAccess;
  const recipients = reaches
    ? cleanRecipients((isExport ? destinationsOf : recipientsOf)(fields, isAccess))
    : null;
  const valuesOf = (pattern: RegExp): Field[] =>
    fields.filter(({ key, value }) => pattern.test(key) && value !== '');
  const subjects = [
    ...valuesOf(/^(subject|title|post_title|summary)$/).map(({ value }) => value),
    ...fields.flatMap(mailHeadersOf).flatMap(({ subject }) => subject ?? []),
  ];
  const texts = valuesOf(
    /^(text|body|message|content|comment|html|note|description|raw|prompt|command|sql|status_text)$/,
  );
  const starts = verbs.some((verb) => verb === 'publish' || verb === 'schedule' || verb === 'communicate')
    ? startOf(fields)
    : null;
  return {
    recipients,
    audience: audienceOf(verbs, recipients, fields),
    amount: pays ? amountOf(fields) : null,
    payee: pays ? joinValues(valuesOf(PAYEE)) : null,
    role: isAccess || verbs.includes('issue_credential') ? joinValues(valuesOf(ROLE)) : null,
    items: itemsOf(fields),
    ...(starts !== null && { starts }),
    ...(verbs.includes('schedule') && { recurrence: { ends: endOf(fields) } }),
    subject: excerptOfAll(subjects, ' | '),
    text: excerptOfAll(
      texts.map(({ value }) => value),
      '\n\n',
    ),
  };
}

/** The sender chooses the fields, so showing only one of several would let a decoy stand in for the real words. */
function excerptOfAll(texts: string[], separator: string): string | null {
  const distinct = [...new Set(texts)];
  const shown = distinct
    .slice(0, MAX_TEXTS)
    .map((text) => cut(excerpt(text) ?? '', Math.floor(MAX_TEXT / Math.min(distinct.length, MAX_TEXTS))));
  if (distinct.length > MAX_TEXTS)
    shown.unshift(`(${distinct.length} texts, of which ${MAX_TEXTS} are shown)`);
  return shown.join(separator) || null;
}

export function excerpt(text: string | undefined): string | null {
  return text ? cut(maskText(text.slice(0, MAX_TEXT * 4)), MAX_TEXT) : null;
}

export function cut(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1)}…` : text;
}

/** A name from a request, fit for a summary: short, on one line, and with no secret. */
export function label(text: string): string {
  return cut(maskText(text.slice(0, 1000)).replace(/\s+/g, ' ').trim(), 80);
}

/** An address is kept whole, since rules look at its domain. */
export function cleanRecipients(recipients: string[] | null): string[] | null {
  return (
    recipients?.map((each) => (/^[^\s@]{1,64}@[^\s@]{1,255}$/.test(each) ? maskText(each) : label(each))) ??
    null
  );
}

/** Every value, so that a second payee or role cannot hide behind the first. */
export function joinValues(fields: Field[]): string | null {
  const values = [...new Set(fields.map(({ value }) => value))].filter((value) => value !== '');
  const more = values.length > 5 ? ` and ${values.length - 5} more` : '';
  return values.length > 0 ? values.slice(0, 5).map(label).join(', ') + more : null;
}

export function audienceOf(verbs: Verb[], recipients: string[] | null, fields: Field[]): Audience {
  if (verbs.includes('publish')) return 'public';
  if (
    fields.some(
      ({ key, value }) => /^(type|scope|visibility)$/.test(key) && /^(anyone|anonymous|public)$/i.test(value),
    ) &&
    verbs.includes('change_privilege')
  )
    return 'public';
  if (recipients !== null)
    return recipients.every((each) => /@|^\+\d|:\/\//.test(each)) ? 'named_external' : 'bounded_group';
  const outward: Verb[] = ['communicate', 'change_privilege', 'delegate', 'transact'];
  return verbs.length === 0 || verbs.some((verb) => outward.includes(verb)) ? 'unknown' : 'self';
}

/** The length of the longest list of ids. */
export function itemsOf(fields: Field[]): number | null {
  const counts = new Map<string, number>();
  for (const { key, parent, value, depth, holder } of fields) {
    const isUnset = isOff(value) && !(value === '0' && holder?.type === 'list');
    if (!ID_LIST.test(key) || isUnset || depth > (key === 'id' ? 0 : 1)) continue;
    counts.set(`${parent}.${key}`, (counts.get(`${parent}.${key}`) ?? 0) + countItems(value));
  }
  return counts.size > 0 ? [...counts.values()].reduce((a, b) => Math.max(a, b)) : null;
}

export function countItems(value: string): number {
  return value.startsWith('[') ? 0 : /\s/.test(value.replaceAll(', ', ',')) ? 1 : value.split(',').length;
}
