import { branch, checkLimits, leaf, type Node } from './tree';

/** Told of each plain value: its key, how deep it is, and where its text lies, quotes included. */
type Visitor = (node: Node, depth: number, start: number, end: number) => void;

const SCALAR = /[^\s,\]}]+/y;

/** The tree of a JSON text, or `null` if it is not JSON. Throws `Unreadable` past a limit. */
export function parseJson(text: string, visit?: Visitor): Node | null {
  try {
    JSON.parse(text);
  } catch {
    return null;
  }
  // The text is valid, so the scan only has to find its tokens.
  const root = branch('', [], 'list');
  const open = [root];
  let key: string | null = null;
  for (let at = 0, values = 0; at < text.length;) {
    const char = text.charAt(at);
    const start = at++;
    if (char <= ' ' || char === ',' || char === ':') continue;
    const parent = open.at(-1) ?? root;
    if (char === '}' || char === ']') {
      open.pop();
      continue;
    }
    let node: Node;
    if (char === '{' || char === '[') {
      node = branch(key ?? '', [], char === '{' ? 'object' : 'list');
      open.push(node);
    } else {
      at = endOfScalar(text, start);
      const raw = text.slice(start, at);
      const value = char === '"' ? (JSON.parse(raw) as string) : raw === 'null' ? '' : raw;
      if (parent.type === 'object' && key === null) {
        key = value;
        continue;
      }
      node = leaf(key ?? '', value);
      visit?.(node, open.length - 2, start, at);
    }
    checkLimits(open.length - 1, ++values);
    parent.children.push(node);
    key = null;
  }
  return root.children[0] ?? null;
}

function endOfScalar(text: string, start: number): number {
  if (text[start] !== '"') {
    SCALAR.lastIndex = start;
    SCALAR.test(text);
    return SCALAR.lastIndex;
  }
  let at = start + 1;
  while (text[at] !== '"') at += text[at] === '\\' ? 2 : 1;
  return at + 1;
}

export function looksLikeJson(text: string): boolean {
  return /^\s{0,64}(\{\s{0,64}["}]|\[\s{0,64}[[{"\]\d])/.test(text);
}

/** Gives children to every value that is JSON again, as in `payload={"op":"delete"}`. */
export function openNestedJson(root: Node): Node {
  let values = 0;
  const open = (node: Node, depth: number): void => {
    checkLimits(depth, ++values);
    if (node.type === 'value' && looksLikeJson(node.value)) {
      const inner = parseJson(node.value);
      // A failed parse costs as much as many values, so it counts as many.
      if (inner === null) values += 20;
      else node.children = inner.children;
    }
    for (const child of node.children) open(child, depth + 1);
  };
  open(root, 0);
  return root;
}
