import { z } from 'zod';
import { Delegation } from '@/lib/delegation/delegation';
import { DelegationEvent } from '@/lib/delegation/event';
import { BudgetLeft } from '@/lib/delegation/health';
import { Target } from '@/lib/delegation/target';
import { Proofs } from './step-up';

/** Only the worker can say what it observed, or what proof an offer has. */
const WORKERS_OWN: DelegationEvent['type'][] = ['offer', 'measure', 'turn'];

const PersonsEvent = DelegationEvent.refine(
  ({ type }) => !WORKERS_OWN.includes(type),
  'The panel cannot send this event.',
);

/** `approved` says that the person has read the loss, and wants to go on. */
export const Offer = z.object({
  id: z.string(),
  grant: z.boolean().optional(),
  approved: z.boolean().optional(),
  proofs: Proofs.optional(),
});
export type Offer = z.infer<typeof Offer>;

/** Why an offer waits for the person; `null` once it is made. */
export const Hesitation = z.object({ needs: z.enum(['approval', 'step_up']), reason: z.string() }).nullable();
export type Hesitation = z.infer<typeof Hesitation>;

export const DELEGATION_REQUESTS = {
  openDelegation: { send: z.object({ envelope: Delegation, target: Target }), reply: z.null() },
  offerDelegation: { send: Offer, reply: Hesitation },
  advanceDelegation: {
    send: z.object({ id: z.string(), event: PersonsEvent, proofs: Proofs.optional() }),
    reply: z.null(),
  },
  delegationBudget: { send: z.object({ id: z.string() }), reply: z.array(BudgetLeft) },
  /** `id` is a connection's. */
  recogniseAgent: { send: z.object({ id: z.string(), proofs: Proofs.optional() }), reply: z.null() },
};
