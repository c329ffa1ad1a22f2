import { goesBy } from '@/lib/delegation/agent-names';
import { isBinding } from '@/lib/delegation/authority';
import type { DelegationRecord } from '@/lib/delegation/record';
import type { Parts } from '@/lib/gate/parts';

const LOOK_MS = 150;

/** One agent's call. It may see what is under its own name, and nothing else. */
export interface Caller {
  parts: Parts;
  /** As cards and receipts show it. */
  name: string;
  /** Whether anybody could answer a card. */
  canAnswer: () => Promise<boolean>;
}

export const isOwn = ({ name }: Caller, agent: string | null | undefined): boolean =>
  typeof agent === 'string' && goesBy(agent, name);

/** Closed ones too. A draft that was never offered is still the person's own. */
export function offeredTo(caller: Caller): DelegationRecord[] {
  return caller.parts.delegations
    .all()
    .filter(
      ({ target, offeredAt }) => target.kind === 'agent' && offeredAt !== null && isOwn(caller, target.name),
    );
}

export const bindingOf = (caller: Caller): DelegationRecord[] => offeredTo(caller).filter(isBinding);

/** The tasks that it has handed to web AIs. */
export function handedOn(caller: Caller): DelegationRecord[] {
  const parents = offeredTo(caller).map(({ id }) => id);
  return caller.parts.delegations
    .all()
    .filter(({ byAgent, envelope }) => byAgent && parents.includes(envelope.parent_id ?? ''));
}

/** Another agent's gets the same answer as one that does not exist. */
export function pick(records: DelegationRecord[], id: string): DelegationRecord {
  const record = records.find((each) => each.id === id);
  if (record) return record;
  const known = records.slice(-5).map((each) => each.id);
  throw new Error(
    `You have no delegation of that id for this tool. ${known.length > 0 ? `Use one of ${known.join(', ')}.` : 'See get_delegations.'}`,
  );
}

/** Looks until it is settled or the time is up, and resolves to what it last saw. */
export async function watch<T>(
  seconds: number,
  look: () => T | Promise<T>,
  isSettled: (seen: T) => boolean,
): Promise<T> {
  const end = Date.now() + seconds * 1000;
  for (;;) {
    const seen = await look();
    if (isSettled(seen) || Date.now() >= end) return seen;
    await new Promise((resolve) => setTimeout(resolve, LOOK_MS));
  }
}
