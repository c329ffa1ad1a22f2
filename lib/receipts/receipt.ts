import { z } from 'zod';
import { Amount, FileFact, ImpactClass, Kind, Level, Reversibility, Vector, Verb } from '@/lib/action/action';
import { DelegationFacts } from '@/lib/delegation/receipts';
import { Cause, Decision, RuleRef, Rung } from '@/lib/policy/verdict';
import { Checkpoint } from './checkpoint';
import { Hash, Seal } from './seal';

/** Who gave the answer, and how they proved it. */
export const Approver = z.object({
  /** `confirmation` is a deliberate second click where step-up was due and nothing is enrolled. */
  method: z.enum(['click', 'driving', 'confirmation', 'passphrase', 'passkey', 'recovery']),
  name: z.string().nullable(),
  /** For a passkey: what it signed, so that the step-up can be checked again later. */
  assertion: z.record(z.string(), z.string()).optional(),
});
export type Approver = z.infer<typeof Approver>;

export const BY_CLICK: Approver[] = [{ method: 'click', name: null }];

const About = {
  /** Shared by every receipt about one action. */
  action_id: z.string(),
  /** The gravest verb. */
  action: z.union([Verb, z.literal('unknown')]),
  /** The destination's origin. A path can hold a token, so it is only in `digest`. */
  resource: z.string(),
  site: z.string(),
  summary: z.string(),
  ticket: z.string().nullable(),
};

/** Ambit's verdict on an action, or the answer to its ticket. The fields of AARS §28 keep their names. */
export const DecisionEntry = z.object({
  type: z.literal('decision'),
  ...About,
  decision: Decision,
  rung: Rung,
  cause: z.union([Cause, z.enum(['person', 'denial', 'expiry', 'unattended', 'overload'])]),
  reasons: z.array(z.string()),
  rules: z.array(RuleRef),
  kind: Kind,
  verbs: z.array(Verb),
  level: Level,
  impact_class: ImpactClass,
  effect: Vector.extend({ reversibility: Reversibility }),
  recipients: z.array(z.string()).nullable(),
  amount: Amount.nullable(),
  /** What was downloaded or uploaded. Absent if nothing was. */
  files: z.array(FileFact).optional(),
  /** For a recurring action: when it ends, if ever, and the page where it was made. */
  recurrence: z.object({ ends: z.string().nullable(), page: z.string().nullable() }).nullable(),
  would_have: Decision.nullable(),
  policy_version: z.string(),
  /** An HMAC of the request. A plain hash of a sign-in could be guessed. */
  digest: Hash,
  agent: z.string().nullable(),
  /** Empty when Ambit decided alone. */
  approvers: z.array(Approver),
  note: z.string().nullable(),
  delegation: z.string().nullable(),
});
export type DecisionEntry = z.infer<typeof DecisionEntry>;

/** What became of an action. `unknown`: it may have reached the server. `abandoned`: it did not. */
export const OutcomeEntry = z.object({
  type: z.literal('outcome'),
  ...About,
  outcome: z.enum(['sent', 'abandoned', 'unknown']),
  status: z.number().int().nullable(),
  reasons: z.array(z.string()),
});
export type OutcomeEntry = z.infer<typeof OutcomeEntry>;

/** Something that the person changed about Ambit itself. */
export const ControlEntry = z.object({
  type: z.literal('control'),
  event: z.enum([
    'pruned',
    'restored',
    'stopped',
    'resumed',
    'driving_started',
    'driving_ended',
    'run_ended',
    'denial_lifted',
    'settings_changed',
    'policy_changed',
    'credential_changed',
  ]),
  summary: z.string(),
  site: z.string().nullable(),
  approvers: z.array(Approver),
  /** `pruned`: that of the receipts which were removed. `restored`: the backup's, under its old key. */
  checkpoint: Checkpoint.optional(),
});
export type ControlEntry = z.infer<typeof ControlEntry>;

/** A step in the life of a delegation. */
export const DelegationEntry = DelegationFacts.extend({
  type: z.literal('delegation'),
  /** Shared by every receipt about one delegation. */
  action_id: z.string(),
  site: z.null(),
  ticket: z.null(),
  /** An HMAC of the envelope, the delivery and its verification. */
  digest: Hash,
  approvers: z.array(Approver),
});
export type DelegationEntry = z.infer<typeof DelegationEntry>;

export type Entry = DecisionEntry | OutcomeEntry | ControlEntry | DelegationEntry;

const Link = {
  ambit_receipt: z.literal(1),
  /** The AARS version. */
  receipt_version: z.literal('0.1'),
  seq: z.number().int().positive(),
  timestamp: z.iso.datetime(),
  run: z.string().nullable(),
  prev: Hash,
  ...Seal.shape,
};

export const Receipt = z.discriminatedUnion('type', [
  DecisionEntry.extend(Link).strict(),
  OutcomeEntry.extend(Link).strict(),
  ControlEntry.extend(Link).strict(),
  DelegationEntry.extend(Link).strict(),
]);
export type Receipt = z.infer<typeof Receipt>;
