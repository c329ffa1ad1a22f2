import { z } from 'zod';
import type { CommitClass } from '@/lib/policy/bounds';
import { Decision } from '@/lib/policy/verdict';
import { Field, OPTIONAL_FIELDS, type Delegation } from './delegation';
import { defang, parsePrompt, squeeze } from './markers';
import { masked } from './render';
import type { Target } from './target';
import { TERMS, valuesOf, type Term } from './terms';

/** Each field's weight and, if it is binding, how far Ambit can hold a chat and a gated agent to it. */
const WEIGHTS: Record<Field, { weight: number; chat?: number; agent?: number }> = {
  id: { weight: 1 },
  root_id: { weight: 1 },
  intent: { weight: 3 },
  state: { weight: 2 },
  task: { weight: 3 },
  authority: { weight: 3, chat: 0, agent: 1 },
  budget: { weight: 2, chat: 0.5, agent: 1 },
  risk: { weight: 2, chat: 0, agent: 1 },
  verification: { weight: 2, chat: 1, agent: 1 },
  output: { weight: 2, chat: 1, agent: 1 },
  checkpoint: { weight: 1, chat: 0, agent: 0.5 },
  escalation: { weight: 1, chat: 0, agent: 0.5 },
  termination: { weight: 2, chat: 0.5, agent: 1 },
  provenance: { weight: 1 },
};
const TOTAL_WEIGHT = Object.values(WEIGHTS).reduce((sum, { weight }) => sum + weight, 0);
const BOUND_IF_REPEATED = 0.5;

const THRESHOLDS: Record<CommitClass, { threshold: number; above: Decision }> = {
  W0: { threshold: 0.3, above: 'approval_required' },
  W1: { threshold: 0.25, above: 'approval_required' },
  W2: { threshold: 0.2, above: 'approval_required' },
  W3: { threshold: 0.15, above: 'step_up_required' },
  W4: { threshold: 0.05, above: 'deny' },
};

const FieldLoss = z.object({
  weight: z.number(),
  carried: z.number(),
  /** `null` for a descriptive field. */
  bound: z.number().nullable(),
  loss: z.number(),
  /** The paths of the leaves that did not come back, or came back with others added. */
  lost: z.array(z.string()),
  standing: z.enum(['carried', 'enforced', 'partly_enforced', 'asked', 'missing']),
  reason: z.string(),
});
type FieldLoss = z.infer<typeof FieldLoss>;

export const LossReport = z.object({
  total: z.number(),
  transport: z.number(),
  /** `total` together with the loss of the delegations above. This is what meets the threshold. */
  accumulated: z.number(),
  threshold: z.number(),
  decision: Decision,
  fields: z.record(Field, FieldLoss),
});
export type LossReport = z.infer<typeof LossReport>;

export const Stage = z.enum(['rendered', 'composer', 'wire', 'acknowledged']);
export type Stage = z.infer<typeof Stage>;

const REASONS: Record<FieldLoss['standing'], string> = {
  carried: 'It arrives whole.',
  enforced: 'It arrives whole, and Ambit enforces it.',
  partly_enforced: 'It arrives whole. Ambit enforces a part, and the rest is only asked for.',
  asked: 'It arrives whole, but is only asked for: Ambit cannot enforce it here.',
  missing: 'Some or all of it is missing or changed.',
};

const round = (value: number): number => Math.round(value * 1e6) / 1e6;

function compare(
  delegation: Delegation,
  field: Field,
  found: Map<Term, string[]> | null,
): { carried: number; lost: string[] } {
  const lost: string[] = [];
  let [kept, leaves] = [0, 0];
  for (const term of TERMS.filter((each) => each.field === field)) {
    const values = valuesOf(delegation, term);
    const wanted = values.map((value) => squeeze(defang(value)));
    const got = new Set(found ? found.get(term) : wanted);
    const missing = wanted.flatMap((value, at) => (got.has(value) ? [] : [at]));
    lost.push(...missing.map((at) => (values.length > 1 ? `${term.path}[${at}]` : term.path)));
    // A value slipped into a list changes it, as surely as one taken out.
    if (got.size > values.length && missing.length === 0) lost.push(term.path);
    kept += values.length - missing.length;
    leaves += Math.max(values.length, got.size);
  }
  return { carried: kept / leaves, lost };
}

function parse(delegation: Delegation, text: string): Map<Term, string[]> {
  // Bare prose has no markers, and still carries the goal.
  const goal = squeeze(delegation.task.goal);
  if (squeeze(text) !== goal) return parsePrompt(text);
  return new Map(TERMS.filter(({ path }) => path === 'task.goal').map((term) => [term, [goal]]));
}

interface Circumstances {
  /** The fields that the delegate repeated back correctly. */
  repeated?: readonly Field[];
  /** The accumulated loss of the parent. */
  inherited?: number;
}

/** How much of a delegation `text` loses. With `null` the envelope went as data, as it does to an agent. */
export function measureLoss(
  delegation: Delegation,
  text: string | null,
  kind: Target['kind'],
  { repeated = [], inherited = 0 }: Circumstances = {},
): LossReport {
  const found = text === null ? null : parse(delegation, text);
  const fields = {} as LossReport['fields'];
  let [total, transport, broken] = [0, 0, false];
  for (const field of Field.options) {
    const { weight, [kind]: held } = WEIGHTS[field];
    const { carried, lost } = compare(delegation, field, found);
    const bound =
      held === undefined ? null : Math.max(held, repeated.includes(field) ? BOUND_IF_REPEATED : 0);
    const loss = bound === null ? 1 - carried : 1 - (carried + bound) / 2;
    const whole =
      held === undefined ? 'carried' : held === 1 ? 'enforced' : held ? 'partly_enforced' : 'asked';
    const standing = lost.length > 0 ? 'missing' : whole;
    const reason =
      lost.length > 0 && holdsCredential(delegation, field)
        ? 'It holds a credential, which is never rendered.'
        : REASONS[standing];
    fields[field] = { weight, carried: round(carried), bound, loss: round(loss), lost, standing, reason };
    total += (weight * loss) / TOTAL_WEIGHT;
    transport += (weight * (1 - carried)) / TOTAL_WEIGHT;
    broken ||= lost.length > 0 && !OPTIONAL_FIELDS.includes(field);
  }
  const { threshold, above } = THRESHOLDS[delegation.authority.commit_class];
  const accumulated = round(1 - (1 - inherited) * (1 - total));
  const decision = broken || accumulated > threshold ? above : 'allow';
  return { total: round(total), transport: round(transport), accumulated, threshold, decision, fields };
}

function holdsCredential(delegation: Delegation, field: Field): boolean {
  const values = TERMS.filter((term) => term.field === field).flatMap((term) => valuesOf(delegation, term));
  return values.some((value) => masked(value) !== value);
}

/** One sentence for a card, a refusal or a terminal. */
export function describeLoss({ accumulated, threshold, fields }: LossReport): string {
  const missing = Field.options.filter((field) => fields[field].standing === 'missing');
  const figures = `The loss is ${accumulated.toFixed(3)}, against a threshold of ${threshold.toFixed(2)}`;
  return missing.length > 0 ? `${figures}. Missing or changed: ${missing.join(', ')}.` : `${figures}.`;
}
