import { z } from 'zod';
import type { Intent, RequestIntent } from '@/lib/action/intent';
import { CliError } from '@/lib/cli/errors';

/** One request or tool call of a file. */
export interface Row {
  id: string | number;
  at: number | null;
  intent: Intent;
}

export const Method = z.string().regex(/^[A-Za-z-]{1,32}$/, 'Expected an HTTP method, such as POST');
export const Address = z.string().refine((url) => URL.canParse(url), 'Expected a whole URL, with its scheme');

/** A time with no offset is UTC, so that a file gives the same result everywhere. */
export const Time = z
  .string('Expected an ISO 8601 time')
  // Databases write a space for the `T`, and `strftime` an offset with no colon.
  .transform((time) => time.replace(' ', 'T').replace(/(?<=T.*[+-]\d\d)(?=\d\d$)/, ':'))
  .pipe(z.union([z.iso.datetime({ offset: true, local: true }), z.iso.date()], 'Expected an ISO 8601 time'))
  .transform((time) => Date.parse(/T[\d:.]+$/.test(time) ? `${time}Z` : time));

export const HeaderList = z.array(z.object({ name: z.string(), value: z.string() }));

export function headersOf(list: z.infer<typeof HeaderList>): Record<string, string> {
  const headers = new Map<string, string>();
  for (const { name, value } of list) {
    const key = name.toLowerCase();
    // HTTP/2 shows its method and path as headers too.
    if (!key.startsWith(':')) headers.set(key, headers.has(key) ? `${headers.get(key)}, ${value}` : value);
  }
  return Object.fromEntries(headers);
}

/** From `Sec-Fetch-Dest`, or the resource type that DevTools recorded. */
export function channelOf(headers: Record<string, string>, resourceType?: string): RequestIntent['channel'] {
  const type = (headers['sec-fetch-dest'] ?? resourceType ?? '').toLowerCase();
  if (type === 'document') return 'navigation';
  if (type === 'iframe' || type === 'frame') return 'frame';
  if (resourceType === 'ping' || type === 'report') return 'beacon';
  return /^(image|script|style(sheet)?|font|media|video|audio|track|manifest)$/.test(type)
    ? 'asset'
    : 'fetch';
}

export function pageOf({ referer, origin }: Record<string, string>): string | null {
  return [referer, origin].find((url) => url !== undefined && URL.canParse(url)) ?? null;
}

export function parseJsonAt(place: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    // The parser's own message quotes the text, which may hold a secret.
    const position = /position (\d+)/.exec(String(error))?.[1];
    const lines = text.slice(0, Number(position)).split('\n');
    const line = text.includes('\n') ? `line ${lines.length}, ` : '';
    const where = position === undefined ? '' : ` at ${line}column ${(lines.at(-1)?.length ?? 0) + 1}`;
    throw new CliError(`${place}: it is not valid JSON${where}`);
  }
}

export function validateAt<Output>(place: string, schema: z.ZodType<Output>, data: unknown): Output {
  const result = schema.safeParse(data);
  if (result.success) return result.data;
  const [{ path, message } = { path: [], message: 'It is not valid' }] = result.error.issues;
  throw new CliError([place, z.core.toDotPath(path), message].filter(Boolean).join(': '));
}
