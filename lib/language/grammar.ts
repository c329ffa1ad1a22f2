/**
 * Translates a sentence that Ambit has already put into English, such as a receipt's summary, by reading it back into
 * the patterns that it was made from. The result depends on the English alone.
 *
 * Patterns come in kinds. A slot takes a pattern of the kind that it names, or text that stays as it is: any `{name}`,
 * one `{word}` or a `{number}`. With `Delete {target}` and the target `{noun} {name}`, "Delete file a.txt" is read as
 * two of Ambit's words and one of somebody else's.
 *
 * A name is anybody's text, so a sentence can have several readings. In "Give the users the role x access to y", either
 * "the users the role x" or "x access to y" is the name. A reading is used only if every word that any reading takes
 * for Ambit's is Ambit's in it too. So a name can keep a sentence in English, but cannot push one of Ambit's words out
 * of the translation, or into a name.
 */

/** By kind, from an English pattern to its translation. A second slot of one kind is numbered: `{name2}`. */
export type Patterns = Record<string, Record<string, string>>;

export interface Translation {
  text: string;
  /** What was left as it is. */
  kept: string[];
}

interface Pattern {
  /** Words at the even places, and the slots between them at the odd ones. */
  source: string[];
  target: string[];
}

/** Of the readings of one stretch, the one with the most of Ambit's words. */
interface Reading {
  /** One for each slot so far. A finished reading has its translation alone. */
  values: string[];
  kept: string[];
  /** A bit for each character that is Ambit's: in this reading, and in any. */
  own: bigint;
  ownInAny: bigint;
  /** Of two readings with the same words, the one with fewer patterns is the more exact. */
  patterns: number;
  tied: boolean;
}

/** By where the stretch ends. */
type Readings = Map<number, Reading>;

const MAX_LENGTH = 2000;
const MAX_STEPS = 50_000;

const VERBATIM: Record<string, RegExp> = { name: /[^]+/y, word: /\S+/y, number: /\d[\d.,]*/y };
export const VERBATIM_SLOTS = Object.keys(VERBATIM);

/** What could pass for the end of the brackets that a name is put in. */
const CORNERS = /[「」『』｢｣﹁-﹄⌈-⌋⌜-⌟⸢-⸥┌-┛]/;
const PLAIN = /^[ -~…•]*$/;
const NOTHING: Reading = { values: [], kept: [], own: 0n, ownInAny: 0n, patterns: 0, tied: false };

export const partsOf = (pattern: string): string[] => pattern.split(/\{(\w+)\}/);
export const kindOf = (slot: string): string => slot.replace(/\d$/, '');

function keepBetter(readings: Readings, end: number, next: Reading): void {
  const known = readings.get(end);
  if (!known) return void readings.set(end, next);
  // More words make a larger number. Readings that differ otherwise are both refused in the end.
  const lead = next.own === known.own ? known.patterns - next.patterns : Number(next.own - known.own);
  const best = lead > 0 ? next : known;
  const tied =
    lead === 0 ? known.tied || next.tied || String(known.values) !== String(next.values) : best.tied;
  readings.set(end, { ...best, tied, ownInAny: known.ownInAny | next.ownInAny });
}

/** Chinese sets a space between its own characters and Latin ones. */
function join(before: string, after: string): string {
  const seam = before.slice(-1) + after.slice(0, 1);
  return /^(\p{sc=Han}[!-~•]|[!-~•…]\p{sc=Han})$/u.test(seam) ? `${before} ${after}` : before + after;
}

function fill({ source, target }: Pattern, values: string[]): string {
  return target.reduce((text, part, at) => {
    if (at % 2 === 0) return join(text, part);
    const value = values[(source.findIndex((slot, place) => place % 2 === 1 && slot === part) - 1) / 2]!;
    // A name in the translation's own script would otherwise read as part of the sentence.
    const blendsIn = kindOf(part) in VERBATIM && !PLAIN.test(value) && !text.endsWith('「');
    return join(text, blendsIn ? `「${value}」` : value);
  }, '');
}

