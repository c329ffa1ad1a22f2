import { z } from 'zod';
import { Hash } from './receipt';

/** The last line of an export. It is signed like a receipt, so a cut tail shows. */
export const Checkpoint = z.strictObject({
  ambit_checkpoint: z.literal(1),
  type: z.literal('checkpoint'),
  timestamp: z.iso.datetime(),
  /** The number and hash of the last receipt. */
  last_seq: z.number().int().nonnegative(),
  last_hash: Hash,
  key: z.string(),
  hash: Hash,
  signature: z.string(),
});
export type Checkpoint = z.infer<typeof Checkpoint>;
