import type { Body } from '@/lib/action/intent';
import type { PausedRequest } from '@/lib/messages/link';

/*
 * Each file of a form is a part of its own in a paused request. One from disk has no bytes, and a reload sends it
 * again. One from memory, which is how Playwright attaches a file, has bytes, and a reload silently leaves it out.
 */

const FILE_HEADER = /filename="[^"]*"\r\nContent-Type: [^\r]*\r\n\r\n$/;

/** The positions of the parts that are files. */
function filesOf({ body, headers }: PausedRequest): number[] {
  const boundary = /boundary=(.+)/.exec(headers['content-type'] ?? '')?.[1];
  if (!body || !boundary) return [];
  // Both cuts fall on a whole group of base64.
  const isFile = (part: string | null, index: number): boolean =>
    FILE_HEADER.test(atob(body[index - 1]?.slice(-1600) ?? '')) &&
    !atob(part?.slice(0, 200) ?? '').startsWith(`\r\n--${boundary}`);
  return body.flatMap((part, index) => (isFile(part, index) ? [index] : []));
}

export function missingFrom(request: PausedRequest): Body['missing'] {
  const hidden = request.body?.flatMap((part, index) => (part === null ? [index] : [])) ?? [];
  if (hidden.length === 0) return 'none';
  const files = filesOf(request);
  return hidden.every((index) => files.includes(index)) ? 'files' : 'all';
}

/** Whether a reload would send less than this submission. */
export function losesFiles(request: PausedRequest): boolean {
  return request.bodyHash !== null || filesOf(request).some((index) => request.body?.[index] !== null);
}

/** The submission as its reload looks. Its random boundary stays in, so no other submission looks the same. */
export function asReloaded(request: PausedRequest): string {
  const files = filesOf(request);
  return JSON.stringify([
    request.method,
    request.url,
    request.body?.filter((_part, index) => !files.includes(index)),
  ]);
}

/**
 * What tells apart bodies whose bytes are not all shown. Two files on disk can share a name, so a form with one is
 * known by its random boundary: only a reload or a revival of that very submission is the same request.
 */
export function standInFor(request: PausedRequest): string {
  return (
    request.bodyHash ?? (missingFrom(request) === 'files' ? (request.headers['content-type'] ?? '') : '')
  );
}
