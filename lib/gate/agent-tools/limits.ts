import Big from 'big.js';
import type { Action } from '@/lib/action/action';
import { gateBudgets } from '@/lib/delegation/authority';
import { ACTION_NAMES } from '@/lib/delegation/proposal';
import { lineageOf } from '@/lib/delegation/record';
import type { Budget } from '@/lib/messages/agent-answers';
import type { ToolInput, ToolOutput } from '@/lib/messages/agent-tools';
import { budgetStatus } from '@/lib/policy/budgets';
import { describeDuration, describeRule } from '@/lib/policy/describe';
import { governing, matchHost, metersFor } from '@/lib/policy/envelope-set';
import { hostOf } from '@/lib/policy/sites';
import type { BudgetStatus, Decision, Verdict } from '@/lib/policy/verdict';
import { bindingOf, type Caller, isOwn } from './caller';
import { imagine, requestTo } from './imagined';

const ANOTHERS =
  'Another agent’s delegation restricts you, since your connection has no name. The owner can recognise it on the Delegate screen.';
const ASKS = 'Doing it would hold it for the owner. For several of these, call propose_delegation.';
const NEXT: Record<Decision, string> = {
  allow: 'Go ahead. The gate judges the real request again, and asks if it shows more or less than this.',
  approval_required: ASKS,
  step_up_required: ASKS,
  deny: 'Do not try it, by this or any other route.',
};

/** What is left, without what it was spent on, which may be another agent's doing. */
function budgetOf({ id, counts, currency, limit, spent, windowMs }: BudgetStatus): Budget {
  const left = new Big(limit).minus(spent);
  const unit = currency ? ` ${currency}` : counts === 'egress' ? ' bytes' : '';
  const delegation = /^delegations\/([^/]+)/.exec(id)?.[1];
  return {
    counts,
    limit: limit + unit,
    left: (left.lt(0) ? '0' : left.toFixed()) + unit,
    over: delegation ? `the delegation ${delegation}` : describeDuration(windowMs),
  };
}

/** The gate's own verdict for this agent, with nothing in it of another agent's delegation. */
function judge(caller: Caller, action: Action): Verdict {
  const { standing, delegations } = caller.parts;
  const binding = bindingOf(caller);
  const connections = standing.binding.connected.filter(({ name }) => isOwn(caller, name));
  const bound = connections.find(({ name }) => binding.some(({ target }) => target.name === name));
  const verdict = standing.judge(action, bound ?? connections.at(-1) ?? { id: '', name: caller.name });
  const own = binding.flatMap((record) => lineageOf(delegations.all(), record)).map(({ id }) => id);
  const foreign = (verdict.delegations ?? []).filter((id) => !own.includes(id));
  const tells = (reason: string): boolean => foreign.some((id) => reason.includes(`delegation ${id}`));
  return {
    ...verdict,
    reasons: verdict.reasons.map((reason) => (tells(reason) ? ANOTHERS : reason)),
    budgets: verdict.budgets.filter(
      ({ id }) => !foreign.some((other) => id.startsWith(`delegations/${other}/`)),
    ),
  };
}

export async function getLimits(
  caller: Caller,
  { url }: ToolInput<'get_limits'>,
): Promise<ToolOutput<'get_limits'>> {
  const { envelopes, history, stopped } = caller.parts.standing;
  const names = ['read' as const, ...ACTION_NAMES];
  const actions = await Promise.all(names.map((name) => imagine(name, url)));
  const matches = matchHost(envelopes, hostOf(url), 'destination');
  const applying = new Set([...governing(matches), ...matches.map(({ compiled }) => compiled)]);
  const [binding, now] = [bindingOf(caller), Date.now()];
  const delegated = binding.flatMap(gateBudgets).map((budget) => budgetStatus(budget, '0', history, now));
  return {
    site: actions[0]!.site,
    stopped,
    envelopes: [...applying].map(({ envelope }) => ({
      name: envelope.name,
      preset: envelope.extends,
      rules: envelope.rules.map(describeRule),
    })),
    actions: actions.map((action, at) => {
      const { decision, reasons } = judge(caller, action);
      return { action: names[at]!, decision, reason: reasons[0] ?? '' };
    }),
    budgets: [...delegated, ...metersFor(url, envelopes, history, now)].map(budgetOf),
    delegations: binding.map(({ id }) => id),
  };
}

/** Only judges: nothing here reaches the history, the ledger, the ticket book or the network. */
export async function preflight(
  caller: Caller,
  input: ToolInput<'preflight'>,
): Promise<ToolOutput<'preflight'>> {
  const { standing, denials, ledger } = caller.parts;
  const action = await (input.method
    ? standing.classify(requestTo(input.url, input.method, input.body, input.content_type))
    : imagine(input.action!, input.url, input));
  const verdict = judge(caller, action);
  const asks = verdict.decision !== 'allow' && verdict.decision !== 'deny';
  const resource = await ledger.digest(action.resource);
  const denied =
    input.method && (asks || action.kind === 'high') && denials.covering({ action, digest: '', resource });
  const refusal = denied
    ? 'The owner has denied the same effect lately.'
    : asks && !(await caller.canAnswer()) && 'It needs approval, and nobody is there to give it.';
  const decision = refusal ? 'deny' : verdict.decision;
  return {
    decision,
    summary: action.summary,
    impact_class: verdict.impact.class,
    reasons: refusal ? [refusal] : verdict.reasons,
    lower_impact_route: decision === 'allow' ? null : action.saferRoute,
    budgets: verdict.budgets.map(budgetOf),
    next: NEXT[decision],
  };
}
