import type { Protocol } from 'devtools-protocol';
import { sha256 } from '@/lib/action/digest';
import type { PausedRequest } from '@/lib/messages/link';
import type { Agents } from './agents';

/** Characters of base64, or 24 MB. Past it the large parts, such as a form's files, are replaced by one hash. */
const MAX_BODY = 32 * 1024 * 1024;

type Request = Protocol.Network.Request;

function headersOf({ headers }: Request): Record<string, string> {
  return Object.fromEntries(Object.entries(headers).map(([name, value]) => [name.toLowerCase(), value]));
}

async function bodyOf({
  hasPostData,
  postDataEntries,
}: Request): Promise<Pick<PausedRequest, 'body' | 'bodyHash'>> {
  // `postData` mangles binary, so only the entries are read.
  const parts = postDataEntries?.map(({ bytes }) => bytes ?? null) ?? [];
  const body = parts.length > 0 ? parts : hasPostData ? [null] : null;
  if (!body || body.reduce((size, part) => size + (part?.length ?? 0), 0) <= MAX_BODY) {
    return { body, bodyHash: null };
  }
  const kept = body.map((part) => (part && part.length <= MAX_BODY / body.length ? part : null));
  return { body: kept, bodyHash: await sha256(body.map((part) => part ?? '-').join('')) };
}

export async function pausedRequest(
  { requestId, redirectedRequestId, request, resourceType, frameId }: Protocol.Fetch.RequestPausedEvent,
  place: { tab: string; pageUrl: string | null } | undefined,
  agents: Pick<Agents, 'lastIn' | 'actedSinceLoad' | 'drivenAs'>,
): Promise<PausedRequest> {
  return {
    requestId,
    redirectedFrom: redirectedRequestId ?? null,
    method: request.method,
    url: request.url,
    headers: headersOf(request),
    resourceType,
    tab: place?.tab ?? null,
    frame: place ? frameId : null,
    pageUrl: place?.pageUrl ?? null,
    agent: agents.lastIn(place?.tab ?? null),
    // What cannot be placed in a tab may be an agent's.
    agentActed: place ? agents.actedSinceLoad(place.tab) : true,
    drivenAs: place ? agents.drivenAs(place.tab) : null,
    ...(await bodyOf(request)),
  };
}
