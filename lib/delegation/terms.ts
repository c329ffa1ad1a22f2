import { BudgetKey, type Delegation, type Field } from './delegation';

/** One labelled value, or list of values, of a prompt. */
export interface Term {
  field: Field;
  /** Such as `authority.actions`. */
  path: string;
  label: string;
  /** Whether it is somebody's own words, which may hold any character. */
  free: boolean;
}

const free = (path: string, label: string, field = path.split('.')[0] as Field): Term => ({
  field,
  path,
  label,
  free: true,
});
const fixed = (path: string, label: string, field?: Field): Term => ({
  ...free(path, label, field),
  free: false,
});

/** In the order of a prompt. What may be lost comes last, where a chat cuts. */
export const TERMS: readonly Term[] = [
  fixed('id', 'ID'),
  fixed('parent_id', 'Parent ID', 'id'),
  fixed('root_id', 'Root ID'),
  free('principal', 'Principal', 'id'),
  free('delegate', 'Delegate', 'id'),
  free('intent', 'Root intent'),
  free('state.ref', 'State'),
  free('state.version', 'State version'),
  free('task.goal', 'Goal'),
  free('task.inputs', 'Input'),
  free('task.dependencies', 'Depends on'),
  free('task.constraints', 'Constraint'),
  free('task.success_criteria', 'Done when'),
  free('task.priority', 'Priority'),
  fixed('task.deadline', 'Deadline'),
  fixed('task.needs', 'Needs'),
  fixed('authority.actions', 'Allowed actions'),
  fixed('authority.targets', 'Allowed sites'),
  fixed('authority.commit_class', 'Commit class'),
  fixed('authority.expires', 'Expires'),
  fixed('authority.subdelegation.max_depth', 'Subdelegation depth'),
  ...BudgetKey.options.map((key) => fixed(`budget.${key}`, `Max ${key.replace('_', ' ')}`)),
  fixed('risk.max_impact', 'Max impact'),
  fixed('risk.forbidden_actions', 'Forbidden actions'),
  fixed('verification.methods', 'Verified by'),
  fixed('output.artifact_type', 'Output type'),
  fixed('output.required_fields', 'Output fields'),
  fixed('termination', 'Stop on'),
  fixed('checkpoint.at_budget_used', 'Checkpoint at budget share'),
  fixed('checkpoint.interval', 'Checkpoint every'),
  fixed('checkpoint.events', 'Checkpoint on'),
  fixed('escalation.triggers', 'Escalate on'),
  fixed('escalation.destination', 'Escalate to'),
  fixed('provenance', 'Provenance'),
];

/** Left unsaid, these would read as "no limit", so an empty one is written out. */
const SAID_WHEN_EMPTY = ['authority.actions', 'authority.targets', 'provenance'];

/** A term's leaf values. */
export function valuesOf(delegation: Delegation, { path }: Term): string[] {
  const value = path
    .split('.')
    .reduce<unknown>((parent, key) => (parent as Record<string, unknown>)[key], delegation) as
    string | number | string[] | undefined;
  const values = [...new Set([value ?? []].flat().map(String))];
  return values.length === 0 && SAID_WHEN_EMPTY.includes(path) ? ['none'] : values;
}
