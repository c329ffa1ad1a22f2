import { type State, WORKING } from '@/lib/delegation/lifecycle';
import { type DelegationRecord, lapse } from '@/lib/delegation/record';
import { parseReply, type ReplyMove } from '@/lib/delegation/reply';
import { contractChecks } from '@/lib/delegation/verification';
import type { ToolOutput } from '@/lib/messages/agent-tools';
import { bindingOf, type Caller, handedOn, pick } from './caller';

/** A record keeps every move, and is stored whole after each. */
const MAX_MOVES = 500;

const WORK = 'Work within its terms, and call deliver when you have finished.';
const WITH_OWNER =
  'It is with the owner, and you can change nothing meanwhile. Call wait_for_owner with its id.';
const OVER =
  'It is over, and binds you until the owner releases you. For a new task, call propose_delegation.';
const NEXT: Partial<Record<State, string>> = {
  offered: 'Call accept_delegation, and then work within its terms.',
  committed: `The owner has taken your result. ${OVER}`,
  rejected: OVER,
  revoked: OVER,
  closed: 'It no longer binds you.',
};

export function nextUnder({ parts }: Caller, record: DelegationRecord): string {
  const lapsed = WORKING.includes(record.state) && lapse(parts.delegations.all(), record, Date.now());
  if (lapsed) return `${lapsed} ${OVER}`;
  return NEXT[record.state] ?? (WORKING.includes(record.state) ? WORK : WITH_OWNER);
}

export function getDelegations(caller: Caller): ToolOutput<'get_delegations'> {
  const delegations = bindingOf(caller).map((record) => {
    const { id, state, granted, envelope } = record;
    const { task, authority, risk, output, intent } = envelope;
    return {
      ...task,
      id,
      state,
      granted,
      intent,
      required_fields: output.required_fields,
      actions: authority.actions,
      forbidden_actions: risk.forbidden_actions,
      targets: authority.targets,
      expires: authority.expires ?? null,
      budget: caller.parts.delegations.budget(id),
      web_ai_tasks: handedOn(caller).flatMap((child) => (child.envelope.parent_id === id ? child.id : [])),
      terms: { ...envelope, authority: { ...authority, credentials: [] } },
      next: nextUnder(caller, record),
    };
  });
  return { you: caller.name, delegations };
}

/** Whatever the agent writes goes in as a reply, which cannot grant, verify or commit. */
export async function report(
  caller: Caller,
  id: string,
  as: ReplyMove,
  said: object = {},
): Promise<ToolOutput<'checkpoint'>> {
  const { envelope, moves } = pick(bindingOf(caller), id);
  if (as === 'checkpoint' && moves.length >= MAX_MOVES)
    throw new Error(`A delegation takes ${MAX_MOVES} reports at most. Call deliver when you have finished.`);
  const text = JSON.stringify({ status: as, ...said }, null, 1);
  if (as === 'deliver') {
    const missing = contractChecks(envelope, parseReply(envelope, text, as)).filter(({ passed }) => !passed);
    const example = JSON.stringify(Object.fromEntries(missing.map(({ name }) => [name, '…'])));
    if (missing.length > 0) throw new Error(`Nothing was delivered. Call again with "fields": ${example}`);
  }
  const outcome = await caller.parts.delegations.advance(id, { type: 'reply', text, as });
  if (!outcome.ok) throw new Error(`${outcome.reason} ${nextUnder(caller, pick(bindingOf(caller), id))}`);
  return { delegation: id, state: outcome.record.state, next: nextUnder(caller, outcome.record) };
}
