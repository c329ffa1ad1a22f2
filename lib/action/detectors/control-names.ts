import { nounOf } from '@/lib/action/grammar/phrase';
import { keyOf, type Field } from '@/lib/action/parse/fields';

/** Where a control stands: `ctl00$Main$`, or `comments-0-` for one of several forms of a kind. */
const PLACE = /^(?:[\w$]+\$|(?:(\w+)-)?\d+-)/;
/** What kind of control it is: `txtAmount`, `action-publish`. */
const KIND = /^([b-df-hj-np-tv-xz]{2,3}(?=[A-Z][a-z])|(action|do|btn|button|submit|cmd)([-_]|(?=[A-Z])))/;
/** A command and its object in one word: `deletetag`. */
const GLUED = /^(delete|remove|destroy|publish|send|approve|revoke)([a-z]{3,20})$/;

/** The fields, and once more those that a form framework has decorated, under their plain names. */
export function withPlainNames(fields: Field[]): Field[] {
  // A button that is a picture sends where it was clicked, as `.x` and `.y`.
  const controls = fields.filter(({ depth, key }) => depth === 0 || (depth === 1 && key === 'x'));
  const plain = controls.flatMap((field) => undecorated(field) ?? []);
  return plain.length > 0 ? [...fields, ...plain] : fields;
}

function undecorated(field: Field): Field | null {
  const [place = '', form = ''] = PLACE.exec(field.name) ?? [];
  const name = field.name.slice(place.length).replace(KIND, '');
  if (field.depth > 0) return name === field.name ? null : { ...field, parent: keyOf(name.slice(0, -2)) };
  const [, verb, object = ''] = GLUED.exec(name) ?? [];
  const key = object === 'all' || nounOf(object) ? `${verb}_${object}` : keyOf(name);
  // A form's own Cancel button cancels nothing.
  return key === field.key || key === 'cancel' ? null : { ...field, name, key, parent: keyOf(form) };
}
