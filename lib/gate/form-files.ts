import type { Body } from '@/lib/action/intent';
import type { PausedRequest } from '@/lib/messages/link';

/*
 * The browser shows a form's files when the form is submitted, each as a part of its own. When the page is
 * reloaded it sends them again, and leaves those parts out without a mark.
 */

type Parts = NonNullable<PausedRequest['body']>;

const FILE_HEADER = /filename="[^"]+"\r\nContent-Type: [^\r]*\r\n\r\n$/;

/** The end of a part, cut on a whole group of base64. */
const tailOf = (part: string | null = null): string => atob(part?.slice(-1600) ?? '');

/** The positions at which a file's content is due, each with whether it is there. */
function fileSlots({ body, headers }: PausedRequest): Map<number, boolean> {
  const boundary = /boundary=(.+)/.exec(headers['content-type'] ?? '')?.[1];
  const slots = new Map<number, boolean>();
  if (!body || !boundary) return slots;
  for (const [index, part] of body.entries()) {
    if (!FILE_HEADER.test(tailOf(body[index - 1]))) continue;
    slots.set(index, !atob(part?.slice(0, 200) ?? '').startsWith(`\r\n--${boundary}`));
  }
  return slots;
}

export function missingFrom(request: PausedRequest): Body['missing'] {
  const slots = fileSlots(request);
  const hidden = request.body?.flatMap((part, index) => (part === null ? [index] : [])) ?? [];
  if (hidden.some((index) => !slots.has(index))) return 'all';
  return hidden.length > 0 || [...slots.values()].includes(false) ? 'files' : 'none';
}

/**
 * The submission as its reload will look, or `null` if it has no file. The boundary is random and stays in, so
 * that no other submission can pass for this one's reload.
 */
export function asReloaded(request: PausedRequest): string | null {
  const slots = fileSlots(request);
  const parts: Parts = request.body?.filter((_part, index) => !slots.get(index)) ?? [];
  return slots.size === 0 ? null : JSON.stringify([request.method, request.url, parts]);
}

/** Whether every one of its files is left out, as only in a reload. */
export const looksReloaded = (request: PausedRequest): boolean =>
  ![...fileSlots(request).values()].includes(true);
