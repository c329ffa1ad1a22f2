import type { Errors } from '@/components/sites/form/draft';
import { narrow } from '@/lib/delegation/attenuation';
import type { Delegation } from '@/lib/delegation/delegation';
import { readDelegation } from '@/lib/delegation/read-delegation';
import type { DelegationRecord, Records } from '@/lib/delegation/record';
import type { Target } from '@/lib/delegation/target';
import { fromTemplate, TEMPLATES, type TemplateName } from '@/lib/delegation/templates';
import { availableBudget } from '@/lib/delegation/tree';
import { t } from '@/lib/language/messages';
import { worded } from '@/lib/language/worded';
import { EnvelopeError } from '@/lib/policy/formats/document';

export const GOAL = 'task.goal';
export const SITES = 'authority.targets';
/** Lists of sentences, one to a line. Other lists are words, with commas between them. */
export const LINES = [
  'task.inputs',
  'task.dependencies',
  'task.constraints',
  'task.success_criteria',
  'authority.credentials',
];

/** A valid envelope, and what the person has typed over it. What they leave alone stays exactly as it was. */
export interface Draft {
  title: string;
  base: Delegation;
  /** By path. A blank takes the term's default. */
  edits: Record<string, string>;
  kind: Target['kind'];
  /** Whether it changes the stored delegation of the same id. */
  revises?: boolean;
  notice?: string;
}

type Value = string | number | string[] | undefined;
type Branch = Record<string, unknown>;

const newId = (): string => `dlg-${crypto.randomUUID().slice(0, 8)}`;

function valueAt(envelope: Delegation, path: string): Value {
  return path.split('.').reduce<unknown>((branch, key) => (branch as Branch)[key], envelope) as Value;
}

export function textAt({ base, edits }: Pick<Draft, 'base' | 'edits'>, path: string): string {
  return edits[path] ?? [valueAt(base, path) ?? []].flat().join(LINES.includes(path) ? '\n' : ', ');
}

function typedValue(base: Delegation, path: string, text: string): string | string[] | undefined {
  if (!Array.isArray(valueAt(base, path))) return text.trim() || undefined;
  const separator = LINES.includes(path) ? '\n' : path === SITES ? /[\s,;，、；]/ : /[,;，、；\n]/;
  return text.split(separator).flatMap((item) => item.trim() || []);
}

/** Reads the form as a file would be read, so that both take the same spellings. */
function read(base: Delegation, edits: Draft['edits']): Delegation {
  const source: Branch = structuredClone(base);
  if (base.root_id === base.id) delete source.root_id;
  for (const [path, text] of Object.entries(edits)) {
    const keys = path.split('.');
    const last = keys.pop()!;
    keys.reduce((branch, key) => branch[key] as Branch, source)[last] = typedValue(base, path, text);
  }
  return readDelegation(JSON.stringify(source), { id: base.id });
}

function problemOf(base: Delegation, edits: Draft['edits']): string | null {
  try {
    read(base, edits);
    return null;
  } catch (error) {
    if (!(error instanceof EnvelopeError)) throw error;
    return error.problem;
  }
}

/** The envelope, or each term's error. One that belongs to no single term is filed under the empty path. */
export function readDraft({ base, edits }: Draft): { envelope: Delegation | null; errors: Errors } {
  const whole = problemOf(base, edits);
  if (whole === null) return { envelope: read(base, edits), errors: {} };
  const errors: Errors = {};
  for (const [path, text] of Object.entries(edits)) {
    // A budget may lose any one limit, so long as another is typed in.
    if (path.startsWith('budget.') && !text.trim()) continue;
    const problem = problemOf(base, { [path]: text });
    if (problem !== null)
      errors[path] = text.trim() ? worded(problem.replace(/^[\w.[\]]+: /, '')) : t('This is required.');
  }
  return { envelope: null, errors: Object.keys(errors).length > 0 ? errors : { '': worded(whole) } };
}

export function templateDraft(name: TemplateName, now: number): Draft {
  const { title, suits } = TEMPLATES[name];
  const base = fromTemplate(name, title, newId(), now);
  return {
    title: t('New delegation: {title}', { title: worded(title) }),
    base,
    edits: { [GOAL]: '', intent: '', 'risk.max_impact': '' },
    kind: suits,
  };
}

/** Throws an `EnvelopeError` that names the line and the field. */
export function importedDraft(text: string, records: Records): Draft {
  const id = newId();
  const { parent_id } = readDelegation(text, { id });
  const base = readDelegation(text, { id, parent: records.find((each) => each.id === parent_id)?.envelope });
  const kind = /agent/i.test(base.delegate) ? 'agent' : 'chat';
  const draft: Draft = { title: t('Imported delegation'), base, edits: {}, kind };
  if (!records.some((each) => each.id === base.id)) return draft;
  return {
    ...draft,
    edits: { id },
    notice: t('The ID {id} is in use, so this copy is {id2}.', { id: base.id, id2: id }),
  };
}

/** Starts as wide as a child may be, less the right to hand on what it cannot. */
export function childDraft(records: Records, parent: DelegationRecord): Draft {
  const { envelope } = parent;
  const state = { ...envelope.state, version: parent.currentVersion };
  const wanted = { ...envelope, id: newId(), state, task: { ...envelope.task, dependencies: [] } };
  const base = narrow(envelope, wanted, availableBudget(records, parent));
  if (base.authority.subdelegation.max_depth === 0)
    base.authority.actions = base.authority.actions.filter((verb) => verb !== 'delegate');
  const notice = t("A child of {id}. It can only be narrower, and what it spends is its parent's too.", {
    id: parent.id,
  });
  return { title: t('Delegate further'), base, edits: { [GOAL]: '' }, kind: parent.target.kind, notice };
}

export function revisionDraft({ envelope, target }: DelegationRecord, edits: Draft['edits'] = {}): Draft {
  const notice =
    Object.keys(edits).length > 0
      ? t('The proposed terms are filled in. Read them before you save.')
      : undefined;
  return { title: t('Revise'), base: envelope, edits, kind: target.kind, revises: true, notice };
}
