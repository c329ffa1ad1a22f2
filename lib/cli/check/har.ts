import { z } from 'zod';
import type { Body } from '@/lib/action/intent';
import { parameterOf } from '@/lib/action/parse/multipart';
import { decodeSegment } from '@/lib/action/parse/words';
import {
  Address,
  channelOf,
  HeaderList,
  headersOf,
  Method,
  pageOf,
  parseJsonAt,
  Time,
  validateAt,
  type Row,
} from './row';

const PostData = z.object({
  mimeType: z.string().nullish(),
  text: z.string().nullish(),
  encoding: z.string().nullish(),
  /** Playwright can keep a body in a file beside the HAR. */
  _file: z.string().nullish(),
  params: z
    .array(z.object({ name: z.string(), value: z.string().nullish(), fileName: z.string().nullish() }))
    .nullish(),
});
type PostData = z.infer<typeof PostData>;

const Entry = z.object({
  startedDateTime: Time.nullish(),
  _resourceType: z.string().nullish(),
  request: z.object({
    method: Method,
    url: Address,
    headers: HeaderList.default([]),
    bodySize: z.number().nullish(),
    postData: PostData.nullish(),
  }),
});

const Har = z.object({ log: z.object({ entries: z.array(Entry) }) });

/** The HTTP requests of a HAR file. Each is named by its place in the file, from 1. */
export function readHar(path: string, text: string): Row[] {
  const { entries } = validateAt(path, Har, parseJsonAt(path, text)).log;
  return entries.flatMap(({ request, startedDateTime, _resourceType }, index) => {
    if (!/^(http|ws)s?:/i.test(request.url)) return [];
    const headers = headersOf(request.headers);
    if (request.postData?.mimeType) headers['content-type'] ??= request.postData.mimeType;
    const size = Math.max(request.bodySize ?? 0, Number(headers['content-length'] ?? 0));
    const intent = {
      type: 'request' as const,
      channel: channelOf(headers, _resourceType ?? undefined),
      method: request.method.toUpperCase(),
      url: request.url,
      headers,
      body: bodyOf(request.postData ?? {}, headers['content-type'] ?? '', size),
      pageUrl: pageOf(headers),
      // A HAR does not say, and this is the stricter reading.
      agentActed: true,
    };
    return [{ id: `entry ${index + 1}`, at: startedDateTime ?? null, intent }];
  });
}

function bodyOf({ text, encoding, params, _file }: PostData, contentType: string, size: number): Body | null {
  if (text) return { bytes: Buffer.from(text, encoding === 'base64' ? 'base64' : 'utf8'), missing: 'none' };
  // A body that was sent and not recorded is not an empty one.
  if (!params?.length) return size > 0 || _file ? { bytes: new Uint8Array(), missing: 'all' } : null;
  if (!/^multipart\//i.test(contentType)) {
    // Chrome records parameters as they were sent, and Firefox decoded.
    const pairs = params.map(({ name, value }) => [decodeSegment(name), decodeSegment(value ?? '')]);
    return { bytes: Buffer.from(new URLSearchParams(pairs).toString()), missing: 'none' };
  }
  const boundary = `--${parameterOf(contentType, 'boundary')}`;
  const parts = params.map(({ name, value, fileName }) => {
    const file = fileName ? `; filename=${JSON.stringify(fileName)}` : '';
    return `${boundary}\r\nContent-Disposition: form-data; name=${JSON.stringify(name)}${file}\r\n\r\n${value ?? ''}\r\n`;
  });
  return {
    bytes: Buffer.from(`${parts.join('')}${boundary}--\r\n`),
    missing: params.some(({ fileName }) => fileName) ? 'files' : 'none',
  };
}
