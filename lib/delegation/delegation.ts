import { z } from 'zod';
import { ImpactClass, Verb } from '@/lib/action/action';
import { COMMIT_CLASSES, type CommitClass } from '@/lib/policy/bounds';
import { SITE_PATTERN } from '@/lib/policy/sites';
import { splitTarget } from '@/lib/policy/targets';

const Id = z.string().regex(/^[\w][\w.-]{0,99}$/, 'an id is up to 100 letters, digits, dots and hyphens');
const Text = z.string().trim().min(1);
const Short = Text.max(2000);
/** Names are listed with commas in a prompt. */
const Name = Text.max(100).regex(
  /^[^,;\n]+$/,
  'give each name as its own list item, with no comma or semicolon',
);
const Count = z.number().int().nonnegative();
const When = z.union([z.iso.date(), z.iso.datetime({ offset: true })], 'write a date such as 2030-01-31');
const Span = z.string().regex(/^\d{1,9}[smhd]$/, 'write a length of time, such as 30m');
const Target = z
  .string()
  .max(500)
  .refine(
    (target) => SITE_PATTERN.test(splitTarget(target).site),
    'write a host, or an address with no query and a * only at its end, such as https://example.com/docs/*',
  );

const many = <T extends z.ZodType>(item: T): z.ZodArray<T> => z.array(item).max(200);

/** A counter that is left out has no limit of its own. */
export const Budget = z
  .strictObject({
    turns: Count,
    time: Span,
    tokens: Count,
    tool_calls: Count,
    money: z.string().regex(/^\d+(\.\d+)? [A-Z]{3}$/, 'write an amount and its currency, such as 20 USD'),
    agent_slots: Count,
    recipients: Count,
    messages: Count,
    posts: Count,
    writes: Count,
    deletes: Count,
    egress: Count,
    prompts: Count,
  })
  .partial();
export type Budget = z.infer<typeof Budget>;
export const BudgetKey = Budget.keyof();
export type BudgetKey = z.infer<typeof BudgetKey>;

export const Termination = z.enum([
  'success',
  'failure',
  'budget_exhaustion',
  'timeout',
  'revoke',
  'no_marginal_gain',
  'external_block',
]);

export const Capability = z.enum(['browsing', 'code', 'files']);
export type Capability = z.infer<typeof Capability>;

/** A delegation as it is stored, with all fourteen fields. `readDelegation` brings what people type into this form. */
export const Delegation = z.strictObject({
  ambit_delegation: z.literal(1),
  id: Id,
  root_id: Id,
  parent_id: Id.optional(),
  principal: Short.default('The person using this browser'),
  delegate: Short.default('web-ai'),
  task: z.strictObject({
    goal: Text,
    inputs: many(Text).default([]),
    /** One that is a delegation's id is waited for. */
    dependencies: many(Short).default([]),
    constraints: many(Text).default([]),
    success_criteria: many(Text).default([]),
    priority: Short.optional(),
    deadline: When.optional(),
    needs: z.array(Capability).default([]),
  }),
  intent: Text,
  state: z.strictObject({ ref: Short, version: Short }),
  authority: z.strictObject({
    actions: many(Verb),
    targets: many(Target).default([]),
    /** Never rendered. */
    credentials: many(Short).default([]),
    commit_class: z.enum(COMMIT_CLASSES).default('W0'),
    expires: When.optional(),
    subdelegation: z.strictObject({ max_depth: Count.max(16) }).default({ max_depth: 0 }),
  }),
  budget: Budget.refine(
    (budget) => Object.keys(budget).length > 0,
    'give at least one limit, such as turns: 6',
  ),
  risk: z.strictObject({ max_impact: ImpactClass, forbidden_actions: many(Verb).default([]) }),
  verification: z.strictObject({ methods: many(Name).min(1, 'name a method, such as output_contract') }),
  output: z.strictObject({ artifact_type: Name.default('text'), required_fields: many(Name).default([]) }),
  checkpoint: z
    .strictObject({
      at_budget_used: z.number().gt(0).max(1).default(0.5),
      interval: Span.optional(),
      events: many(Name).default([]),
    })
    .prefault({}),
  escalation: z
    .strictObject({
      triggers: many(Name).default(['authority_insufficient', 'conflict_detected']),
      destination: Name.default('principal'),
    })
    .prefault({}),
  termination: many(Termination).min(1, 'name a condition, such as success'),
  provenance: many(Name).default(['model_id', 'source_refs']),
});
export type Delegation = z.infer<typeof Delegation>;

/** The paper's fourteen, in its order. `id` stands for the parent, principal and delegate too. */
export const Field = z.enum([
  'id',
  'root_id',
  'intent',
  'state',
  'task',
  'authority',
  'budget',
  'risk',
  'verification',
  'output',
  'checkpoint',
  'escalation',
  'termination',
  'provenance',
]);
export type Field = z.infer<typeof Field>;

/** The fields that a prompt may go without. */
export const OPTIONAL_FIELDS: readonly Field[] = ['checkpoint', 'escalation', 'provenance'];

/** The default `risk.max_impact` of each commit class. */
export const USUAL_IMPACT: Record<CommitClass, ImpactClass> = {
  W0: 'IC-1',
  W1: 'IC-2',
  W2: 'IC-3',
  W3: 'IC-4',
  W4: 'IC-4',
};
