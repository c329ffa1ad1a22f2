import type { Field } from '@/lib/action/parse/fields';
import { isRecipientField, parseRecipients } from './recipients';

const ADDRESS_KEY = /(^|_)e?mails?(_address(es)?)?$|^deliver_to$/;
/** These say whose records to export, or where they are now. */
const SOURCE = /(^|_)(source|src|from|input|sender|author|customer|contact)(_|$)/;
const PLACE =
  /(^|_)(destination|dest|output|storage|upload|delivery|callback|notify|webhook|s_3|gcs|s?ftp)(_|$)/;
const STORAGE = /^(s3|gs|r2|az|abfss?|wasbs?|s?ftps?|rtmps?|smb):\/\//i;
/** A chart's bucket is a span of time. */
const INTERVAL = /^(\d+[smhdw]|minute|hour|day|week|month)$/;
const IN_BROWSER = /^(download|browser|local|file|inline|response|default|none|null)$/i;

/** Who or what a field tells the server to deliver a copy to. */
export function destinationsIn(field: Field): string[] {
  const { key, parent, value } = field;
  if (value === '' || [key, parent].some((each) => SOURCE.test(each))) return [];
  const isPlace = [key, parent].some((each) => PLACE.test(each));
  if (isStorage(value) || (isPlace && /^https?:\/\//i.test(value))) return [serverOf(value)];
  if ((isRecipientField(field) || ADDRESS_KEY.test(key)) && value.includes('@'))
    return parseRecipients(value);
  const isNamed =
    (/^((destination|s_3|gcs|target)_)?bucket(_name)?$/.test(key) && !INTERVAL.test(value)) ||
    (isPlace && /^host(name)?$/.test(key)) ||
    (key === 'destination' && /^[\w-]+$/.test(value) && !IN_BROWSER.test(value));
  return isNamed ? [value.replaceAll('@', ' ')] : [];
}

export function isStorage(value: string): boolean {
  return STORAGE.test(value);
}

/** The rest of a URL may hold a secret, or pass for an address that a rule allows. */
function serverOf(address: string): string {
  const url = URL.parse(address);
  return url ? `${url.protocol}//${url.host}` : address.replaceAll('@', ' ');
}
