import type { Checkpoint } from './checkpoint';
import { describeFilter } from './filter';
import type { Fault, Intact } from './verify';

export const countReceipts = (count: number): string =>
  `${count.toLocaleString('en')} ${count === 1 ? 'receipt' : 'receipts'}`;

export function describeFault({ line, seq, reason }: Fault): string {
  return `line ${line}${seq === null ? '' : `, receipt ${seq}`}: ${reason}.`;
}

/** What a reader must know of a file that does not hold the whole chain. */
export function describeExtent({ selection, after_seq, last_seq }: Checkpoint): string[] {
  const lines = [];
  if (selection) {
    const all = countReceipts(last_seq - after_seq);
    lines.push(`It is partial: a selection from ${all}, by ${describeFilter(selection.filter)}.`);
  }
  if (after_seq > 0) lines.push(`The chain starts at receipt ${after_seq + 1}: earlier ones were pruned.`);
  return lines;
}

export function describeIntact(
  { count, checkpoint, restores }: Intact,
  kind = checkpoint.records ? 'backup' : 'export',
): string[] {
  return [
    `The ${kind} is intact: ${countReceipts(count)}, as of ${checkpoint.timestamp}.`,
    ...describeExtent(checkpoint),
    ...restores.map((seq) => `At receipt ${seq} it was restored from a backup, and went on under a new key.`),
  ];
}
