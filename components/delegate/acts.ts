import { attempt } from '@/components/state/failure';
import { request, send } from '@/components/state/request';
import type { DelegationEvent } from '@/lib/delegation/event';
import { sendToChat } from './chat/send';
import { show, type Way } from './view';

/** Resolves to whether it was done. A refusal is shown to the person. */
export function act(id: string, event: DelegationEvent): Promise<boolean> {
  return send('advanceDelegation', { id, event });
}

export function offer(id: string, way: Way, approved = false): Promise<boolean> {
  return attempt(async () => {
    const hesitation = await request('offerDelegation', { id, grant: way.grant, approved });
    if (hesitation || approved) show({ type: 'follow', id, way, hesitation });
    if (!hesitation && way.chat) await sendToChat(id, way.chat.destination);
  });
}
