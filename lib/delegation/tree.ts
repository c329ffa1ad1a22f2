import { excesses, type Excess } from './attenuation';
import type { Budget } from './delegation';
import { OPEN } from './lifecycle';
import { remainder } from './quantities';
import { childrenOf, lineageOf, type DelegationRecord, type Records } from './record';

const isOpen = ({ state }: DelegationRecord): boolean => OPEN.includes(state);

/** What a parent can still hand on: its budget, less what is spent and what its open children may yet spend. */
export function availableBudget(records: Records, parent: DelegationRecord): Budget {
  const promised = childrenOf(records, parent.id).filter(isOpen).map(unspent);
  return remainder(unspent(parent), promised);
}

function unspent({ envelope: { budget }, spent }: DelegationRecord): Budget {
  const left = { ...budget };
  for (const key of ['turns', 'tokens'] as const) {
    const limit = budget[key];
    if (limit !== undefined) left[key] = Math.max(limit - spent[key], 0);
  }
  return left;
}

/** Whether a delegation would end up waiting for itself. A parent waits for its children. */
function waitsForItself(others: Records, record: DelegationRecord): boolean {
  const open = [...others.filter(isOpen), record];
  const awaited = ({ id, envelope }: DelegationRecord): DelegationRecord[] =>
    open.filter((other) => other.envelope.parent_id === id || envelope.task.dependencies.includes(other.id));
  const reached = new Set(awaited(record));
  for (const next of reached) for (const further of awaited(next)) reached.add(further);
  return reached.has(record);
}

/** Every reason why a record cannot take its place among the others. */
export function misfits(records: Records, record: DelegationRecord): Excess[] {
  const others = records.filter(({ id }) => id !== record.id);
  const { envelope, target } = record;
  const [, parent, ...above] = lineageOf(others, record);
  const found: Excess[] = [];
  if (waitsForItself(others, record))
    found.push({ field: 'task.dependencies', problem: 'it would wait for a delegation that waits for it' });
  if (!parent) {
    if (envelope.parent_id !== undefined)
      found.push({ field: 'parent_id', problem: `${envelope.parent_id} is not known` });
    else if (envelope.root_id !== envelope.id)
      found.push({ field: 'root_id', problem: 'a delegation with no parent is its own root' });
    return found;
  }
  if ([parent, ...above].some((each) => each.target.kind === target.kind && each.target.name === target.name))
    found.push({
      field: 'delegate',
      problem: `${target.name} is already in this chain, which would make a cycle`,
    });
  const slots = parent.envelope.budget.agent_slots ?? Infinity;
  if (childrenOf(others, parent.id).filter(isOpen).length >= slots)
    found.push({ field: 'budget.agent_slots', problem: `the parent may have ${slots} open at once` });
  // What this record has spent is part of its own budget, and is in the parent's total already.
  const spent = {
    turns: parent.spent.turns - record.spent.turns,
    tokens: parent.spent.tokens - record.spent.tokens,
  };
  return [...found, ...excesses(parent.envelope, envelope, availableBudget(others, { ...parent, spent }))];
}
