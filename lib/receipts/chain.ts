import type { Checkpoint } from './checkpoint';
import { type Entry, GENESIS, Receipt } from './receipt';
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

export function checkpointOf(head: Head, now: number, keys: Keys): Promise<Checkpoint> {
  const timestamp = new Date(now).toISOString();
  return seal(
    { ambit_checkpoint: 1, type: 'checkpoint', timestamp, last_seq: head.seq, last_hash: head.hash } as const,
    keys,
  );
}
