import { expiryTime } from '@/lib/policy/envelope';
import { targetCovers } from '@/lib/policy/targets';
import { BudgetKey, Delegation, type Budget } from './delegation';
import { currencyOf, limitOf } from './quantities';

/** One way in which a child goes beyond its parent. */
export interface Excess {
  /** Such as `authority.actions`. */
  field: string;
  problem: string;
}

const without = <T>(all: readonly T[], some: readonly T[]): T[] => all.filter((item) => !some.includes(item));
const union = <T>(a: readonly T[], b: readonly T[]): T[] => [...new Set([...a, ...b])];
const least = <T extends string>(a: T, b: T): T => (a < b ? a : b);
const covered = (targets: readonly string[], target: string): boolean =>
  targets.some((outer) => targetCovers(outer, target));

function fits(budget: Budget, available: Budget, key: BudgetKey): boolean {
  const [wanted, room] = [limitOf(budget, key), limitOf(available, key)];
  if (room === null || wanted === null) return room === null;
  // Nothing is converted between currencies.
  if (key === 'money' && currencyOf(budget) !== currencyOf(available)) return wanted.eq(0);
  return wanted.lte(room);
}

/** Each field of `child` that exceeds `parent`. `available` is the parent's budget less what is spent or promised. */
export function excesses(parent: Delegation, child: Delegation, available: Budget = parent.budget): Excess[] {
  const found: Excess[] = [];
  const check = (field: string, exceeds: boolean, problem: string): void => {
    if (exceeds) found.push({ field, problem });
  };
  const listed = (field: string, items: string[], problem: string): void =>
    check(field, items.length > 0, `${problem} ${items.join(', ')}`);
  const [above, own] = [parent.authority, child.authority];

  check('id', child.id === parent.id, 'it is the parent’s own id');
  check('parent_id', child.parent_id !== parent.id, `it must be ${parent.id}`);
  check('root_id', child.root_id !== parent.root_id, `it must be ${parent.root_id}`);
  check('intent', child.intent !== parent.intent, 'the root intent must be carried word for word');
  const mayDelegate =
    above.actions.includes('delegate') && !parent.risk.forbidden_actions.includes('delegate');
  check('authority.actions', !mayDelegate, 'the parent has no right to delegate');
  listed('authority.actions', without(own.actions, above.actions), 'the parent does not have');
  const outside = own.targets.filter((target) => !covered(above.targets, target));
  listed('authority.targets', outside, 'the parent does not cover');
  check(
    'authority.credentials',
    without(own.credentials, above.credentials).length > 0,
    'the parent does not hold all of them',
  );
  check(
    'authority.commit_class',
    own.commit_class > above.commit_class,
    `${own.commit_class} is above the parent’s ${above.commit_class}`,
  );
  check(
    'authority.expires',
    expiryTime(own.expires) > expiryTime(above.expires),
    `it must end by ${above.expires}`,
  );
  const depth = above.subdelegation.max_depth;
  check(
    'authority.subdelegation.max_depth',
    own.subdelegation.max_depth >= depth,
    depth === 0 ? 'the parent may have no children' : `it must be below the parent’s ${depth}`,
  );
  for (const key of BudgetKey.options) {
    const problem = `${child.budget[key] ?? 'no limit'} is more than the ${available[key]} that the parent has left`;
    check(`budget.${key}`, !fits(child.budget, available, key), problem);
  }
  check(
    'risk.max_impact',
    child.risk.max_impact > parent.risk.max_impact,
    `${child.risk.max_impact} is above the parent’s ${parent.risk.max_impact}`,
  );
  listed(
    'risk.forbidden_actions',
    without(parent.risk.forbidden_actions, child.risk.forbidden_actions),
    'it must also forbid',
  );
  listed(
    'verification.methods',
    without(parent.verification.methods, child.verification.methods),
    'it must keep',
  );
  return found;
}

/** The child nearest to `wanted` that stays within `parent`, if the parent may delegate at all. */
export function narrow(
  parent: Delegation,
  wanted: Delegation,
  available: Budget = parent.budget,
): Delegation {
  const [above, own] = [parent.authority, wanted.authority];
  const forbidden = union(parent.risk.forbidden_actions, wanted.risk.forbidden_actions);
  const capped = BudgetKey.options.filter((key) => !fits(wanted.budget, available, key));
  const depth = Math.min(own.subdelegation.max_depth, above.subdelegation.max_depth - 1);
  return Delegation.parse({
    ...wanted,
    parent_id: parent.id,
    root_id: parent.root_id,
    principal: parent.principal,
    intent: parent.intent,
    authority: {
      actions: without(
        own.actions.filter((verb) => above.actions.includes(verb)),
        forbidden,
      ),
      targets: union(
        own.targets.filter((target) => covered(above.targets, target)),
        above.targets.filter((target) => covered(own.targets, target)),
      ),
      credentials: own.credentials.filter((name) => above.credentials.includes(name)),
      commit_class: least(own.commit_class, above.commit_class),
      expires: expiryTime(own.expires) > expiryTime(above.expires) ? above.expires : own.expires,
      subdelegation: { max_depth: Math.max(depth, 0) },
    },
    budget: { ...wanted.budget, ...Object.fromEntries(capped.map((key) => [key, available[key]])) },
    risk: { max_impact: least(wanted.risk.max_impact, parent.risk.max_impact), forbidden_actions: forbidden },
    verification: { methods: union(parent.verification.methods, wanted.verification.methods) },
  });
}
