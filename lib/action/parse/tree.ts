export const LIMITS = { bodyBytes: 8 * 1024 * 1024, depth: 64, values: 20_000, operations: 1000 };

/** A body that cannot be read in full. The message completes "The body …". */
export class Unreadable extends Error {}

/** The reason of an `Unreadable`. Any other error is a fault, and is thrown again. */
export function reasonOf(error: unknown): string {
  if (error instanceof Unreadable) return error.message;
  throw error;
}

/** Data of any format. Unlike parsed JSON it keeps repeated keys and long numbers, on which servers differ. */
export interface Node {
  /** Empty for a member of a list. */
  key: string;
  type: 'value' | 'object' | 'list';
  value: string;
  /** A `value` has children when its text is JSON again. */
  children: Node[];
}

export function leaf(key: string, value: string): Node {
  return { key, type: 'value', value, children: [] };
}

export function branch(key: string, children: Node[], type: 'object' | 'list' = 'object'): Node {
  return { key, type, value: '', children };
}

export function childrenNamed(node: Node, ...keys: string[]): Node[] {
  return node.children.filter(({ key }) => keys.includes(key));
}

/** The node itself or, if it is a list, its members. */
export function membersOf(node: Node): Node[] {
  return node.type === 'list' ? node.children : [node];
}

export function checkLimits(depth: number, values: number): void {
  if (depth > LIMITS.depth) throw new Unreadable(`is nested deeper than ${LIMITS.depth}`);
  if (values > LIMITS.values) throw new Unreadable(`has more than ${LIMITS.values} values`);
}
