import { isCondition } from '@/lib/action/detectors/states';
import type { Finding } from '@/lib/action/finding';
import { keyOf, type Field } from '@/lib/action/parse/fields';
import { childrenNamed, leaf, type Node } from '@/lib/action/parse/tree';

const NAMING =
  /^((field|property|prop|attribute|attr|setting|option|column|param|meta)(_(name|key|id))?|name|key|path|id)$/;
const VALUING = /^((\w+_)?values?|val)$/;
const NAME = /^[\w$/.[\]~:-]{1,200}$/;
/** In a form, `data[0][name]` goes with `data[0][value]`. */
const LAST_PART = /\[(\w{1,40})\]$/;

/**
 * Values under the names that their neighbours give them: `{"name": "status", "value": "published"}`, a JSON
 * Patch, or `<field name="status">published</field>`. Each name takes each value, so a second one hides nothing.
 */
export function* paired(fields: Field[], named: Finding): Generator<Node> {
  const naming = fields.filter((field) => NAMING.test(field.key) && !isCondition(field, named));
  const holders = new Set(naming.flatMap(({ holder }) => holder ?? []));
  for (const holder of holders) {
    if (onlyTests(holder)) continue;
    const groups = new Map<string, { names: string[]; values: Node[] }>();
    for (const child of holder.children) {
      const [last = child.key, part = child.key] = LAST_PART.exec(child.key.slice(-50)) ?? [];
      const place = child.key.slice(0, -last.length);
      if (isCondition({ name: child.key }, named)) continue;
      const group = groups.get(place) ?? { names: [], values: [] };
      groups.set(place, group);
      if (VALUING.test(keyOf(part)) || part === '_content') group.values.push(child);
      else if (NAMING.test(keyOf(part)) && NAME.test(child.value)) group.names.push(child.value);
    }
    if (holder.value !== '' && !holder.value.trimStart().startsWith('{'))
      groups.get('')?.values.push({ ...holder, children: [] });
    for (const { names, values } of groups.values())
      for (const name of names)
        for (const value of values) yield { ...value, key: name.replaceAll('/', '.') };
  }
}

/** A JSON Patch may check a value before it changes another. */
function onlyTests(patch: Node): boolean {
  const [op, path, value, other] = patch.children.map(({ key }) => key).sort();
  return (
    `${op} ${path} ${value}` === 'op path value' && !other && childrenNamed(patch, 'op')[0]?.value === 'test'
  );
}

/** In `setProperty(7, "status", "published")`, each argument may name the next. */
export function* inOrder(fields: Field[]): Generator<Node> {
  const lists = new Set(fields.flatMap(({ key, holder }) => (key === '' && holder) || []));
  for (const { children } of lists)
    for (const [at, value] of children.entries()) {
      const name = children[at - 1]?.value ?? '';
      if (NAME.test(name) && !/^\d+$/.test(name)) yield { ...value, key: name };
    }
}

/** `toggle?field=published` gives a name and no value, and may be switching it on. */
export function* toggled(fields: Field[]): Generator<Node> {
  for (const { key, value } of fields)
    if ((NAMING.test(key) || /^(what|flag)$/.test(key)) && NAME.test(value)) yield leaf(value, 'true');
}
