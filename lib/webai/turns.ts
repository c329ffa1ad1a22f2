import type { Action } from '@/lib/action/action';
import { advance } from '@/lib/delegation/advance';
import { squeeze } from '@/lib/delegation/markers';
import { lapse } from '@/lib/delegation/record';
import type { Outcome } from '@/lib/delegation/step';
import type { ChatTurn } from '@/lib/messages/chat';
import { Decision, type Verdict } from '@/lib/policy/verdict';
import type { Surroundings } from './surroundings';

const rank = (decision: Decision): number => Decision.options.indexOf(decision);

export function turnOf(delegation: string, text: string, more: Partial<ChatTurn> = {}): ChatTurn {
  const plain = { outgoing: false, own: false, refusal: null, degradation: null, child: null };
  return { ...plain, delegation, stage: 'wire', chars: text.length, ...more };
}

/** One text is one turn, in the composer as on the wire, so that one answer serves both. */
export function identityOfTurn(
  { delegation }: ChatTurn,
  text: string,
  { kind, site, facts }: Action,
): string {
  return JSON.stringify([delegation, squeeze(text), kind, site, facts.secrets]);
}

export function orThrow(outcome: Outcome): void {
  if (!outcome.ok) throw new Error(outcome.reason);
}

export function isCharged({ conversations }: Surroundings, { delegation, outgoing }: ChatTurn): boolean {
  return outgoing && conversations.find(delegation)?.outgoing?.charged === true;
}

/** Why its delegation no longer permits the turn, or `null` if it does. */
export function refusalOf(around: Surroundings, turn: ChatTurn): string | null {
  const { delegation, stage, chars, refusal } = turn;
  // The agent's binding has judged a bare prompt already.
  if (refusal || stage === 'bare') return refusal;
  const [records, record] = [around.delegations.all(), around.delegations.get(delegation)];
  if (record && isCharged(around, turn)) return lapse(records, record, Date.now());
  const outcome = advance(records, delegation, { type: 'turn', chars }, Date.now());
  return outcome.ok ? null : outcome.reason;
}

/** The verdict on a turn, with what its delegation adds. It is never milder. */
export function tighten(around: Surroundings, verdict: Verdict, turn?: ChatTurn): Verdict {
  if (!turn || verdict.decision === 'deny') return verdict;
  const refusal = refusalOf(around, turn);
  const wayOut = turn.outgoing
    ? ''
    : ' To go on without it, start a new chat, or revoke the delegation and release this one.';
  const found = refusal ? ({ decision: 'deny', reasons: [refusal + wayOut] } as const) : turn.degradation;
  if (!found) return verdict;
  if (found.decision === 'allow') return { ...verdict, reasons: [...verdict.reasons, ...found.reasons] };
  const asks = verdict.decision !== 'allow';
  return {
    ...verdict,
    decision: rank(found.decision) > rank(verdict.decision) ? found.decision : verdict.decision,
    rung: found.decision === 'deny' ? 'deny' : asks ? verdict.rung : 'confirm',
    cause: 'delegation',
    rules: asks ? verdict.rules : [],
    reasons: asks && found.decision !== 'deny' ? [...verdict.reasons, ...found.reasons] : [...found.reasons],
  };
}
