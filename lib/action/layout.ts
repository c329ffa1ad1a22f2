import type { ParsedRequest } from './parse/request';
import { childrenNamed, type Node } from './parse/tree';

/** A call's name that leads its list, or a label such as Gmail's `^k`. */
const LEADING_NAME = /^[A-Za-z][\w.]{2,40}$/;
const LABEL = /^\^\w{1,40}$/;
const OPCODE = /^(action|op|opcode|operation|cmd|command)(_(id|code|type))?$/;

/**
 * What tells two operations apart where their fields have the same names, or none: the filled positions of
 * lists in lists, the names of listed calls, and numbers that stand for an action. Empty for most requests.
 */
export function layoutOf({ query, payload, fields }: ParsedRequest): string[] {
  const roots = [payload.tree, ...query.children, ...payload.tree.children.filter(isText)];
  const marks = [
    ...roots.filter(isPositional).flatMap((root) => positionsIn(root, root.key)),
    ...[...new Set(fields.flatMap(({ key, holder }) => (key === 'name' && holder) || []))].flatMap(callNames),
    ...fields.flatMap(({ key, value }) =>
      OPCODE.test(key) && /^\d{1,4}$/.test(value) ? `${key}=${value}` : [],
    ),
  ];
  return [...new Set(marks)].sort();
}

function isText({ type }: Node): boolean {
  return type === 'value';
}

function isPositional({ children }: Node): boolean {
  return children.some(({ key, type }) => key === '' && type === 'list');
}

function positionsIn({ children, value }: Node, place: string): string[] {
  if (children.length === 0) return value === '' ? [] : [LABEL.test(value) ? `${place}=${value}` : place];
  const [first] = children;
  // Ten threads are laid out like one.
  const isRepeated = children.every(
    (each) => each.type === first?.type && (each.value !== '') === isText(each),
  );
  const name = !isRepeated && LEADING_NAME.test(first?.value ?? '') ? [`${place}=${first?.value}`] : [];
  return [...name, ...children.flatMap((each, at) => positionsIn(each, `${place}.${isRepeated ? '*' : at}`))];
}

function callNames(holder: Node): string[] {
  const isCall = holder.key === '' && childrenNamed(holder, 'params', 'args').length > 0;
  return isCall ? childrenNamed(holder, 'name').map(({ value }) => `name=${value}`) : [];
}
