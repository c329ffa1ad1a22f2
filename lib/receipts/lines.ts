const MAX_LINE_LENGTH = 16_000_000;

/** The file is not one that can be checked, which is different from one that fails its check. */
export class UnreadableFile extends Error {}

export type Chunks = AsyncIterable<Uint8Array | string> | string[];

export interface Line {
  /** From 1, blank lines included. */
  number: number;
  text: string;
}

/** A file's lines that are not blank, a batch for each chunk. Any line end serves, and the decoder drops a BOM. */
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
    yield numbered(texts);
    if (rest.length > MAX_LINE_LENGTH)
      throw new UnreadableFile(`line ${number + 1} is longer than the limit of 16 million characters`);
  }
  yield numbered([rest + decoder.decode()]);
}
