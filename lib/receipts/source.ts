import { z } from 'zod';
import { Checkpoint, Contents } from './checkpoint';
import type { Receipt } from './receipt';

export const PAGE_SIZE = 500;

/** A checkpoint to be signed again, for a file with these contents. */
export const Narrowing = Contents.extend({ checkpoint: Checkpoint });
export type Narrowing = z.infer<typeof Narrowing>;

/** A ledger, as the panel or the command line reaches it. */
export interface ReceiptSource {
  checkpoint(narrowing?: Narrowing): Promise<Checkpoint>;
  read(after: number, last: number): Promise<Receipt[]>;
}

/** Is told the share that is done. To cancel, it throws. */
export type Progress = (share: number) => void;

export async function* pagesOf(
  source: Pick<ReceiptSource, 'read'>,
  { after_seq: after, last_seq: last }: Pick<Checkpoint, 'after_seq' | 'last_seq'>,
  onProgress?: Progress,
): AsyncGenerator<Receipt[]> {
  for (let done = after; done < last; done += PAGE_SIZE) {
    onProgress?.((done - after) / (last - after));
    yield await source.read(done, Math.min(done + PAGE_SIZE, last));
  }
  onProgress?.(1);
}
