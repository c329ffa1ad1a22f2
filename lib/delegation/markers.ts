import { fingerprint } from '@/lib/policy/fingerprint';
import { TERMS, type Term } from './terms';

/** Letters and digits only, since editors escape punctuation. */
export const MARKER = /(AMBX|ENDX)\d{4}/g;
/** The label of a long value's next piece. */
export const CONTINUED = 'Continued';

export function markersOf(id: string): { open: string; close: string } {
  const digits = 1000 + (parseInt(fingerprint({ id }), 16) % 9000);
  return { open: `AMBX${digits}`, close: `ENDX${digits}` };
}

const ENTITIES: Record<string, string> = {
  lt: '<',
  gt: '>',
  quot: '"',
  '#34': '"',
  apos: "'",
  '#39': "'",
  '#x27': "'",
  nbsp: '',
  '#x20': '',
};

/** A text without what editors change harmlessly: escapes, white space, and the shape of quotes and dashes. */
export function squeeze(text: string): string {
  return text
    .replace(/\\[nr]|\\(?=[^\\])|\\$/g, '')
    .replace(/[\\\s\u200b-\u200d\u2060\u00ad]/g, '')
    .normalize('NFC')
    .replace(
      /&(?:amp;)*(?:(lt|gt|quot|apos|nbsp|#34|#39|#x27|#x20);)?/g,
      (_, name?: string) => ENTITIES[name ?? ''] ?? '&',
    )
    .replace(/\[(https?:[^[\]]{1,2000})\]\(\1\)/g, '$1')
    .replace(/[‘’‚]/g, "'")
    .replace(/[“”„]/g, '"')
    .replace(/[–—]/g, '-')
    .replace(/-{2,}/g, '-')
    .replaceAll('…', '...');
}

const UNSEEN = /[^\P{Cc}\n\r\t]|[\u202a-\u202e\u2066-\u2069]/gu;

/** Makes a value only text: an imitated marker goes into lower case, and control characters are spelled out. */
export function defang(text: string): string {
  const plain = text
    .replace(MARKER, (marker) => marker.toLowerCase())
    .replace(UNSEEN, (character) => `U+${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
  return squeeze(plain).search(MARKER) < 0 ? plain : plain.replaceAll('X', 'x');
}

const BY_LABEL = new Map(TERMS.map((term) => [squeeze(term.label), term]));

function labelled(text: string): [label: string, value: string] {
  const colon = text.indexOf(':');
  return colon < 0 ? ['', text] : [text.slice(0, colon), text.slice(colon + 1)];
}

/** Each term's values in a prompt, squeezed. Only what stands between an opening and a closing marker counts. */
export function parsePrompt(text: string): Map<Term, string[]> {
  const found = new Map<Term, string[]>();
  const valuesFor = (term: Term): string[] => found.get(term) ?? found.set(term, []).get(term)!;
  const pieces = squeeze(text).split(MARKER);
  let last: string[] = [];
  for (let at = 1; at < pieces.length; at += 2) {
    if (pieces[at] !== 'AMBX' || pieces[at + 2] !== 'ENDX') continue;
    const body = pieces[at + 1]!;
    const [label, value] = labelled(body);
    const first = BY_LABEL.get(label);
    if (label === CONTINUED) {
      if (last.length > 0) last.push(last.pop() + value);
    } else if (first?.free) {
      last = valuesFor(first);
      last.push(value);
    } else {
      for (const [name, list] of body.split(';').map(labelled)) {
        const term = BY_LABEL.get(name);
        if (term && !term.free) for (const item of list.split(',')) valuesFor(term).push(item);
      }
    }
  }
  return found;
}