class Reader {
  steps = 0;
  private readonly known = new Map<string, Readings>();

  constructor(
    private readonly kinds: Map<string, Pattern[]>,
    private readonly text: string,
  ) {}

  read(kind: string, start: number): Readings {
    const key = `${kind} ${start}`;
    let readings = this.known.get(key);
    if (readings) return readings;
    this.known.set(key, (readings = this.verbatim(kind, start)));
    const found: Readings = new Map(readings);
    for (const pattern of this.kinds.get(kind) ?? []) {
      if (!this.has(pattern.source[0]!, start)) continue;
      for (const [end, reading] of this.follow(pattern.source, start))
        keepBetter(found, end, {
          ...reading,
          values: [fill(pattern, reading.values)],
          patterns: reading.patterns + 1,
        });
    }
    this.known.set(key, found);
    return found;
  }

  private verbatim(kind: string, start: number): Readings {
    const readings: Readings = new Map();
    const shape = VERBATIM[kind];
    if (!shape) return readings;
    shape.lastIndex = start;
    const [longest = ''] = shape.exec(this.text) ?? [];
    for (let end = start + 1; end <= start + longest.length; end++) {
      if (/\w/.test(this.text.charAt(end))) continue;
      const value = this.text.slice(start, end);
      readings.set(end, { ...NOTHING, values: [value], kept: [value] });
    }
    return readings;
  }

  /** Any pattern may open a sentence, and then has a capital. */
  private has(words: string, at: number): boolean {
    if (this.text.startsWith(words, at)) return true;
    return (
      this.text[at] === words[0]!.toUpperCase() &&
      this.text.startsWith(words.slice(1), at + 1) &&
      /(^|[:.] |“)$/.test(this.text.slice(0, at))
    );
  }

  private follow(source: string[], start: number): Readings {
    let readings: Readings = new Map([[start, NOTHING]]);
    source.forEach((part, place) => {
      const next: Readings = new Map();
      for (const [at, before] of readings) {
        for (const [end, step] of place % 2 === 0 ? this.words(part, at) : this.read(kindOf(part), at)) {
          if (++this.steps > MAX_STEPS) break;
          keepBetter(next, end, {
            values: [...before.values, ...step.values],
            kept: [...before.kept, ...step.kept],
            own: before.own | step.own,
            ownInAny: before.ownInAny | step.ownInAny,
            patterns: before.patterns + step.patterns,
            tied: before.tied || step.tied,
          });
        }
      }
      readings = next;
    });
    return readings;
  }

  private words(words: string, at: number): Readings {
    if (!this.has(words, at)) return new Map();
    const bits = [...words].reduce(
      (sum, letter, place) => (letter === ' ' ? sum : sum | (1n << BigInt(place))),
      0n,
    );
    const own = bits << BigInt(at);
    return new Map([[at + words.length, { ...NOTHING, own, ownInAny: own }]]);
  }
}

export class Grammar {
  private readonly kinds = new Map<string, Pattern[]>();

  constructor(files: Patterns[]) {
    for (const [kind, entries] of files.flatMap((file) => Object.entries(file))) {
      const patterns = Object.entries(entries).map(([from, to]) => ({
        source: partsOf(from),
        target: partsOf(to),
      }));
      this.kinds.set(kind, [...(this.kinds.get(kind) ?? []), ...patterns]);
    }
  }

  /** `null` if the text has no reading that is certain. */
  translate(text: string, kind: string): Translation | null {
    if (text.length > MAX_LENGTH || CORNERS.test(text)) return null;
    const reader = new Reader(this.kinds, text);
    const reading = reader.read(kind, 0).get(text.length);
    if (!reading || reader.steps > MAX_STEPS || reading.tied || reading.own !== reading.ownInAny) return null;
    return { text: reading.values[0]!, kept: reading.kept };
  }
}
