import { z } from 'zod';
import { Verb } from '@/lib/action/action';
import { COMMIT_CLASSES } from '@/lib/policy/bounds';
import { latestLoss, type DelegationRecord } from './record';

/** What a receipt says of a delegation. It holds no goal, prompt or reply. */
export const DelegationFacts = z.object({
  stage: z.enum(['delegation', 'execution', 'verification', 'commit', 'revocation', 'release']),
  delegation: z.string(),
  parent: z.string().nullable(),
  root: z.string(),
  receipt_id: z.string(),
  /** The delegation's receipt before this one or, for a child's first, its parent's latest. */
  follows: z.string().nullable(),
  summary: z.string(),
  delegate: z.string(),
  actions: z.array(Verb),
  commit_class: z.enum(COMMIT_CLASSES),
  expires: z.string().nullable(),
  budget: z.record(z.string(), z.union([z.string(), z.number()])),
  granted: z.boolean(),
  state_version: z.string(),
  turns: z.number(),
  loss: z.number().nullable(),
  verified: z.boolean().nullable(),
});
export type DelegationFacts = z.infer<typeof DelegationFacts>;

/** A receipt to write. `content` is what it attests: the caller puts a keyed digest of it in the receipt. */
export interface Due {
  facts: DelegationFacts;
  content: string;
}

export function dueOf(
  record: DelegationRecord,
  stage: DelegationFacts['stage'],
  parent?: DelegationRecord,
): Due {
  const { id, envelope, target, receipts, verification, delivery, intentHash } = record;
  const summaries = {
    delegation: `Offered ${id} to ${target.name}${record.granted ? ', as a grant too' : ''}`,
    execution: `${target.name} delivered ${id}`,
    verification: `The delivery of ${id} ${verification?.passed ? 'passed' : 'failed'} verification`,
    commit: `Committed the result of ${id}`,
    revocation: `Revoked ${id}`,
    release: `Closed ${id}, which no longer binds ${target.name}`,
  };
  return {
    facts: {
      stage,
      delegation: id,
      parent: envelope.parent_id ?? null,
      root: envelope.root_id,
      receipt_id: `${id}/${receipts.length + 1}`,
      follows: receipts.at(-1) ?? parent?.receipts.at(-1) ?? null,
      summary: summaries[stage],
      delegate: target.name,
      actions: envelope.authority.actions,
      commit_class: envelope.authority.commit_class,
      expires: envelope.authority.expires ?? null,
      budget: envelope.budget,
      granted: record.granted,
      state_version: envelope.state.version,
      turns: record.spent.turns,
      loss: latestLoss(record)?.total ?? null,
      verified: verification?.passed ?? null,
    },
    content: JSON.stringify({ intentHash, envelope, delivery: delivery?.text ?? null, verification }),
  };
}
