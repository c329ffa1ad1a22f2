import type { Node } from './tree';
import { wordsOf } from './words';

/** One value of a request, with its name in the forms that rules need. */
export interface Field {
  /** As sent: `user[role]` in a form, `user.role` in JSON, without array positions. */
  name: string;
  /** The last part of the name in snake case: `role`. */
  key: string;
  /** The part before it: `user`. */
  parent: string;
  /** How many parts come before the last. */
  depth: number;
  value: string;
  place: 'query' | 'body';
  /** Whether it comes from JSON inside another field's text. */
  nested: boolean;
  /** The object or list that it is a member of. */
  holder?: Node;
  /** Whether it is `[]` or `{}`, and not empty text. */
  isEmptyGroup?: boolean;
}

const MAX_NAME = 300;

export function keyOf(name: string): string {
  return /^[a-z]*$/.test(name) ? name : wordsOf(name).join('_');
}

export function fieldsOf(root: Node, place: Field['place']): Field[] {
  const fields: Field[] = [];
  const keysByName = new Map<string, string[]>();
  const keysOf = (name: string): string[] => {
    const keys =
      keysByName.get(name) ??
      name
        .slice(0, MAX_NAME)
        .split(/[[\].]/)
        .map(keyOf)
        .filter((key) => /\D/.test(key));
    keysByName.set(name, keys);
    return keys;
  };
  const visit = (node: Node, above: Field, holder?: Node): void => {
    const field = { ...above, value: node.value, holder };
    if (node !== root && node.key !== '') {
      if (above.name.length < MAX_NAME) field.name += (above.name && '.') + node.key.slice(0, MAX_NAME);
      for (const key of keysOf(node.key)) {
        field.parent = field.key;
        field.key = key;
        field.depth++;
      }
    }
    const isEmpty = node.children.length === 0 && node !== root;
    if (isEmpty && node.type !== 'value') fields.push({ ...field, isEmptyGroup: true });
    else if (node.type === 'value' && (node !== root || node.children.length === 0)) fields.push(field);
    const inner = node.type === 'value' && node !== root ? { ...field, nested: true } : field;
    for (const child of node.children) visit(child, inner, node);
  };
  visit(root, { name: '', key: '', parent: '', depth: -1, value: '', place, nested: false });
  return fields;
}

/** Whether a field outside any object has such a key, and a value that `holds`. */
export function hasTopField(fields: Field[], name: RegExp, holds: (value: string) => boolean): boolean {
  return fields.some(({ key, value, depth }) => depth === 0 && name.test(key) && holds(value));
}

/** Whether a value switches something off or leaves it unset. */
export function isOff(value: string): boolean {
  return /^(|0|-1|false|no|off|none|null|undefined|disabled?)$/i.test(value);
}

/** Whether a value switches something off in so many words. */
export function isFalse(value: string): boolean {
  return /^(0|false|f|no|n|off|disabled?)$/i.test(value);
}

export function isTrue(value: string): boolean {
  return /^(1|true|t|yes|y|on)$/i.test(value.trim());
}

export function isCsrfKey(key: string): boolean {
  return /csrf|xsrf|anti_?forgery|nonce$|^(authenticity|request_verification|form|sec|atl|xf|(wp_)?edit)_token$|^(sesskey|sectok|securitytoken|form_key|formhash|fb_dtsg)$/.test(
    key,
  );
}
