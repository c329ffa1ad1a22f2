import { isAlias, isMap, isScalar, isSeq, Lexer, LineCounter, parseAllDocuments, type Document } from 'yaml';

export const LIMITS = { bytes: 1024 * 1024, depth: 16, aliases: 100, values: 200_000, documents: 2000 };

/** Why a file is not an envelope. The message names the line and the cause. */
export class EnvelopeError extends Error {
  constructor(
    readonly line: number | null,
    readonly problem: string,
  ) {
    super(line === null ? problem : `line ${line}: ${problem}`);
  }
}

/** A value and where it stands. Scalars stay text, so that `1.000` is not read as 1 before its meaning is known. */
export interface Node {
  line: number;
  /** Such as `rules[1].when`; empty at the top. */
  path: string;
  /** The key as it was typed, or empty in a list. */
  key: string;
  value: string | Node[] | Map<string, Node>;
}

export function fail(node: Pick<Node, 'line' | 'path'>, problem: string): never {
  throw new EnvelopeError(node.line, node.path ? `${node.path}: ${problem}` : problem);
}

/** A file's text in a message: short, and with control and direction-changing characters made visible. */
export function quote(text: string): string {
  return `"${visible(text)}"`;
}

function visible(text: string): string {
  const short = text.length > 80 ? `${text.slice(0, 80)}…` : text;
  return short.replace(/[\p{Cc}\p{Cf}]/gu, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);
}

/** `Auto up to`, `auto-up-to` and `autoUpTo` are one word. */
export function fold(word: string): string {
  return word
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_-]+/g, '');
}

const STAR_HINT = 'text that starts with * needs quotes, as in "*.example.com"';
const tooDeep = `it is nested more than ${LIMITS.depth} levels deep`;

/** The parser needs seconds and much memory for a megabyte of brackets, and the lexer does not. */
function refuseEarly(text: string): void {
  let [line, brackets, dashes, documents] = [1, 0, 0, 0];
  for (const token of new Lexer().lex(text)) {
    if (token === '---' && ++documents > LIMITS.documents)
      throw new EnvelopeError(line, `it has more than ${LIMITS.documents} documents`);
    if (token === '[' || token === '{') brackets++;
    else if (token === ']' || token === '}') brackets--;
    else if (token === '-' || token === '?') dashes++;
    else if (token.includes('\n')) [line, dashes] = [line + token.split('\n').length - 1, 0];
    if (brackets + dashes > LIMITS.depth) throw new EnvelopeError(line, tooDeep);
  }
}

/** Each document of a YAML or JSON text that is not empty. */
export function readDocuments(source: string): Node[] {
  if (source.length > LIMITS.bytes || new TextEncoder().encode(source).length > LIMITS.bytes) {
    throw new EnvelopeError(null, 'it is larger than the limit of 1 MB');
  }
  // Text pasted from a chat or a web page brings its code fence and its no-break spaces.
  const text = source
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n')
    .replace(/^```\w* *$/gm, '')
    .replaceAll('\u00a0', ' ');
  refuseEarly(text);
  const lineCounter = new LineCounter();
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line;
  const used = { aliases: 0, values: 0 };

  function convert(document: Document, raw: unknown, at: Omit<Node, 'value'>, depth: number): Node {
    if (depth > LIMITS.depth) throw new EnvelopeError(at.line, tooDeep);
    if (++used.values > LIMITS.values)
      throw new EnvelopeError(at.line, `it has more than ${LIMITS.values} values`);
    if (isAlias(raw)) {
      if (++used.aliases > LIMITS.aliases)
        throw new EnvelopeError(at.line, `it uses more than ${LIMITS.aliases} aliases`);
      return convert(document, raw.resolve(document) ?? fail(at, STAR_HINT), at, depth + 1);
    }
    const lineOf = (child: unknown): number => {
      const offset = (child as { range?: number[] } | null)?.range?.[0];
      return offset === undefined ? at.line : lineAt(offset);
    };
    if (isSeq(raw)) {
      const place = (item: unknown, index: number): typeof at => ({
        line: lineOf(item),
        path: `${at.path}[${index}]`,
        key: '',
      });
      return {
        ...at,
        value: raw.items.map((item, index) => convert(document, item, place(item, index), depth + 1)),
      };
    }
    if (!isMap(raw)) return { ...at, value: isScalar(raw) ? String(raw.value).trim() : '' };

    const entries = new Map<string, Node>();
    let previous: Node | undefined;
    for (const pair of raw.items) {
      const line = lineOf(pair.key);
      const key = isScalar(pair.key)
        ? String(pair.key.value).trim()
        : fail({ ...at, line }, 'a key must be plain text');
      // Between braces YAML cuts `lte: 20,00 €` at the comma, and takes `00 €` for a key.
      if (raw.flow && pair.value === null && /^\d/.test(key) && typeof previous?.value === 'string') {
        previous.value += `,${key}`;
        continue;
      }
      if (entries.has(fold(key))) fail({ ...at, line }, `${quote(key)} is given twice`);
      const path = at.path ? `${at.path}.${visible(key)}` : visible(key);
      previous = convert(document, pair.value, { line, path, key }, depth + 1);
      entries.set(fold(key), previous);
    }
    return { ...at, value: entries };
  }

  const options = { schema: 'failsafe', lineCounter, prettyErrors: false, uniqueKeys: false } as const;
  const nodes = parseAllDocuments(text, options).map((document) => {
    const [error] = document.errors;
    if (error?.code === 'RESOURCE_EXHAUSTION') throw new EnvelopeError(lineAt(error.pos[0]), tooDeep);
    if (error) {
      const problem =
        error.code === 'BAD_ALIAS' ? STAR_HINT : `this is not valid YAML or JSON: ${visible(error.message)}`;
      throw new EnvelopeError(lineAt(error.pos[0]), problem);
    }
    const line = lineAt(document.contents?.range[0] ?? 0);
    return convert(document, document.contents, { line, path: '', key: '' }, 0);
  });
  return nodes.filter((node) => node.value !== '');
}
