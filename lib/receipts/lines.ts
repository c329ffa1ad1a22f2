const MAX_LINE_LENGTH = 16_000_000;
/** Lines that are in hand at once. */
const BATCH = 200;

/** The file is not one that can be checked, which is different from one that fails its check. */
export class UnreadableFile extends Error {}

export type Chunks = AsyncIterable<Uint8Array | string> | string[];

export interface Line {
  /** From 1, blank lines included. */
  number: number;
  text: string;
}

/** A file's lines that are not blank, in batches. Any line end serves, and the decoder drops a BOM. */
export async function* linesOf(chunks: Chunks): AsyncGenerator<Line[]> {
  const decoder = new TextDecoder();
  let rest = '';
  let number = 0;
  const numbered = (texts: string[]): Line[] =>
    texts.map((text) => ({ number: ++number, text: text.trim() })).filter(({ text }) => text);
  for await (const chunk of chunks) {
    const text = typeof chunk === 'string' ? chunk : decoder.decode(chunk, { stream: true });
    // A carriage return at the end waits, since its line feed may be in the next chunk.
    const texts = (rest + text).split(/\r*\n|\r(?!\r*$)/);
    rest = texts.pop() ?? '';
    while (texts.length > 0) yield numbered(texts.splice(0, BATCH));
    if (rest.length > MAX_LINE_LENGTH)
      throw new UnreadableFile(`line ${number + 1} is longer than the limit of 16 million characters`);
  }
  yield numbered([rest + decoder.decode()]);
}
