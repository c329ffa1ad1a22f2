import { request } from '@/components/state/request';
import type { Destination } from '@/lib/messages/chat';

async function copyIfAsked({ copy }: { copy: string | null }): Promise<void> {
  if (copy !== null) await navigator.clipboard.writeText(copy);
}

/** Takes an offered delegation's prompt to its chat. Throws the worker's refusal. */
export async function sendToChat(id: string, destination: Destination): Promise<void> {
  await copyIfAsked(await request('sendToChat', { id, destination }));
}

/** `what` is a follow-up's text, or the number of a part of the prompt. */
export async function continueChat(id: string, what: string | number): Promise<void> {
  await copyIfAsked(await request('continueChat', { id, with: what }));
}
