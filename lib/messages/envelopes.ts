import { z } from 'zod';
import { Action } from '@/lib/action/action';
import { Envelope } from '@/lib/policy/envelope';
import { Decision } from '@/lib/policy/verdict';

export const MAX_ENVELOPES = 2000;

/** An envelope in force. Its `id` outlives a change of name, and `revision` counts its versions from 1. */
export const StoredEnvelope = z.object({
  version: z.literal(1),
  id: z.string(),
  revision: z.number().int(),
  envelope: Envelope,
});
export type StoredEnvelope = z.infer<typeof StoredEnvelope>;

export const ChangeKind = z.enum(['compatible', 'narrowing', 'widening', 'breaking']);
export type ChangeKind = z.infer<typeof ChangeKind>;

/** One state that an envelope has had. For a deletion, `envelope` is what was deleted. */
export const EnvelopeVersion = StoredEnvelope.extend({
  at: z.number(),
  deleted: z.boolean(),
  kind: ChangeKind,
  source: z.enum(['panel', 'launch']),
});
export type EnvelopeVersion = z.infer<typeof EnvelopeVersion>;

/** Adds, replaces or, with `null`, deletes. `base` is the revision that the person started from, 0 if none. */
export const EnvelopeEdit = z.object({
  id: z.string().min(1).max(100),
  base: z.number().int(),
  envelope: Envelope.nullable(),
});
export type EnvelopeEdit = z.infer<typeof EnvelopeEdit>;

export const EnvelopeEdits = z.array(EnvelopeEdit).min(1).max(MAX_ENVELOPES);

/** What a change would do, worked out by the worker before it is saved. */
export const ChangePreview = z.object({
  kind: ChangeKind,
  differences: z.array(
    z.object({ envelope: z.string(), effect: z.enum(['widens', 'narrows', 'none']), text: z.string() }),
  ),
  needsStepUp: z.boolean(),
  /** Names the envelopes before and after. Saving sends it back, and step-up signs it. */
  digest: z.string(),
  /** How many recent actions were judged under both, and those whose decision differs, newest first. */
  replayed: z.number(),
  changed: z.array(
    z.object({ at: z.number(), site: z.string(), summary: z.string(), before: Decision, after: Decision }),
  ),
});
export type ChangePreview = z.infer<typeof ChangePreview>;

/** An action that was judged lately, without its words, query or secrets. */
export const RecentAction = z.object({
  version: z.literal(1),
  number: z.number().int(),
  id: z.string(),
  at: z.number(),
  action: Action,
});
export type RecentAction = z.infer<typeof RecentAction>;
