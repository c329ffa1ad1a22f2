import type { Parts } from '@/lib/gate/parts';

/** Something besides a ticket for which an agent waits, in the shape that the badge and notification read. */
export interface Plea {
  createdAt: number;
  action: { summary: string; site: string };
}

export function pleasOf({ proposals, delegations }: Parts): Plea[] {
  const plea = (createdAt: number, summary: string, [site = '']: string[]): Plea => ({
    createdAt,
    action: { summary, site },
  });
  const proposed = proposals
    .waiting()
    .map(({ createdAt, agent, envelope }) =>
      plea(createdAt, `${agent} proposes a delegation`, envelope.authority.targets),
    );
  const escalated = delegations.all().flatMap(({ state, target, replies, envelope }) => {
    const last = replies.at(-1);
    if (state !== 'escalated' || target.kind !== 'agent' || last?.kind !== 'escalate') return [];
    return plea(last.at, `${target.name} needs you on the Delegate screen`, envelope.authority.targets);
  });
  return [...proposed, ...escalated];
}
