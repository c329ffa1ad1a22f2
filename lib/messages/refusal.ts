import { z } from 'zod';
import type { FetchCommand } from './link';

const base64 = (text: string): string => z.util.uint8ArrayToBase64(new TextEncoder().encode(text));

/** Answers a paused request in the server's place. `origin` is its Origin header, so that its page can read it. */
export function answer(
  { requestId, origin }: { requestId: string; origin: string | null },
  responseCode: number,
  headers: Record<string, string>,
  body = '',
): FetchCommand {
  const cors = origin && {
    'Access-Control-Allow-Origin': origin,
    'Access-Control-Allow-Credentials': 'true',
  };
  const all = { 'Cache-Control': 'no-store', 'X-Content-Type-Options': 'nosniff', ...cors, ...headers };
  const responseHeaders = Object.entries(all).map(([name, value]) => ({ name, value }));
  return {
    type: 'fetch',
    method: 'Fetch.fulfillRequest',
    params: { requestId, responseCode, responseHeaders, body: base64(body) },
  };
}

/**
 * Refuses with a status, since Chromium resends a POST whose connection is reset. The reason is in the three
 * fields that web apps show to their users.
 */
export function refusal(
  request: { requestId: string; origin: string | null },
  status: number,
  reason: string,
): FetchCommand {
  // Some apps put the message into their page as HTML, and it can quote the request.
  const message = reason.replaceAll('<', '‹').replaceAll('>', '›');
  const body = JSON.stringify({ message, errorMessage: message, error: { message } });
  return answer(request, status, { 'Content-Type': 'application/json; charset=utf-8' }, body);
}
