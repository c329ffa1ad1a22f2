import type { Field } from '@/lib/action/parse/fields';
import { splitMessage } from '@/lib/action/parse/multipart';

const ROLE =
  /^((to|cc|bcc)(_?(recipients?|address(es)?|emails?|list|number|users?))?|recipients?(_(emails?|ids?|address(es)?|list))?|(send|mail|email)_to|target_(usernames|recipients)|attendees|invitees|guests|emails)$/;
/** Whom an invitation or a change of access is for. */
const GRANTEE =
  /^(((user|member|delegate)_)?email(_address)?|users?(_ids?|names?)?|member_ids?|new_owner(_id)?|invitee|collaborator)$/;
const ADDRESS_KEY = /^(email|address|email_address|mail|phone|phone_number|number|id|username)$/;
const KEYED = /(^|[.[])(addresses|recipients|to|b?cc)\]?[.[][^\s@]{1,64}@/i;
const GROUP_KEY = /^(channel|channel_id|chat_id|room|room_id|conversation_id)$/;

const SENDER = /(^|_)(from|sender|author|reply_?to|return_path|identity|login|account)(_|$)/;
const NOT_A_RECIPIENT = /^(text|body|message|content|html|subject|references|(message|content|msg)_?id)$/;

interface Named {
  field: Field;
  recipient: string;
}

export function isRecipientField({ key, name }: Field): boolean {
  if (ROLE.test(key)) return true;
  return (
    ADDRESS_KEY.test(key) &&
    /(^|[.[])_?(to|cc|bcc|\w{0,3}recipients?|attendees|invitees|guests)[.\]]/i.test(name)
  );
}

/** An address that is a key: `Addresses[bob@example.org][Type]`, or the same in JSON. */
export function recipientInName({ name, holder }: Field): string | undefined {
  if (!KEYED.test(name)) return undefined;
  const address = /\[([^[\]]+@[^[\]]+)\]/.exec(name)?.[1] ?? holder?.key;
  return address?.includes('@') ? address.toLowerCase() : undefined;
}

/** Splits `"Doe, Jo" <jo@example.org>; bob@example.org`. Whatever is no address counts too, as it is written. */
export function parseRecipients(text: string): string[] {
  return text
    .replace(/"[^"@]{0,200}"(?= ?<)/g, '')
    .split(/[,;\n]/)
    .flatMap((entry) => {
      const addresses = entry.split(/[\s<>()[\]"]+/).filter((word) => word.includes('@'));
      return addresses.length > 0 ? addresses : [entry.trim()];
    })
    .filter((entry) => entry !== '')
    .map((entry) => (entry.includes('@') ? entry.toLowerCase() : entry));
}

/** Everyone that a message or an invitation names, or `null` if it names nobody. */
export function recipientsOf(fields: Field[], isInvitation: boolean): string[] | null {
  const named = fields.filter(
    (field) => isRecipientField(field) || (isInvitation && (GRANTEE.test(field.key) || listsMembers(field))),
  );
  const addressed = (some: Field[]): Named[] =>
    some
      .filter(({ value }) => !/^(\[\s*["{\]]|\{\s*")/.test(value))
      .flatMap((field) => parseRecipients(field.value).map((recipient) => ({ field, recipient })));
  const listed: Named[] = [
    ...addressed(named),
    ...keyedRecipients(fields),
    ...fields.flatMap((field) =>
      mailHeadersOf(field)
        .flatMap((headers) => ['to', 'cc', 'bcc'].flatMap((name) => parseRecipients(headers[name] ?? '')))
        .map((recipient) => ({ field, recipient })),
    ),
    ...fields
      .filter(({ key, value }) => GROUP_KEY.test(key) && value !== '')
      .map((field) => ({ field, recipient: field.value })),
  ];
  if (listed.length === 0) return null;
  const known = new Set(listed.map(({ recipient }) => recipient));
  // A server may take a copy's address from a field of any name, such as a header in a list.
  const strays = addressed(fields.filter(isBareAddress)).filter(({ recipient }) => !known.has(recipient));
  return counted([...listed, ...strays]);
}

/** `members` may also be a count, or what members may do. */
function listsMembers({ key, value, holder }: Field): boolean {
  return key === 'members' && (holder?.type === 'list' || value.includes('@'));
}

/** Each has several fields, and is still one recipient. */
function keyedRecipients(fields: Field[]): Named[] {
  const byAddress = new Map(fields.map((field) => [recipientInName(field), field]));
  return [...byAddress].flatMap(([recipient, field]) => (recipient ? { field, recipient } : []));
}

export function isBareAddress({ key, parent, value }: Field): boolean {
  if (value.length > 2000 || NOT_A_RECIPIENT.test(key) || SENDER.test(parent) || SENDER.test(key))
    return false;
  return value
    .split(/[,;]/)
    .every((entry) => /^([^<>@]{0,200}<)? ?[^\s@<>/]{1,64}@[^\s@<>/]{1,255}>? ?$/.test(entry));
}

/** Somebody in both `to` and `cc` gets one message. The same field naming them again is another message of a list. */
function counted(listed: Named[]): string[] {
  const firstNamedIn = new Map<string, Field>();
  return listed.flatMap(({ field, recipient }) => {
    const first = firstNamedIn.get(recipient);
    if (!first) firstNamedIn.set(recipient, field);
    const isAnother =
      first !== field && field.depth > 0 && first?.key === field.key && first.parent === field.parent;
    return !first || isAnother ? [recipient] : [];
  });
}

/** The headers of a whole mail in one field, plain or in base64. */
export function mailHeadersOf({ key, value }: Field): Record<string, string>[] {
  if (!/^(raw|raw_message|mime|mime_content)$/.test(key)) return [];
  try {
    const text = value.includes(':') ? value : atob(value.replaceAll('-', '+').replaceAll('_', '/'));
    return [splitMessage(text).headers];
  } catch {
    return [];
  }
}
