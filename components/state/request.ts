import { browser } from 'wxt/browser';
import { t } from '@/lib/language/messages';
import {
  PANEL_REQUESTS,
  PanelResponse,
  type PanelReply,
  type PanelRequest,
  type PanelRequestName,
} from '@/lib/messages/panel';
import { attempt, Cancelled, messageOf } from './failure';
import { collectProofs, stopAsking } from './proof';

async function ask(name: PanelRequestName, data: unknown): Promise<PanelResponse> {
  const response = PanelResponse.safeParse(await browser.runtime.sendMessage({ name, data }));
  if (!response.success) throw new Error(t('Ambit did not answer. Try again.'));
  return response.data;
}

/** Asks the worker, with the person's proof if it demands one, and throws its refusal. */
export async function request<N extends PanelRequestName>(
  name: N,
  data: PanelRequest<N>,
): Promise<PanelReply<N>> {
  let response = await ask(name, data);
  while (!response.ok && response.demand) {
    const proofs = await collectProofs(response.demand);
    if (!proofs) throw new Cancelled();
    response = await ask(name, { ...data, proofs }).catch((error: unknown) => ({
      ok: false,
      error: messageOf(error),
    }));
    if (response.ok || !response.demand) stopAsking();
  }
  if (!response.ok) throw new Error(response.error);
  return PANEL_REQUESTS[name].reply.parse(response.reply) as PanelReply<N>;
}

/** Asks the worker, and shows the person a refusal. Resolves to whether it was done. */
export function send<N extends PanelRequestName>(name: N, data: PanelRequest<N>): Promise<boolean> {
  return attempt(() => request(name, data));
}
