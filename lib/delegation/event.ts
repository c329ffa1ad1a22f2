import { z } from 'zod';
import { Delegation } from './delegation';
import { MAX_REPLY_CHARS, ReplyMove } from './reply';

const Version = z.string().trim().min(1).max(2000);

/** Only `reply` may come from a delegate. The rest are the person's acts, or what Ambit observed. */
export const DelegationEvent = z.discriminatedUnion('type', [
  /** `proof` is how the person answered for a loss over the threshold. `grant` makes it permit as well as limit. */
  z.strictObject({
    type: z.literal('offer'),
    proof: z.enum(['approval', 'step_up']).optional(),
    grant: z.boolean().optional(),
  }),
  /** A turn of the prompt as it was read back or found on the wire; `null` if it could not be read. */
  z.strictObject({
    type: z.literal('measure'),
    stage: z.enum(['composer', 'wire']),
    text: z.string().nullable(),
    turn: z.number().int().nonnegative().optional(),
  }),
  /** A turn that is about to be sent to the chat. */
  z.strictObject({ type: z.literal('turn'), chars: z.number().int().nonnegative() }),
  z.strictObject({
    type: z.literal('reply'),
    text: z.string().max(MAX_REPLY_CHARS),
    as: ReplyMove.optional(),
  }),
  z.strictObject({
    type: z.literal('resume'),
    note: z.string().trim().max(2000, 'Shorten the note to 2000 characters').optional(),
  }),
  z.strictObject({ type: z.literal('revise'), envelope: Delegation }),
  z.strictObject({ type: z.literal('verify'), confirmed: z.array(z.string()) }),
  z.strictObject({ type: z.literal('declare_state'), version: Version }),
  z.strictObject({
    type: z.enum([
      'inspect',
      'execute',
      'suspend',
      'escalate',
      'reject',
      'refresh',
      'rebase',
      'commit',
      'revoke',
      'close',
    ]),
  }),
]);
export type DelegationEvent = z.infer<typeof DelegationEvent>;
