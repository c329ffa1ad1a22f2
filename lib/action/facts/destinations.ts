import type { Field } from '@/lib/action/parse/fields';
import { isBareAddress, isRecipientField, parseRecipients, recipientsOf } from './recipients';

const ADDRESS_KEY = /(^|_)e?mails?(_address(es)?)?$/;
/** Under any other name, an address belongs to a filter or to the exported rows. */
const OPTIONS = /^(|export|report|options?|settings|config|attributes|input|params|data)$/;
const SOURCE = /(^|_)(source|src|from|sender)(_|$)/;
const PLACE =
  /(^|_)(destination|dest|output|storage|upload|deliver|delivery|callback|notify|webhook|s_3|gcs|s?ftp)(_|$)/;
const URL_START = /^[a-z][a-z\d]{1,7}:\/\//i;
const STORAGE = /^(s3|gs|r2|az|abfss?|wasbs?|s?ftps?|rtmps?|smb):\/\//i;
const STORE_NAME = /^(dropbox|box|(g|google_?|one)?drive|google_?sheets|s3|s?ftp|slack)$|bucket/i;
/** A chart's bucket is a span of time. */
const INTERVAL = /^(\d+[smhdw]?|(minute|hour|day|dai|week|month|quarter|year)(ly)?)$/;

/** Whether a field tells the server to deliver a copy to somebody, or to another server. */
export function namesDestination(field: Field): boolean {
  const { key, parent, value } = field;
  if (value === '' || isSource(field)) return false;
  const isPlace = isRecipientField(field) || [key, parent].some((each) => PLACE.test(each));
  if (URL_START.test(value)) return isPlace || isStorage(value);
  const isAddress = value.includes('@') && (isPlace || (ADDRESS_KEY.test(key) && OPTIONS.test(parent)));
  return isAddress || namesStore(field);
}

/** Where an export goes. Once one field delivers it, any other address may too, and must not hide behind that one. */
export function destinationsOf(fields: Field[], isInvitation: boolean): string[] | null {
  const isServer = (field: Field): boolean => URL_START.test(field.value) || namesStore(field);
  const others = fields.filter((field) => !isServer(field));
  const addresses = others.filter((field) => isBareAddress(field) || namesDestination(field));
  // A batch may hold mails and invitations too, whose recipients count as they would alone.
  const people = recipientsOf(others, isInvitation) ?? [];
  const places = new Set([
    ...addresses.flatMap(({ value }) => parseRecipients(value)),
    ...fields.filter((field) => isServer(field) && !isSource(field)).map(({ value }) => serverOf(value)),
  ]);
  for (const person of people) places.delete(person);
  return people.length + places.size > 0 ? [...people, ...places] : null;
}

export function isStorage(value: string): boolean {
  return STORAGE.test(value);
}

function isSource({ key, parent }: Field): boolean {
  return SOURCE.test(key) || SOURCE.test(parent);
}

function namesStore({ key, parent, value }: Field): boolean {
  if (value === '') return false;
  if (/^((destination|s_3|gcs|target)_)?bucket(_name)?$/.test(key)) return !INTERVAL.test(value);
  if (key === 'destination' || (parent === 'destination' && /^(type|kind|provider|service)$/.test(key)))
    return !value.includes('@') && STORE_NAME.test(value);
  return /^host(name)?$/.test(key) && PLACE.test(parent);
}

/** The rest of a URL may hold a secret, or pass for an address that a rule allows. */
function serverOf(address: string): string {
  const [scheme = ''] = URL_START.exec(address) ?? [];
  // A password that is not escaped leaves the URL unreadable.
  const rest = address.slice(Math.max(scheme.length, address.lastIndexOf('@') + 1));
  return scheme + ((scheme && URL.parse(address)?.hostname) || rest.split(/[/?#:]/, 1)[0]);
}
