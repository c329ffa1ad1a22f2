import { z } from 'zod';
import { Impact } from '@/lib/action/action';

/** The states of AARS §8 that a verdict can end in. */
export const Decision = z.enum(['allow', 'approval_required', 'step_up_required', 'deny']);
export type Decision = z.infer<typeof Decision>;

/** The ladder of IOA §19. `auto` is only counted; every other rung gets a receipt. */
export const Rung = z.enum(['auto', 'log', 'notify', 'confirm', 'two_person', 'deny']);
export type Rung = z.infer<typeof Rung>;

export const Cause = z.enum(['rule', 'impact', 'unknown', 'budget', 'composition', 'delegation', 'stop']);
export type Cause = z.infer<typeof Cause>;

/** A rule that decided, and where the person finds it. */
export const RuleRef = z.object({
  /** The envelope's name, or `null` for a built-in rule or a grant. */
  envelope: z.string().nullable(),
  /** Its place there, such as `rules[2]` or `auto_up_to.money`. */
  path: z.string(),
  /** The rule in a person's words. */
  text: z.string(),
});
export type RuleRef = z.infer<typeof RuleRef>;

export const Counter = z.enum([
  'money',
  'recipients',
  'messages',
  'posts',
  'writes',
  'deletes',
  'egress',
  'prompts',
  'tool_calls',
]);
export type Counter = z.infer<typeof Counter>;

/** A budget that the action draws on. Quantities are exact decimals. */
export const BudgetStatus = z.object({
  id: z.string(),
  envelope: z.string().nullable(),
  counts: Counter,
  currency: z.string().nullable(),
  limit: z.string(),
  windowMs: z.number(),
  /** Whether it comes from a preset, and not from the person. */
  preset: z.boolean().optional(),
  spent: z.string(),
  /** What this action would add; `null` if unknown. */
  cost: z.string().nullable(),
  exhausted: z.boolean(),
  /** When enough has left the window for this action to fit; `null` if it fits now or never will. */
  refillsAt: z.number().nullable(),
  /** The latest charges in the window. Filled only when `exhausted`. */
  spentOn: z.array(z.object({ at: z.number(), summary: z.string(), cost: z.string() })),
});
export type BudgetStatus = z.infer<typeof BudgetStatus>;

/** A kind of step in a run, and the site or host where it happened. */
export const Mark = z.tuple([z.string(), z.string()]);
export type Mark = z.infer<typeof Mark>;

export const Verdict = z.object({
  decision: Decision,
  rung: Rung,
  cause: Cause,
  impact: Impact,
  rules: z.array(RuleRef),
  /** Sentences for the person and the agent, the deciding one first. They enter receipts. */
  reasons: z.array(z.string()),
  budgets: z.array(BudgetStatus),
  /** The step in this run that a composition rule joined with this action. */
  earlier: z.object({ at: z.number(), site: z.string(), summary: z.string() }).nullable(),
  /** Whether step-up must be a passkey, and not a passphrase. */
  passkeyOnly: z.boolean(),
  /** Under `observe`, what the decision would have been. */
  wouldHave: Decision.nullable(),
  policyVersion: z.string(),
  /** What the run remembers of the action if it is sent. */
  marks: z.array(Mark).optional(),
  /** The delegations that the action is charged to, the agent's own first. */
  delegations: z.array(z.string()).optional(),
});
export type Verdict = z.infer<typeof Verdict>;
