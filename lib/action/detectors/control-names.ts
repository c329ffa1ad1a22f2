import { nounOf } from '@/lib/action/grammar/phrase';
import { keyOf, type Field } from '@/lib/action/parse/fields';

/** Where a control stands: `ctl00$Main$`, `form:row:`, or `comments-0-` for one of several forms of a kind. */
const PLACE = /^(?:[\w$:]+[$:]|(?:(\w+)-)?\d+-)/;
/** What kind of control it is: `txtAmount`, `action-publish`. */
const KIND =
  /^([b-df-hj-np-tv-xz]{2,3}(?=[A-Z][a-z])|(action|do|btn|button|submit|cmd|_eventId)([-_]|(?=[A-Z])))/;
/** A command and its object in one word: `deletetag`. */
const GLUED = /^(delete|remove|destroy|publish|send|approve|revoke)([a-z]{3,20})$/;
/** How databases name their columns: `isdeleted`, `bPublic`, `note_published`, `Status__c`, `deleted_yn`. */
const COLUMN =
  /^(\w{0,20}?)_?(status|role|admin|public|published|deleted|trashed|visibility|private)(?:_?(?:c|yn|flag|ind))?$/;

/** The fields, and once more those that a form framework has decorated, under their plain names. */
export function withPlainNames(fields: Field[], noun?: string): Field[] {
  // A button that is a picture sends where it was clicked, as `.x` and `.y`.
  const controls = fields.filter(({ depth, key }) => depth === 0 || (depth === 1 && key === 'x'));
  const plain = [
    ...controls.flatMap((field) => undecorated(field) ?? []),
    ...fields.flatMap((field) => asColumn(field, noun) ?? []),
  ];
  return plain.length > 0 ? [...fields, ...plain] : fields;
}

function asColumn(field: Field, noun?: string): Field | null {
  const [, prefix = '', key = field.key] = COLUMN.exec(field.key) ?? [];
  const isOwn = prefix === noun || /^(|is|b|field|post)$/.test(prefix) || field.key === 'userrole';
  return isOwn && key !== field.key ? { ...field, key } : null;
}

function undecorated(field: Field): Field | null {
  const [place = '', form = ''] = PLACE.exec(field.name) ?? [];
  const name = field.name.slice(place.length).replace(KIND, '');
  if (field.depth > 0) return name === field.name ? null : { ...field, parent: keyOf(name.slice(0, -2)) };
  const [, verb, object = ''] = GLUED.exec(name) ?? [];
  const key = object === 'all' || nounOf(object) ? `${verb}_${object}` : keyOf(name);
  // A form's own Cancel button cancels nothing.
  return key === field.key || /^cancel(_(button|btn))?$/.test(key)
    ? null
    : { ...field, name, key, parent: keyOf(form) };
}
