import { request } from '@/components/state/request';
import { download } from '@/components/ui/download';
import { readReceipts } from '@/lib/ledger/receipt-queries';
import type { ReceiptSource } from '@/lib/receipts/source';

const TYPES = { jsonl: 'application/jsonl', csv: 'text/csv', html: 'text/html' };
/** Text is handed to the browser in pieces of this many characters, which it may keep on disk. */
const PIECE = 1_000_000;

export const LEDGER: ReceiptSource = {
  checkpoint: (narrowing) => request('checkpoint', { narrowing }),
  read: readReceipts,
};

/** Saves nothing unless it gets to the end. */
export async function save(
  name: string,
  ending: keyof typeof TYPES,
  chunks: AsyncIterable<string>,
): Promise<void> {
  const pieces: Blob[] = [];
  let text = '';
  for await (const chunk of chunks) {
    if ((text += chunk).length < PIECE) continue;
    pieces.push(new Blob([text]));
    text = '';
  }
  download(
    `ambit-${name}-${new Date().toISOString().slice(0, 10)}.${ending}`,
    [...pieces, text],
    TYPES[ending],
  );
}
