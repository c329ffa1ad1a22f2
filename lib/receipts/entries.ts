import { z } from 'zod';
import type { Action } from '@/lib/action/action';
import type { DelegationFacts } from '@/lib/delegation/receipts';
import type { Verdict } from '@/lib/policy/verdict';
import { type ControlEntry, DelegationEntry, type DecisionEntry, OutcomeEntry } from './receipt';

/** An action under judgement: what every receipt about it starts from. */
export interface Case {
  actionId: string;
  action: Action;
  verdict: Verdict;
  digest: string;
  agent: { name: string } | null;
  /** Its ticket's id, if it has one. */
  id?: string;
}

/** How receipts name an action. */
export const Subject = OutcomeEntry.omit({ type: true, outcome: true, status: true, reasons: true });
export type Subject = z.infer<typeof Subject>;

export function subjectOf({ actionId, action, id }: Case): Subject {
  return {
    action_id: actionId,
    action: action.verbs[0] ?? 'unknown',
    resource: URL.canParse(action.url) ? new URL(action.url).origin : action.site,
    site: action.site,
    summary: action.summary,
    ticket: id ?? null,
  };
}

/** What a person or the gate decided in place of the verdict. */
export type Ruling = Partial<Pick<DecisionEntry, 'decision' | 'cause' | 'reasons' | 'approvers' | 'note'>>;

export function decisionEntry(judged: Case, ruling: Ruling = {}): DecisionEntry {
  const { action, verdict } = judged;
  const { recipients, amount, files, recurrence } = action.facts;
  return {
    type: 'decision',
    ...subjectOf(judged),
    decision: verdict.decision,
    rung: verdict.rung,
    cause: verdict.cause,
    reasons: verdict.reasons,
    rules: verdict.rules,
    kind: action.kind,
    verbs: action.verbs,
    level: action.level,
    impact_class: verdict.impact.class,
    effect: { ...action.vector, reversibility: action.modifiers.effectiveReversibility },
    recipients,
    amount,
    ...(files && { files }),
    recurrence: recurrence
      ? { ends: recurrence.ends, page: action.page?.url.split(/[?#]/)[0] ?? subjectOf(judged).resource }
      : null,
    would_have: verdict.wouldHave,
    policy_version: verdict.policyVersion,
    digest: judged.digest,
    agent: judged.agent?.name ?? null,
    approvers: [],
    note: null,
    delegation: verdict.delegations?.[0] ?? null,
    ...ruling,
  };
}

export const sentEntry = (subject: Subject, status: number): OutcomeEntry => ({
  type: 'outcome',
  ...subject,
  outcome: 'sent',
  status,
  reasons: [],
});

export const unansweredEntry = (
  subject: Subject,
  outcome: 'abandoned' | 'unknown',
  reason: string,
): OutcomeEntry => ({ type: 'outcome', ...subject, outcome, status: null, reasons: [reason] });

export const controlEntry = (
  event: ControlEntry['event'],
  summary: string,
  more: Partial<Pick<ControlEntry, 'site' | 'approvers' | 'checkpoint'>> = {},
): ControlEntry => ({ type: 'control', event, summary, site: null, approvers: [], ...more });

export function delegationEntry(
  facts: DelegationFacts,
  digest: string,
  approvers: DelegationEntry['approvers'] = [],
): DelegationEntry {
  const about = { action_id: `delegation ${facts.delegation}`, site: null, ticket: null };
  return { type: 'delegation', ...facts, ...about, digest, approvers };
}
