import { fold } from '@/lib/policy/formats/document';

/** A known key of a reply, folded, and the text that stands under it. */
export interface Entry {
  key: string;
  value: string;
}

/** Whether a labelled line starts an entry, given those before it. If not, it is part of the last one's text. */
type Starts = (entry: Entry, before: Entry[]) => boolean;

const MAX_DEPTH = 4;

function jsonIn(text: string): unknown[] {
  const fenced = [...text.matchAll(/```\w*\s*(\{[^`]*\})\s*```/g)].map((match) => match[1]!);
  return [text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1), ...fenced].flatMap((candidate) => {
    try {
      return [JSON.parse(candidate) as unknown];
    } catch {
      return [];
    }
  });
}

function fromJson(value: unknown, known: readonly string[], depth = 0): Entry[] {
  if (typeof value !== 'object' || value === null || Array.isArray(value) || depth > MAX_DEPTH) return [];
  const show = (item: unknown): string => (typeof item === 'string' ? item : JSON.stringify(item));
  return Object.entries(value).flatMap(([name, inner]: [string, unknown]) => {
    const key = fold(name);
    if (!known.includes(key)) return fromJson(inner, known, depth + 1);
    // An empty list is an answer: there are none.
    const text = Array.isArray(inner) ? inner.map(show).join('\n') || 'none' : show(inner ?? '');
    return [{ key, value: text }];
  });
}

/** `## 2. **Open gaps**` is `opengaps`. */
const keyOf = (text: string): string =>
  fold(text.replace(/^[^\p{L}]+/u, '').replace(/\(.*\)|[*`"'\\#]/g, '')).replace(/^(proposed|new)(?=.)/, '');

const cellsOf = (line = ''): string[] =>
  /^\s*\|/.test(line)
    ? line
        .trim()
        .replace(/^\||\|$/g, '')
        .split('|')
        .map((cell) => cell.trim())
    : [];

function labelOf(line: string, known: readonly string[]): Entry | null {
  const [cell, ...cells] = cellsOf(line);
  const [, name = line, rest = ''] = /^(.{1,120}?)(?:[:：=]| [-–—] )(.*)$/.exec(line) ?? [];
  const label = cell ?? name;
  const key =
    label.length > 120 ? undefined : [fold(label), keyOf(label)].find((each) => known.includes(each));
  if (key === undefined) return null;
  // A bare word is a heading, unless it is an item of a list.
  if (label === line && /^\s*[-*•]\s+[^*]/.test(line)) return null;
  return { key, value: cell === undefined ? rest.replace(/^[*_]+(?=\s|$)/, '') : (cells.at(-1) ?? '') };
}

/** Parts a line at each known key that follows a semicolon or is in capitals, as in a reply with no line breaks. */
function partLine(line: string, known: readonly string[]): string[] {
  const start = /(?:; (?=([\w ]{2,40}):)|(?<=[\w.,!]) (?=\**([A-Z_]{2,40}|Status)\**:))/g;
  const parted = line.replace(start, (gap, after?: string, capitals?: string) =>
    known.includes(fold(after ?? capitals ?? '')) ? '\n' : gap,
  );
  return labelOf(line, known)?.value.trim() === '' ? [line] : parted.split('\n');
}

function fromLines(text: string, known: readonly string[], starts: Starts): Entry[] {
  const lines = text
    .split('\n')
    .flatMap((line) => (labelOf(line, known) && !/:.*:/.test(line) ? [line] : partLine(line, known)));
  const entries: Entry[] = [];
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at]!;
    const heads = cellsOf(line).map(keyOf);
    const last = entries.at(-1);
    if (heads.length > 1 && heads.every((key) => known.includes(key))) {
      const row = cellsOf(lines[(at += 2)]);
      entries.push(...heads.map((key, column) => ({ key, value: row[column] ?? '' })));
      continue;
    }
    const entry = labelOf(line, known);
    if (entry && starts(entry, entries)) entries.push(entry);
    else if (last) last.value += /^\s*(```\w*|-{3,})\s*$/.test(line) ? '\n' : `\n${line}`;
  }
  // A label with nothing under it introduces the entry that follows.
  const tidy = (value: string): string =>
    value
      .trimEnd()
      .replace(/\n[\w ]{1,40}:$/, '')
      .trim()
      .replace(/^[|>]-?\n\s*/, '');
  return entries.map(({ key, value }) => ({ key, value: tidy(value) }));
}

/** The known keys of a reply in JSON, YAML, Markdown or plain lines, in order. */
export function entriesOf(text: string, known: readonly string[], starts: Starts = () => true): Entry[] {
  const json = jsonIn(text).flatMap((value) => fromJson(value, known));
  // The lines of a JSON reply are not read again, or an empty value would be its quotes.
  const lines = json.length > 0 ? text.replace(/^[ \t]*["{].*$/gm, '') : text;
  return [...fromLines(lines, known, starts), ...json];
}
