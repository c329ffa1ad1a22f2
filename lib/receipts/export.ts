import { isRestore } from './chain';
import type { Checkpoint } from './checkpoint';
import { type Filter, groupOf, isFiltering, matcher } from './filter';
import { csv } from './formats/csv';
import { html } from './formats/html';
import { jsonl, type Writer } from './formats/writer';
import { Selected } from './selection';
import { pagesOf, type Progress, type ReceiptSource } from './source';

export const FORMATS = { jsonl, csv, html } satisfies Record<string, () => Writer>;
export type Format = keyof typeof FORMATS;

interface Options {
  format: Format;
  filter?: Filter;
  onProgress?: Progress;
}

/** A pass of its own, since an action's first receipt comes before the one that shows it to be wanted. */
async function choose(
  source: ReceiptSource,
  whole: Checkpoint,
  filter: Filter,
  onProgress: Progress,
): Promise<Set<string>> {
  const matches = matcher(filter);
  const chosen = new Set<string>();
  for await (const page of pagesOf(source, whole, onProgress)) {
    // Without its restores, a change of key in the selection would look forged.
    for (const receipt of page) if (matches(receipt) || isRestore(receipt)) chosen.add(groupOf(receipt));
  }
  return chosen;
}

/** The ledger as it stands when this starts, a page at a time. */
export async function* exportChunks(
  source: ReceiptSource,
  { format, filter = {}, onProgress }: Options,
): AsyncGenerator<string> {
  const checkpoint = await source.checkpoint();
  const chosen = isFiltering(filter)
    ? await choose(source, checkpoint, filter, (share) => onProgress?.(share / 2))
    : null;
  const writer = FORMATS[format]();
  const selected = new Selected();
  yield writer.start;
  for await (const all of pagesOf(source, checkpoint, (share) =>
    onProgress?.(chosen ? (1 + share) / 2 : share),
  )) {
    const page = chosen ? all.filter((receipt) => chosen.has(groupOf(receipt))) : all;
    if (chosen) for (const receipt of page) await selected.add(receipt);
    yield writer.page(page);
  }
  const selection = chosen && { filter, ranges: selected.ranges, digest: selected.digest };
  yield writer.end(await source.checkpoint({ checkpoint, selection, records: null }));
}
