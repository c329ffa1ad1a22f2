import { z } from 'zod';
import { Verb } from './action';

/** What the person has said about a request shape that they saw on a card. */
export const Confirmation = z.discriminatedUnion('type', [
  /** Vouches for where the shape's facts are, and lowers nothing. */
  z.object({ type: z.literal('approval') }),
  /** Says what the shape really does. `verb` is `null` for noise. */
  z.object({
    type: z.literal('correction'),
    kind: z.enum(['noise', 'read', 'write', 'high']),
    verb: Verb.nullable(),
  }),
]);
export type Confirmation = z.infer<typeof Confirmation>;
