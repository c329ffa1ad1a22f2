import { keyOf, type Field } from '@/lib/action/parse/fields';

/** Where a control stands, as in `ctl00$Main$` and `form-0-`, or an abbreviation of its kind, as in `txtAmount`. */
const DECORATION = /^([\w$]+\$|(\w+-)?\d+-)?([b-df-hj-np-tv-xz]{2,3}(?=[A-Z][a-z]))?/;

/** The fields, and once more those that a form framework has decorated, under their plain names. */
export function withPlainNames(fields: Field[]): Field[] {
  const plain = fields.flatMap((field) => {
    const name = field.depth === 0 ? field.name.replace(DECORATION, '') : field.name;
    return name === field.name ? [] : [{ ...field, name, key: keyOf(name) }];
  });
  return plain.length > 0 ? [...fields, ...plain] : fields;
}
