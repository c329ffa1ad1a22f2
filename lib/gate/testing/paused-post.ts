import type { PausedRequest } from '@/lib/messages/link';

/** A JSON request from a page of a.test, as a tap reports it. */
export function pausedPost(path: string, body: object, more: Partial<PausedRequest> = {}): PausedRequest {
  return {
    requestId: crypto.randomUUID(),
    redirectedFrom: null,
    method: 'POST',
    url: `https://a.test${path}`,
    headers: { 'content-type': 'application/json' },
    body: [btoa(JSON.stringify(body))],
    bodyHash: null,
    resourceType: 'Fetch',
    tab: null,
    frame: null,
    pageUrl: 'https://a.test/',
    agent: null,
    agentActed: true,
    drivenAs: null,
    ...more,
  };
}
