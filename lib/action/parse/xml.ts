import { branch, checkLimits, leaf, Unreadable, type Node } from './tree';

const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };
const SKIPPED = { '<!--': '-->', '<?': '?>' };

/** Elements and attributes by their local names. A service worker has no `DOMParser`. */
export function parseXml(text: string): Node {
  const root = branch('', []);
  const open = [root];
  let at = 0;
  let values = 0;
  const readUpTo = (end: string): string => {
    const found = text.indexOf(end, at);
    if (found < 0) throw new Unreadable('is malformed XML');
    const read = text.slice(at, found);
    at = found + end.length;
    return read;
  };
  for (let tag = text.indexOf('<'); tag >= 0; tag = text.indexOf('<', at)) {
    const parent = open.at(-1) ?? root;
    parent.value += decodeEntities(text.slice(at, tag));
    at = tag;
    const skipped = Object.entries(SKIPPED).find(([start]) => text.startsWith(start, tag));
    if (skipped) readUpTo(skipped[1]);
    else if (text.startsWith('<![CDATA[', tag)) parent.value += readUpTo(']]>').slice('<![CDATA['.length);
    // A document type can define entities, which could spell anything.
    else if (text.startsWith('<!', tag)) throw new Unreadable('is XML with a document type');
    else {
      const source = readUpTo('>');
      const name = localName(/[^\s</]+/.exec(source)?.[0] ?? '');
      if (source[1] !== '/') {
        const element = branch(name, attributesOf(source));
        parent.children.push(element);
        open.push(element);
        values += element.children.length;
      }
      if (source[1] === '/' || source.endsWith('/')) close(open, name);
    }
    checkLimits(open.length - 1, ++values);
  }
  if (open.length !== 1 || root.children.length === 0) throw new Unreadable('is malformed XML');
  return root;
}

function close(open: Node[], name: string): void {
  const element = open.pop();
  if (element?.key !== name || open.length === 0) throw new Unreadable('is malformed XML');
  element.value = element.value.trim();
  if (element.value !== '') element.type = 'value';
}

function attributesOf(source: string): Node[] {
  return [...source.matchAll(/\s([\w:.-]{1,100}) ?= ?(?:"([^"]*)"|'([^']*)')/g)]
    .filter(([, name = '']) => !name.startsWith('xmlns'))
    .map(([, name = '', double, single]) => leaf(localName(name), decodeEntities(double ?? single ?? '')));
}

function localName(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}

function decodeEntities(text: string): string {
  return text.replace(
    /&(?:#(x[\da-f]{1,8}|\d{1,8})|(amp|lt|gt|quot|apos));/gi,
    (all, code?: string, name?: string) =>
      code ? String.fromCharCode(Number(`0${code}`)) : (ENTITIES[name ?? ''] ?? all),
  );
}
