import { formatSpan } from '@/components/ui/format';
import { t } from '@/lib/language/messages';
import { worded } from '@/lib/language/worded';
import { capitalise } from '@/lib/policy/describe';
import { type Conditions, type Envelope, type Rule, windowMs } from '@/lib/policy/envelope';
import { EnvelopeError, readEnvelope } from '@/lib/policy/read-envelope';
import type { Counter } from '@/lib/policy/verdict';
import { type ConditionKey, isFlag, kindOf, partsOf } from './conditions';

export interface DraftRule extends Omit<Rule, 'when'> {
  conditions: { key: ConditionKey; value: string }[];
}

export interface DraftBudget {
  counts: Counter;
  limit: string;
  per: string;
}

/** An envelope as the form holds it: whatever is typed stays text until it is read. */
export interface Draft extends Omit<Envelope, 'sites' | 'expires' | 'rules' | 'budgets'> {
  sites: string;
  expires: string;
  rules: DraftRule[];
  budgets: DraftBudget[];
}

/** More would make the form too slow to type in, so such an envelope is edited as text. */
export const FORM_ITEMS = 200;

export const fitsForm = ({ rules, budgets, composition }: Envelope): boolean =>
  rules.length + budgets.length + composition.length <= FORM_ITEMS;

/** What is wrong, by the path of the field. */
export type Errors = Record<string, string>;

const size = (bytes: number): string =>
  bytes > 0 && bytes % 1e6 === 0 ? `${bytes / 1e6} MB` : String(bytes);

export const splitWords = (text: string): string[] => text.split(/[\s,;，、；]+/).filter(Boolean);
const splitLines = (text: string): string[] => text.split('\n').filter((line) => line.trim());

function conditionsOf(when: Conditions = {}): DraftRule['conditions'] {
  return Object.entries(when).flatMap(([fact, test]) => {
    if (typeof test === 'boolean') return { key: `${fact}.${test}` as ConditionKey, value: '' };
    return Object.entries<string | number | string[]>(test).map(([operator, bound]) => {
      const key = `${fact}.${operator}` as ConditionKey;
      if (Array.isArray(bound))
        return { key, value: bound.join(kindOf(key).entry === 'lines' ? '\n' : ', ') };
      return { key, value: fact === 'bytes' ? size(Number(bound)) : String(bound) };
    });
  });
}

export function draftOf(envelope: Envelope): Draft {
  return {
    ...envelope,
    sites: envelope.sites.join(', '),
    expires: envelope.expires ?? '',
    rules: envelope.rules.map(({ when, ...rule }) => ({ ...rule, conditions: conditionsOf(when) })),
    budgets: envelope.budgets.map(({ counts, limit, per }) => ({
      counts,
      limit: counts === 'egress' ? size(Number(limit)) : String(limit),
      per: formatSpan(windowMs(per) / 1000),
    })),
  };
}

function typedRule({ conditions, otherwise, up_to: upTo, ...rule }: DraftRule): object {
  const when: Record<string, object | string> = {};
  for (const { key, value } of conditions) {
    const [fact, operator] = partsOf(key);
    const { entry } = kindOf(key);
    const list = entry === 'lines' ? splitLines(value) : splitWords(value);
    // An empty list would be valid and match nothing, which is not what a blank field means.
    const bound = entry === 'text' ? value : list.length > 0 ? list : [''];
    when[fact] = isFlag(key) ? operator : { ...(when[fact] as object), [operator]: bound };
  }
  return {
    ...rule,
    ...(conditions.length > 0 && { when, otherwise }),
    ...(rule.decision === 'allow' && { up_to: upTo }),
  };
}

/** The same tolerance and the same errors as a file. */
const read = (fields: object): Envelope => readEnvelope(JSON.stringify(fields)).envelopes[0]!;

function problemWith(fields: object): { path: string; message: string } | null {
  try {
    read({ sites: '*', ...fields });
    return null;
  } catch (error) {
    if (!(error instanceof EnvelopeError)) throw error;
    const [, path = '', message = error.problem] = /^([\w.[\]]+): (.*)$/s.exec(error.problem) ?? [];
    return {
      path,
      message: message === 'it has no value' ? t('Fill this in.') : capitalise(worded(message)),
    };
  }
}

export function readDraft(draft: Draft): { envelope: Envelope | null; errors: Errors } {
  const typed = {
    ...draft,
    name: draft.name.trim() || undefined,
    sites: splitWords(draft.sites),
    expires: draft.expires.trim() || undefined,
    rules: draft.rules.map(typedRule),
  };
  // A file's reader stops at its first error, so each part is read alone.
  const errors: Errors = {};
  for (const key of ['name', 'sites', 'expires'] as const) {
    const problem = problemWith({ [key]: typed[key] });
    if (problem) errors[key] = problem.message;
  }
  draft.rules.forEach((rule, index) => {
    for (const condition of rule.conditions) {
      const problem = problemWith({ rules: [typedRule({ ...rule, conditions: [condition] })] });
      if (problem) errors[`rules[${index}].${condition.key}`] = problem.message;
    }
  });
  draft.budgets.forEach((budget, index) => {
    const limit = budget.counts === 'money' ? '1 USD' : '1';
    for (const alone of [
      { ...budget, per: '1h' },
      { ...budget, limit },
    ]) {
      const problem = problemWith({ budgets: [alone] });
      if (problem) errors[problem.path.replace('[0]', `[${index}]`)] = problem.message;
    }
  });
  if (Object.keys(errors).length > 0) return { envelope: null, errors };
  const problem = problemWith(typed);
  return problem ? { envelope: null, errors: { name: problem.message } } : { envelope: read(typed), errors };
}
