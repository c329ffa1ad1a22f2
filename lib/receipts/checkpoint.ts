import { z } from 'zod';
import { Filter } from './filter';
import { Hash, Seal } from './seal';

const Count = z.number().int().nonnegative();

/** Which receipts a partial export holds. */
export const Selection = z.strictObject({
  filter: Filter,
  /** Their numbers, as ascending runs of first and last. */
  ranges: z.array(z.tuple([Count, Count])),
  /** Their hashes, folded. */
  digest: Hash,
});
export type Selection = z.infer<typeof Selection>;

/** What a file holds that is less, or more, than the chain. */
export const Contents = z.object({
  selection: Selection.nullable(),
  /** In a backup: its record lines, folded. */
  records: Hash.nullable(),
});
export type Contents = z.infer<typeof Contents>;

/** The last line of an export. It is signed like a receipt, so a cut head or tail shows. */
export const Checkpoint = z.strictObject({
  ambit_checkpoint: z.literal(1),
  type: z.literal('checkpoint'),
  timestamp: z.iso.datetime(),
  /** The number and hash of the last receipt that was pruned: 0 and zeros if none was. */
  after_seq: Count,
  after_hash: Hash,
  /** The number and hash of the last receipt. */
  last_seq: Count,
  last_hash: Hash,
  ...Contents.shape,
  ...Seal.shape,
});
export type Checkpoint = z.infer<typeof Checkpoint>;
