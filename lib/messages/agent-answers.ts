import { z } from 'zod';
import { State } from '@/lib/delegation/lifecycle';
import { Stage } from '@/lib/delegation/loss';
import { Decision } from '@/lib/policy/verdict';

// An answer is parsed with its schema as it leaves the worker, which drops whatever is not listed here.

const Texts = z.array(z.string());
const next = z.string().describe('What to do now.');
const Quantity = z.union([z.string(), z.number()]);

export const Budget = z.object({ counts: z.string(), limit: z.string(), left: z.string(), over: z.string() });
export type Budget = z.infer<typeof Budget>;

export const Limits = z.object({
  site: z.string(),
  stopped: z.boolean().describe('The owner has stopped every change.'),
  envelopes: z.array(z.object({ name: z.string(), preset: z.string(), rules: Texts })),
  actions: z
    .array(z.object({ action: z.string(), decision: Decision, reason: z.string() }))
    .describe('For an ordinary action of each kind.'),
  budgets: z.array(Budget),
  delegations: Texts.describe('Those that bind you.'),
});

export const Preflight = z.object({
  decision: Decision,
  summary: z.string(),
  impact_class: z.string(),
  reasons: Texts,
  lower_impact_route: z.string().nullable(),
  budgets: z.array(Budget),
  next,
});

export const OwnersAnswer = z.object({
  id: z.string(),
  status: z.enum([
    'waiting',
    'approved',
    'repeat_step',
    'sent',
    'denied',
    'expired',
    'abandoned',
    'unknown',
    'answered',
  ]),
  summary: z.string(),
  reasons: Texts,
  note: z.string().nullable().describe("The owner's own words."),
  http_status: z.number().nullable(),
  delegation: z.string().nullable(),
  next,
});

export const Proposed = z.object({
  id: z.string(),
  sites: Texts,
  effects: z.array(z.object({ action: z.string(), sites: Texts, now: Decision, after: Decision })),
  replaces: Texts,
  next,
});

export const Delegations = z.object({
  you: z.string(),
  delegations: z.array(
    z.object({
      id: z.string(),
      state: State,
      granted: z.boolean().describe('If not, it only limits you, and the owner is asked as usual.'),
      intent: z.string(),
      goal: z.string(),
      inputs: Texts,
      constraints: Texts,
      success_criteria: Texts,
      required_fields: Texts,
      actions: Texts,
      forbidden_actions: Texts,
      targets: Texts,
      expires: z.string().nullable(),
      budget: z.array(z.object({ key: z.string(), limit: Quantity, left: Quantity })),
      web_ai_tasks: Texts,
      terms: z.record(z.string(), z.unknown()).describe('The whole envelope.'),
      next,
    }),
  ),
});

export const Reported = z.object({ delegation: z.string(), state: State, next });

const Loss = z.object({
  stage: Stage,
  total: z.number().describe('From 0 to 1. A limit that a chat is only asked to keep is half lost.'),
  transport: z.number().describe('The share that did not arrive.'),
  accumulated: z.number(),
  threshold: z.number(),
  lost: Texts,
});

export const WebAi = z.object({
  delegation: z.string(),
  status: z.enum(['waiting', 'replied', 'stopped']),
  state: State,
  chat: z.string(),
  reply: z
    .object({ kind: z.string(), text: z.string(), fields: z.record(z.string(), z.string()), missing: Texts })
    .nullable()
    .describe("The web AI's claim. Ambit has not verified it."),
  loss: z.array(Loss).describe('At each stage that was measured. The last is the latest.'),
  turns_left: z.number(),
  next,
});

export const Receipts = z.object({
  run: z.string().nullable(),
  receipts: z.array(
    z.object({
      seq: z.number(),
      time: z.string(),
      type: z.enum(['decision', 'outcome', 'delegation']),
      result: z.string(),
      summary: z.string(),
      site: z.string().nullable(),
      ticket: z.string().nullable(),
      delegation: z.string().nullable(),
      reasons: Texts,
      note: z.string().nullable(),
      hash: z.string(),
    }),
  ),
  next_before: z.number().nullable(),
});
