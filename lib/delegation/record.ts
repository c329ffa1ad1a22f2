import { z } from 'zod';
import { expiryTime, windowMs } from '@/lib/policy/envelope';
import { Delegation } from './delegation';
import { State } from './lifecycle';
import { LossReport, Stage } from './loss';
import { FinerTerms } from './proposal';
import { Reply } from './reply';
import { Target } from './target';
import { Verification } from './verification';

/** The canonical delegation and all that has become of it. A chat is only a view of this. */
export const DelegationRecord = z.strictObject({
  version: z.literal(1),
  id: z.string(),
  envelope: Delegation,
  target: Target,
  /** SHA-256 of the root's intent. */
  intentHash: z.string(),
  state: State,
  createdAt: z.number(),
  /** When it was first offered. From then until it is closed, it binds its agent. */
  offeredAt: z.number().nullable(),
  /** Whether the person approved it as a grant too. */
  granted: z.boolean(),
  /** Set if an agent wrote its task, which is then that agent's claim. */
  byAgent: z.literal(true).optional(),
  /** Set if an agent proposed it. */
  finer: FinerTerms.optional(),
  /** The version of its state that was last declared. */
  currentVersion: z.string(),
  /** For a chat: each turn of the prompt as rendered, and as last seen at each stage. */
  prompt: z.array(z.string()),
  seen: z.partialRecord(Stage, z.array(z.string())),
  /** A stage that is absent was not measured. */
  loss: z.partialRecord(Stage, LossReport),
  replies: z.array(Reply.extend({ at: z.number() })),
  delivery: Reply.nullable(),
  verification: Verification.nullable(),
  /** With its descendants'. Tokens are an estimate. What an agent sends is counted in the gate's history. */
  spent: z.object({ turns: z.number(), tokens: z.number() }),
  /** `note` is what the person told the delegate with that move. */
  moves: z.array(z.object({ at: z.number(), move: z.string(), state: State, note: z.string().optional() })),
  /** The ids of its receipts, in order. */
  receipts: z.array(z.string()),
});
export type DelegationRecord = z.infer<typeof DelegationRecord>;

export type Records = readonly DelegationRecord[];

/** The record and its ancestors, nearest first. */
export function lineageOf(records: Records, record: DelegationRecord): DelegationRecord[] {
  const lineage: DelegationRecord[] = [];
  let next: DelegationRecord | undefined = record;
  while (next && !lineage.some(({ id }) => id === next?.id)) {
    lineage.push(next);
    next = parentOf(records, next);
  }
  return lineage;
}

export function parentOf(records: Records, { envelope }: DelegationRecord): DelegationRecord | undefined {
  return records.find(({ id }) => id === envelope.parent_id);
}

export function childrenOf(records: Records, id: string): DelegationRecord[] {
  return records.filter(({ envelope }) => envelope.parent_id === id);
}

export function descendantsOf(records: Records, id: string): DelegationRecord[] {
  return records.filter(
    (record) => record.id !== id && lineageOf(records, record).some((above) => above.id === id),
  );
}

export const isStale = (record: DelegationRecord): boolean =>
  record.currentVersion !== record.envelope.state.version;

/** The report of the latest stage that was measured. */
export function latestLoss({ loss }: DelegationRecord): LossReport | undefined {
  return loss.acknowledged ?? loss.wire ?? loss.composer ?? loss.rendered;
}

export function timeUpAt({ offeredAt, envelope: { budget } }: DelegationRecord): number {
  return offeredAt === null || budget.time === undefined ? Infinity : offeredAt + windowMs(budget.time);
}

/** Why a delegation's authority no longer holds, or `null` if it does. */
export function lapse(records: Records, record: DelegationRecord, now: number): string | null {
  const lineage = lineageOf(records, record);
  for (const { id, state, envelope } of lineage) {
    if (state === 'revoked' || state === 'rejected' || state === 'closed')
      return `The delegation ${id} was ${state}.`;
    if (now >= expiryTime(envelope.authority.expires)) return `The delegation ${id} has expired.`;
  }
  const missing = lineage.at(-1)?.envelope.parent_id;
  return missing === undefined ? null : `Its parent ${missing} is not known.`;
}
