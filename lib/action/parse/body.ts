import { Decompress } from 'fflate';
import type { Body } from '@/lib/action/intent';
import { looksLikeJson, openNestedJson, parseJson } from './json';
import { splitMultipart, type Part } from './multipart';
import { branch, checkLimits, leaf, LIMITS, reasonOf, Unreadable, type Node } from './tree';
import { parseXml } from './xml';

export interface Payload {
  format: 'none' | 'json' | 'form' | 'multipart' | 'xml' | 'text' | 'binary';
  /** Whether the content type names that format, so that the server reads the same fields. */
  declared: boolean;
  tree: Node;
  /** The whole body, decompressed. Empty if it is binary. */
  text: string;
  parts: Part[];
  /** Why it cannot be read in full, completing "The body …". */
  unreadable: string | null;
}

const TOO_LARGE = `is larger than ${LIMITS.bodyBytes / 1024 / 1024} MB`;
const EMPTY: Payload = {
  format: 'none',
  declared: true,
  tree: branch('', []),
  text: '',
  parts: [],
  unreadable: null,
};
const decoder = new TextDecoder();

export function readBody(body: Body | null, headers: Record<string, string>): Payload {
  if (body === null) return EMPTY;
  try {
    if (body.missing === 'all') throw new Unreadable('is a stream that the browser does not show');
    if (body.bytes.length > LIMITS.bodyBytes) throw new Unreadable(TOO_LARGE);
    const text = decoder.decode(decompress(body.bytes, headers['content-encoding']));
    return readText(text, headers['content-type'] ?? '');
  } catch (error) {
    return { ...EMPTY, format: 'binary', unreadable: reasonOf(error) };
  }
}

/** Throws `Unreadable`. */
export function readText(text: string, contentType: string): Payload {
  if (text === '') return EMPTY;
  const type = contentType.split(';', 1)[0]?.trim().toLowerCase() ?? '';
  const read = (format: Payload['format'], declared: boolean, tree: Node, parts: Part[] = []): Payload => ({
    format,
    declared,
    tree: openNestedJson(tree),
    text,
    parts,
    unreadable: null,
  });
  if (/charset="?(utf-?(7|16|32)|ibm|cp0)/i.test(contentType)) {
    throw new Unreadable('is in a character set that Ambit does not read');
  }
  if (type.startsWith('multipart/')) {
    const parts = splitMultipart(text, contentType);
    const isForm = type === 'multipart/form-data';
    return read(
      'multipart',
      isForm,
      branch(
        '',
        parts.flatMap((part) => nodesOfPart(part, isForm)),
      ),
      parts,
    );
  }
  // To spare a preflight, Google's clients send a batch as plain text and put its type in the query.
  const boundary = /^(text\/plain)?$/.test(type) && /^\s*--(\S+)\r?\n/.exec(text)?.[1];
  if (boundary && /content-type:\s*application\/http/i.test(text))
    return readText(text, `multipart/mixed; boundary="${boundary}"`);
  const saysForm = type === 'application/x-www-form-urlencoded';
  const saysJson = /[/+-](nd)?json\b/.test(type);
  if (saysJson || looksLikeJson(text.trimStart())) {
    const tree = parseJson(text) ?? parseJsonLines(text);
    // One text can be both JSON and a form, and the server may read either.
    if (tree && saysForm && text.includes('&'))
      tree.children = tree.children.concat(parseForm(text).children);
    if (tree) return read('json', saysJson, tree);
    if (saysJson || (!saysForm && /^[\s[]*\{/.test(text))) throw new Unreadable('is malformed JSON');
  }
  const saysXml = /^(text|application)\/([\w.-]+\+)?xml$/.test(type);
  if (saysXml || text.startsWith('<?xml') || text.startsWith('<methodCall')) {
    return read('xml', saysXml, parseXml(text));
  }
  if (saysForm || /^[\w.%[\]-]{1,100}=/.test(text)) return read('form', saysForm, parseForm(text));
  // eslint-disable-next-line no-control-regex -- control characters are what tells bytes from text
  if (/[\0-\x08\ufffd]/.test(text)) return { ...EMPTY, format: 'binary' };
  return read('text', true, branch('', [leaf('', text)]));
}

export function parseForm(text: string): Node {
  checkLimits(0, text.split('&', LIMITS.values + 1).length);
  const children = [...new URLSearchParams(text)].map(([name, value]) => {
    checkLimits(name.split('[', LIMITS.depth + 2).length - 1, 0);
    return leaf(name, value);
  });
  return branch('', children);
}

function parseJsonLines(text: string): Node | null {
  const lines = text.split('\n', LIMITS.values + 1).filter((line) => line.trim() !== '');
  const members: Node[] = [];
  let values = 0;
  for (const line of lines) {
    const member = parseJson(line, () => checkLimits(0, ++values));
    if (member === null) return null;
    checkLimits(0, ++values);
    members.push(member);
  }
  return branch('', members, 'list');
}

function nodesOfPart({ name, filename, headers, content }: Part, isForm: boolean): Node[] {
  if (isForm && name === null) throw new Unreadable('has a part with no name');
  if (isForm && /base64|quoted/i.test(headers['content-transfer-encoding'] ?? '') && filename === null) {
    throw new Unreadable('has an encoded part');
  }
  // `FormData` calls every Blob a file, and pages send their JSON that way.
  const isData = filename === null || (filename === 'blob' && looksLikeJson(content));
  if (name !== null) return [leaf(name, isData ? content : filename)];
  return looksLikeJson(content) ? (parseJson(content)?.children ?? []) : [];
}

function decompress(bytes: Uint8Array, encoding = 'identity'): Uint8Array {
  const declared = encoding.trim().toLowerCase() !== 'identity';
  if (!declared && !(bytes[0] === 0x1f && bytes[1] === 0x8b)) return bytes;
  if (declared && !/^((x-)?gzip|deflate)$/i.test(encoding.trim())) {
    throw new Unreadable('is compressed in a way that Ambit does not read');
  }
  const chunks: Uint8Array[] = [];
  let size = 0;
  const stream = new Decompress((chunk) => {
    size += chunk.length;
    if (size > LIMITS.bodyBytes) throw new Unreadable(TOO_LARGE);
    chunks.push(chunk);
  });
  // Small steps, since each can grow a thousandfold before the size is checked.
  const step = 4096;
  try {
    for (let at = 0; at < bytes.length; at += step) {
      stream.push(bytes.subarray(at, at + step), at + step >= bytes.length);
    }
  } catch (error) {
    throw error instanceof Unreadable ? error : new Unreadable('is malformed compressed data');
  }
  const whole = new Uint8Array(size);
  chunks.reduce((at, chunk) => (whole.set(chunk, at), at + chunk.length), 0);
  return whole;
}
