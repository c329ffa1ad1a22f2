import type { Action } from '@/lib/action/action';
import type { ChatTurn } from '@/lib/messages/chat';
import type { Ticket } from '@/lib/messages/ticket';
import { Decision, type Verdict } from '@/lib/policy/verdict';
import type { Parts } from './parts';

export type Judged = Pick<
  Ticket,
  'actionId' | 'action' | 'verdict' | 'digest' | 'resource' | 'agent' | 'chat'
>;
type Identified = Pick<Judged, 'action' | 'digest' | 'resource'>;

/** How much a verdict asks of the person. */
export const demandOf = ({ decision, rung }: Verdict): number =>
  Decision.options.indexOf(decision) + (rung === 'two_person' ? 0.5 : 0);

export const newActionId = (): string => `act_${crypto.randomUUID()}`;

export async function identify({ ledger }: Parts, action: Action, identity: string): Promise<Identified> {
  const [digest, resource] = await Promise.all([ledger.digest(identity), ledger.digest(action.resource)]);
  return { action, digest, resource };
}

/** It awaits nothing, so that its caller can reserve the budgets before any other attempt is judged. */
export function judge(
  { standing, chats }: Parts,
  identified: Identified,
  { agent, byPerson, chat }: { agent: Ticket['agent']; byPerson: boolean; chat: ChatTurn | undefined },
): Judged {
  const verdict = chats.tighten(standing.judge(identified.action, byPerson ? 'person' : agent), chat);
  return {
    ...identified,
    actionId: newActionId(),
    verdict,
    agent: chat?.own ? chats.authorOf(chat) : agent,
    chat,
  };
}
