import type { RequestIntent } from '@/lib/action/intent';
import { readBody } from '@/lib/action/parse/body';
import type { ChatSite, Send, Step } from './chat-site';

/** A send's prompt. `prompt: null` means that it could not be read, so the stage is not measured. */
export interface Sent {
  prompt: string | null;
}

/** Whether the site names this address's host. A self-hosted site names none. */
export function namesHost({ hosts }: ChatSite, address: string): boolean {
  if (hosts === 'self-hosted' || !URL.canParse(address)) return false;
  const { host, hostname } = new URL(address);
  return hosts.includes(host) || hosts.includes(hostname);
}

function sendAt(site: ChatSite, via: Send['via'], address: string): Send | undefined {
  if (!URL.canParse(address) || (site.hosts !== 'self-hosted' && !namesHost(site, address))) return undefined;
  const segmentsOf = (path: string): string[] => path.split('/').filter(Boolean);
  const segments = segmentsOf(new URL(address).pathname);
  const fits = (wanted: string, at: number): boolean =>
    wanted === '*' ? /^[\w-]+$/.test(segments[at] ?? '') : wanted === segments[at];
  return site.sends.find((send) => {
    const wanted = segmentsOf(send.path);
    return send.via === via && wanted.length === segments.length && wanted.every(fits);
  });
}

function opened(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  try {
    return JSON.parse(value);
  } catch {
    return undefined;
  }
}

function follow(from: unknown, step: Step): unknown[] {
  const value = opened(from);
  if (typeof value !== 'object' || value === null) return [];
  if (!Array.isArray(value)) return [(value as Record<Step, unknown>)[step]];
  if (step === '*') return value;
  if (step === 'last-user') return [value.findLast((item) => follow(item, 'role')[0] === 'user')];
  return typeof step === 'number' ? [value.at(step)] : [];
}

function promptIn(root: unknown, send: Send): string | null {
  for (const path of send.prompt) {
    const found = path.reduce<unknown[]>((values, step) => values.flatMap((at) => follow(at, step)), [root]);
    const texts = found.filter((value) => typeof value === 'string');
    if (texts.length > 0) return texts.join('\n');
  }
  return null;
}

/** The prompt in a request, or `null` if the request is not one of this site's sends. */
export function promptOnWire(
  site: ChatSite,
  {
    method,
    url,
    headers,
    body,
    channel,
  }: Pick<RequestIntent, 'method' | 'url' | 'headers' | 'body'> & Partial<Pick<RequestIntent, 'channel'>>,
): Sent | null {
  if (channel === 'message') return promptInMessage(site, url, new TextDecoder().decode(body?.bytes));
  const send = method.toUpperCase() === 'POST' && sendAt(site, 'post', url);
  if (!send) return null;
  const { text, unreadable } = readBody(body, headers);
  if (unreadable !== null) return { prompt: null };
  return { prompt: promptIn(opened(text) ?? Object.fromEntries(new URLSearchParams(text)), send) };
}

/** The prompt in a WebSocket message. A socket carries much else, so a message without one is not a send. */
export function promptInMessage(site: ChatSite, url: string, message: string): Sent | null {
  const send = sendAt(site, 'socket', url);
  // SignalR ends each record with a separator character.
  const prompts = send ? message.split('\u001e').map((record) => promptIn(record, send)) : [];
  const found = prompts.filter((prompt) => prompt !== null);
  return found.length === 0 ? null : { prompt: found.join('\n') };
}
