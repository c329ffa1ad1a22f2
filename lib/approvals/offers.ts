import type { Ticket } from '@/lib/messages/ticket';
import { grantFrom } from '@/lib/policy/grant-options';
import { proposeGrant } from '@/lib/policy/proposals';
import type { Standing } from './standing';

/** A grant is offered only where it would really stop the asking, once the approval has confirmed the shape. */
export function offerFor(
  standing: Standing,
  { action, verdict, agent }: Pick<Ticket, 'action' | 'verdict' | 'agent'>,
): Ticket['offer'] {
  if (verdict.cause !== 'impact' && verdict.cause !== 'rule') return null;
  const now = Date.now();
  const grant = grantFrom(action, 'shape', '10m', now);
  if (!grant || standing.judge({ ...action, vouchedBy: 'confirmation' }, agent, [grant]).decision !== 'allow')
    return null;
  return { evidence: proposeGrant(action, standing.history, now)?.evidence ?? null };
}
