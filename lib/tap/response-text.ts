import type { Cdp } from './cdp';

const MAX_CHARS = 1_000_000;

/** The body of a response that is paused, once all of it has come. A longer one is given as empty. */
export async function responseText(cdp: Cdp, requestId: string, session?: string): Promise<string> {
  const { body, base64Encoded } = await cdp.send('Fetch.getResponseBody', { requestId }, session);
  if (body.length > MAX_CHARS) return '';
  return base64Encoded
    ? new TextDecoder().decode(Uint8Array.from(atob(body), (char) => char.charCodeAt(0)))
    : body;
}
