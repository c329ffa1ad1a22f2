import type { Checkpoint } from '@/lib/receipts/checkpoint';
import type { Receipt } from '@/lib/receipts/receipt';

/** Turns one export into text, a page at a time. */
export interface Writer {
  start: string;
  page(receipts: Receipt[]): string;
  end(checkpoint: Checkpoint): string;
}

export const jsonLines = (values: object[]): string =>
  values.map((value) => `${JSON.stringify(value)}\n`).join('');

export const jsonl = (): Writer => ({
  start: '',
  page: jsonLines,
  end: (checkpoint) => jsonLines([checkpoint]),
});

/** Names the characters that could drive a terminal or reorder a line. Joiners stay, since scripts need them. */
export function visible(text: string): string {
  return text.replace(
    /(?![\n\t])[\p{Cc}\p{Bidi_Control}]/gu,
    (character) => `[U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}]`,
  );
}

/** The decision, outcome or event that a receipt records. */
export function resultOf(receipt: Receipt): string {
  if (receipt.type === 'decision') return receipt.decision;
  if (receipt.type === 'delegation') return receipt.stage;
  return receipt.type === 'outcome' ? receipt.outcome : receipt.event;
}
