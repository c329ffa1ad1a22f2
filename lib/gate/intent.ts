import type { Body, RequestIntent } from '@/lib/action/intent';
import type { PausedRequest } from '@/lib/messages/link';
import { missingFrom } from './form-files';

const CHANNELS: Record<string, RequestIntent['channel']> = {
  Document: 'frame',
  Ping: 'beacon',
  CSPViolationReport: 'beacon',
  Image: 'asset',
  Media: 'asset',
  Font: 'asset',
  Script: 'asset',
  Stylesheet: 'asset',
  TextTrack: 'asset',
  Manifest: 'asset',
};

export const isNavigation = ({ resourceType, tab, frame }: PausedRequest): boolean =>
  resourceType === 'Document' && tab !== null && frame === tab;

/** The browser is fetching ahead, in case the page is wanted. */
export const isSpeculative = ({ headers }: PausedRequest): boolean => 'sec-purpose' in headers;

export function bytesOf(binary: string): Uint8Array {
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

function bodyOf(request: PausedRequest): Body | null {
  const { body } = request;
  if (!body) return null;
  const shown = body.filter((part) => part !== null);
  return { bytes: bytesOf(shown.map((part) => atob(part)).join('')), missing: missingFrom(request) };
}

/** A worker, or a tab that is still blank, has no address of its own. Its request's headers may name one. */
function pageOf({ pageUrl, headers }: PausedRequest): string | null {
  return [pageUrl, headers.referer, headers.origin].find((url) => url?.startsWith('http')) ?? null;
}

export function intentOf(request: PausedRequest): RequestIntent {
  const { method, url, headers, resourceType, agentActed } = request;
  const channel = isNavigation(request) ? 'navigation' : (CHANNELS[resourceType] ?? 'fetch');
  return {
    type: 'request',
    channel,
    method,
    url,
    headers,
    body: bodyOf(request),
    pageUrl: pageOf(request),
    agentActed,
  };
}
