import type { Checkpoint, Contents } from './checkpoint';
import { type Entry, Receipt } from './receipt';
import { GENESIS } from './seal';
import { type Keys, seal } from './signing';

/** The end of a chain. */
export type Head = Pick<Receipt, 'seq' | 'hash'>;

export const EMPTY_CHAIN: Head = { seq: 0, hash: GENESIS };

export async function nextReceipt(
  head: Head,
  entry: Entry,
  when: { at: number; run: string | null },
  keys: Keys,
): Promise<Receipt> {
  const link = {
    ambit_receipt: 1,
    receipt_version: '0.1',
    seq: head.seq + 1,
    timestamp: new Date(when.at).toISOString(),
    run: when.run,
    prev: head.hash,
  };
  return Receipt.parse(await seal({ ...link, ...entry }, keys));
}

/** A stretch of a chain: what follows `after`, up to `last`. */
export interface Span {
  after: Head;
  last: Head;
}

export const spanOf = (checkpoint: Checkpoint): Span => ({
  after: { seq: checkpoint.after_seq, hash: checkpoint.after_hash },
  last: { seq: checkpoint.last_seq, hash: checkpoint.last_hash },
});

export function checkpointOf(
  { after, last }: Span,
  now: number,
  keys: Keys,
  contents: Contents = { selection: null, records: null },
): Promise<Checkpoint> {
  const fields = {
    ambit_checkpoint: 1,
    type: 'checkpoint',
    timestamp: new Date(now).toISOString(),
    after_seq: after.seq,
    after_hash: after.hash,
    last_seq: last.seq,
    last_hash: last.hash,
    ...contents,
  } as const;
  return seal(fields, keys);
}

/** Whether the chain changes its key at this receipt. */
export const isRestore = (receipt: Receipt): boolean =>
  receipt.type === 'control' && receipt.event === 'restored';
