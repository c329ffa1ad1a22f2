import { z } from 'zod';

export const State = z.enum([
  'draft',
  'offered',
  'inspected',
  'countered',
  'accepted',
  'executing',
  'suspended',
  'escalated',
  'delivered',
  'verified',
  'committed',
  'rejected',
  'revoked',
  'closed',
]);
export type State = z.infer<typeof State>;

const OFFERED: State[] = ['offered', 'inspected'];
/** The states in which the delegate may act. */
export const WORKING: readonly State[] = [...OFFERED, 'accepted', 'executing'];
const UNDER_WAY: State[] = [...WORKING, 'countered', 'suspended', 'escalated', 'delivered', 'verified'];
/** The states in which a delegation holds its share of its parent's budget. */
export const OPEN: readonly State[] = ['draft', ...UNDER_WAY];

interface Transition {
  from: readonly State[];
  /** `null` leaves the state as it is. */
  to: State | null;
}

export const TRANSITIONS = {
  offer: { from: ['draft'], to: 'offered' },
  inspect: { from: ['offered'], to: 'inspected' },
  accept: { from: [...OFFERED, 'countered'], to: 'accepted' },
  partial_accept: { from: [...OFFERED, 'countered'], to: 'accepted' },
  counter_offer: { from: [...WORKING, 'countered'], to: 'countered' },
  revise: { from: ['draft', 'countered', 'escalated', 'suspended'], to: 'draft' },
  reject: { from: OPEN, to: 'rejected' },
  execute: { from: ['accepted'], to: 'executing' },
  checkpoint: { from: WORKING, to: 'executing' },
  delegate_further: { from: WORKING, to: null },
  suspend: { from: WORKING, to: 'suspended' },
  escalate: { from: OPEN.filter((state) => state !== 'suspended'), to: 'escalated' },
  resume: { from: ['suspended', 'escalated', 'delivered'], to: 'executing' },
  // Models often deliver in their first reply, which accepts too.
  deliver: { from: [...WORKING, 'delivered'], to: 'delivered' },
  verify: { from: ['delivered'], to: 'verified' },
  commit: { from: ['verified'], to: 'committed' },
  refresh: { from: OPEN, to: 'draft' },
  rebase: { from: OPEN, to: null },
  revoke: { from: OPEN, to: 'revoked' },
  close: { from: ['draft', 'committed', 'rejected', 'revoked'], to: 'closed' },
} as const satisfies Record<string, Transition>;
export type Move = keyof typeof TRANSITIONS;

export function canMove(state: State, move: Move): boolean {
  return (TRANSITIONS[move] as Transition).from.includes(state);
}
