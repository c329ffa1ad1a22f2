import type { Verb } from '@/lib/action/action';
import type { Authority } from '@/lib/policy/authority';
import { boundBudget, kindBudget, type Bound } from '@/lib/policy/bounds';
import type { CompiledBudget } from '@/lib/policy/budgets';
import { KIND_METERS } from '@/lib/policy/costs';
import { expiryTime } from '@/lib/policy/envelope';
import type { Grant } from '@/lib/policy/grant';
import { STEP_UP_VERBS } from '@/lib/policy/presets';
import { splitTarget } from '@/lib/policy/targets';
import { Counter } from '@/lib/policy/verdict';
import { goesBy } from './agent-names';
import type { Delegation } from './delegation';
import { WORKING, type State } from './lifecycle';
import { currencyOf, limitOf } from './quantities';
import { lineageOf, timeUpAt, type DelegationRecord, type Records } from './record';

/** The counters of a delegation's budget that the gate charges. */
export function gateBudgets({ id, envelope: { budget } }: DelegationRecord): CompiledBudget[] {
  return Counter.options.flatMap((counts) => {
    const limit = limitOf(budget, counts);
    return limit
      ? [boundBudget(id, counts, limit.toFixed(), counts === 'money' ? currencyOf(budget) : null)]
      : [];
  });
}

function kindBudgets({ id, finer }: DelegationRecord): CompiledBudget[] {
  return KIND_METERS.flatMap((meter) => {
    const most = finer?.most[meter];
    return most === undefined ? [] : kindBudget(id, meter, most);
  });
}

function haltOf(state: State): Bound['halt'] {
  if (WORKING.includes(state)) return null;
  if (['revoked', 'rejected', 'suspended', 'closed'].includes(state))
    return { of: 'everything', because: `was ${state}` };
  return {
    of: 'effects',
    because: `is ${state === 'draft' ? 'being revised' : state}, and permits no change meanwhile`,
  };
}

function boundOf(records: Records, record: DelegationRecord): Bound {
  const { authority, risk } = record.envelope;
  const lineage = lineageOf(records, record);
  const orphaned = lineage.at(-1)?.envelope.parent_id !== undefined;
  return {
    id: record.id,
    depth: lineage.length,
    halt: orphaned ? { of: 'everything', because: 'has lost its parent' } : haltOf(record.state),
    expiresAt: expiryTime(authority.expires),
    timeUpAt: timeUpAt(record),
    actions: authority.actions,
    forbidden: risk.forbidden_actions,
    targets: authority.targets,
    chat: record.finer?.chat,
    commitClass: authority.commit_class,
    maxImpact: risk.max_impact,
    budgets: [...kindBudgets(record), ...gateBudgets(record)],
  };
}

/**
 * The grant names whole hosts. Paths and every other limit are held by the bound, which is checked first. Terms that
 * an agent proposed grant each verb at its usual class only, and never money or access.
 */
export function grantOfTerms({ id, authority, risk }: Delegation, createdAt: number, byAgent = false): Grant {
  const withheld: readonly Verb[] = byAgent ? [...STEP_UP_VERBS, 'delegate'] : [];
  return {
    version: 1,
    id,
    createdAt,
    expiresAt: expiryTime(authority.expires),
    endsWithRun: false,
    sites: authority.targets.map((target) => splitTarget(target).site),
    verbs: authority.actions.filter((verb) => !withheld.includes(verb)),
    when: {},
    ...(!byAgent && { up_to: risk.max_impact === 'IC-5' ? 'IC-4' : risk.max_impact }),
  };
}

function grantOf({ envelope, granted, offeredAt, state, byAgent }: DelegationRecord): Grant[] {
  if (!granted || offeredAt === null || !WORKING.includes(state)) return [];
  return [grantOfTerms(envelope, offeredAt, byAgent)];
}

/** A delegation binds its agent from the offer until the person closes it, so that no reply sets an agent free. */
export function isBinding({ target, offeredAt, state }: DelegationRecord): boolean {
  return target.kind === 'agent' && offeredAt !== null && state !== 'closed';
}

/**
 * `base` with the delegations that bind `agent`. With `null`, for a request that cannot be attributed, every
 * restriction applies and no grant.
 */
export function authorityOf(records: Records, agent: string | null, base: Authority): Authority {
  const binding = records.filter(
    (record) => isBinding(record) && (agent === null || goesBy(agent, record.target.name)),
  );
  if (binding.length === 0) return base;
  const withAncestors = new Set(binding.flatMap((record) => lineageOf(records, record)));
  return {
    ...base,
    grants: agent === null ? base.grants : [...base.grants, ...binding.flatMap(grantOf)],
    bounds: [...withAncestors].map((record) => boundOf(records, record)),
  };
}
