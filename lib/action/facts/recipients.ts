import type { Field } from '@/lib/action/parse/fields';
import { splitMessage } from '@/lib/action/parse/multipart';

const ROLE =
  /^((to|cc|bcc)(_?(recipients?|address(es)?|emails?|list|number|users?))?|recipients?(_(emails?|ids?|address(es)?|list))?|(send|mail|email)_to|target_(usernames|recipients)|attendees|invitees|guests|emails)$/;
const ADDRESS_KEY = /^(email|address|email_address|mail|phone|phone_number|number|id|username)$/;
const GROUP_KEY = /^(channel|channel_id|chat_id|room|room_id|conversation_id)$/;

export function isRecipientField({ key, name }: Field): boolean {
  if (ROLE.test(key)) return true;
  return (
    ADDRESS_KEY.test(key) &&
    /(^|[.[])_?(to|cc|bcc|\w{0,3}recipients?|attendees|invitees|guests)[.\]]/i.test(name)
  );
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
    (field) =>
      isRecipientField(field) ||
      (isInvitation && /^(email(_address)?|users?(_ids?|name)?|invitee|collaborator)$/.test(field.key)),
  );
  const listed = [
    ...named
      .filter(({ value }) => !/^(\[\s*["{\]]|\{\s*")/.test(value))
      .flatMap(({ value }) => parseRecipients(value)),
    ...fields
      .flatMap(mailHeadersOf)
      .flatMap((headers) => ['to', 'cc', 'bcc'].flatMap((name) => parseRecipients(headers[name] ?? ''))),
    ...fields.filter(({ key, value }) => GROUP_KEY.test(key) && value !== '').map(({ value }) => value),
  ];
  return listed.length > 0 ? [...new Set(listed)] : null;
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
