import type { ParsedRequest } from './parse/request';
import { childrenNamed, type Node } from './parse/tree';

/** A call's name leads its list. Among other texts, one with digits is more likely an id. */
const LEADING_NAME = /^[A-Za-z][\w.]{2,40}$/;
const WORD = /^[A-Za-z][A-Za-z_.]{2,40}$/;
/** Such as Gmail's `^k`, for the trash. */
const LABEL = /^\^\w{1,40}$/;
const OPCODE = /^(action|op|opcode|operation|cmd|command)(_(id|code|type))?$/;

/**
 * What tells two operations apart where their fields have the same names, or none: the filled positions of
 * lists, the names of listed calls, and numbers that stand for an action. Empty for most requests.
 */
export function layoutOf({ query, payload, fields }: ParsedRequest): string[] {
  const roots = [payload.tree, ...query.children, ...payload.tree.children.filter(isText)];
  const named = new Set(fields.flatMap(({ key, holder }) => (key === 'name' && holder) || []));
  const marks = [
    ...roots.filter(isPositional).map((root) => root.key + outlineOf(root)),
    ...[...named].flatMap(callNames),
    ...fields.flatMap(({ key, value }) =>
      OPCODE.test(key) && /^\d{1,4}$/.test(value) ? `${key}=${value}` : [],
    ),
  ];
  return [...new Set(marks)].sort();
}

function isText({ type }: Node): boolean {
  return type === 'value';
}

/** A list of lists, or one with gaps. */
function isPositional({ children }: Node): boolean {
  return children.some(
    (each) => each.key === '' && (each.type === 'list' || (isText(each) && each.value === '')),
  );
}

function outlineOf({ children, value }: Node): string {
  if (children.length === 0) return value === '' || LABEL.test(value) ? value : '*';
  const outlines = children.map(outlineOf);
  // Ten threads are laid out like one.
  const isRepeated = outlines.every((each) => each === outlines[0]);
  const first = children[0]?.value ?? '';
  const name = (isRepeated ? WORD : LEADING_NAME).test(first) ? `${first}:` : '';
  return `[${name}${isRepeated ? outlines[0] : outlines.join()}]`;
}

function callNames(holder: Node): string[] {
  const isCall = holder.key === '' && childrenNamed(holder, 'params', 'args').length > 0;
  return isCall ? childrenNamed(holder, 'name').map(({ value }) => `name=${value}`) : [];
}
