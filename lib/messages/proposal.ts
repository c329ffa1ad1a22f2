import { z } from 'zod';
import { Delegation } from '@/lib/delegation/delegation';
import { ACTION_NAMES, Ask } from '@/lib/delegation/proposal';
import { Decision } from '@/lib/policy/verdict';
import { Proofs } from './step-up';
import { Note } from './ticket';

/** What approval would change for one kind of action, on the sites where the answer is the same. */
export const Effect = z.object({
  action: z.enum(ACTION_NAMES),
  sites: z.array(z.string()),
  now: Decision,
  after: Decision,
  /** The person's `deny` rules that would go on refusing some of it. */
  except: z.array(z.string()),
});
export type Effect = z.infer<typeof Effect>;

/** What Ambit worked out for the card. An approval holds only while this is unchanged. */
export const Outlook = z.object({
  effects: z.array(Effect),
  /** The delegations that bind the agent now, and that approval would end. */
  replaces: z.array(z.string()),
});
export type Outlook = z.infer<typeof Outlook>;

/** A delegation that an agent asks for. It is kept for an hour after its end, so that the agent can learn the answer. */
export const Proposal = z.object({
  version: z.literal(1),
  id: z.string(),
  agent: z.string(),
  ask: Ask,
  /** As it would be if approved at once. */
  envelope: Delegation,
  outlook: Outlook,
  state: z.enum(['waiting', 'approved', 'denied', 'expired']),
  createdAt: z.number(),
  expiresAt: z.number(),
  note: z.string().nullable(),
});
export type Proposal = z.infer<typeof Proposal>;

/** Whether it would let actions of impact class 4 run unasked. */
export function isGrave({ outlook }: Proposal): boolean {
  const grave = ['schedule', 'run', 'delete'];
  return outlook.effects.some(({ action, after }) => after === 'allow' && grave.includes(action));
}

const Answer = z.object({ id: z.string(), note: Note });

export const PROPOSAL_REQUESTS = {
  approveProposal: { send: Answer.extend({ shown: Outlook, proofs: Proofs.optional() }), reply: z.null() },
  denyProposal: { send: Answer, reply: z.null() },
};
