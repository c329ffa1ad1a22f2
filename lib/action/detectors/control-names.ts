import { phrasesOf } from '@/lib/action/grammar/phrase';
import { keyOf, type Field } from '@/lib/action/parse/fields';

/** Where a control stands: `ctl00$Main$`, or `comments-0-` for one of several forms of a kind. */
const PLACE = /^(?:[\w$]+\$|(?:(\w+)-)?\d+-)/;
/** What kind of control it is: `txtAmount`, `action-publish`. */
const KIND = /^([b-df-hj-np-tv-xz]{2,3}(?=[A-Z][a-z])|(action|do|btn|button|submit|cmd)([-_]|(?=[A-Z])))/;
/** A command and its object in one word: `deletetag`. */
const GLUED = /^(delete|remove|destroy|publish|send|approve|revoke)[a-z]{3,20}$/;

/** The fields, and once more those that a form framework has decorated, under their plain names. */
export function withPlainNames(fields: Field[]): Field[] {
  const plain = fields.flatMap((field) => (field.depth === 0 ? (undecorated(field) ?? []) : []));
  return plain.length > 0 ? [...fields, ...plain] : fields;
}

function undecorated(field: Field): Field | null {
  const [place = '', form = ''] = PLACE.exec(field.name) ?? [];
  const name = field.name.slice(place.length).replace(KIND, '');
  const [phrase] = GLUED.test(name) ? phrasesOf(name) : [];
  const key = phrase?.verb && phrase.nouns.length > 0 ? phrase.words.join('_') : keyOf(name);
  return key === field.key ? null : { ...field, name, key, parent: keyOf(form) };
}
