import { browser } from 'wxt/browser';
import {
  PANEL_REQUESTS,
  PanelResponse,
  type PanelReply,
  type PanelRequest,
  type PanelRequestName,
} from '@/lib/messages/panel';
import { attempt } from './failure';

/** Asks the worker, and throws its refusal. */
export async function request<N extends PanelRequestName>(
  name: N,
  data: PanelRequest<N>,
): Promise<PanelReply<N>> {
  const response = PanelResponse.safeParse(await browser.runtime.sendMessage({ name, data }));
  if (!response.success) throw new Error('Ambit did not answer. Try again.');
  if (!response.data.ok) throw new Error(response.data.error);
  return PANEL_REQUESTS[name].reply.parse(response.data.reply) as PanelReply<N>;
}

/** Asks the worker, and shows the person a refusal. Resolves to whether it was done. */
export function send<N extends PanelRequestName>(name: N, data: PanelRequest<N>): Promise<boolean> {
  return attempt(() => request(name, data));
}
