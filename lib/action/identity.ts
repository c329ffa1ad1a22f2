import { sha256 } from './digest';
import type { RequestIntent } from './intent';
import { isCsrfKey, keyOf } from './parse/fields';
import { parseJson } from './parse/json';
import { parameterOf, splitMultipart } from './parse/multipart';
import { LIMITS, Unreadable } from './parse/tree';
import { decodeSegment } from './parse/words';

/** Headers that the browser sets, and that differ between a request and its reload. */
const BROWSER_HEADER =
  /^(cookie|referer|origin|cache-control|pragma|accept.*|user-agent|sec-.*|priority|upgrade-insecure-requests|content-length)$/;

const TOKEN = /^(?=.*[A-Za-z])[\w+/=:.|~-]{8,512}$|^\d{10}$/;
const RANDOM_ID = /^(?=.*[A-Za-z])(?=.*\d)[\w|.:=;-]{16,128}$/;
const EPOCH = /^1\d{9}(\d{3})?$/;

/** A part is volatile only if both its name and the form of its value fit, so that a real date or id cannot hide there. */
function isVolatile(name: string, value: string, url: string): boolean {
  if (value.length > 512) return false;
  const key = keyOf(name).replace(/^x_/, '');
  if (name === '_token' || name === 'x-roundcube-request' || isCsrfKey(key)) {
    // A payment nonce stands for a card, and a bare number may count transactions.
    return (
      TOKEN.test(value) &&
      !/payment|card/.test(key) &&
      !(key === 'nonce' && /^(0x[\da-f]+|\d+)$/i.test(value))
    );
  }
  if (/^(_|_t|_ts|_dc)$/.test(name) || /^(cb|cache_?bust(er)?|no_?cache|rnd|rand)$/.test(key))
    return EPOCH.test(value) || /^0\.\d{6,}$/.test(value);
  if (/^((client|request)_)?timestamp$|^(client|request)_(time|ts)$/.test(key)) {
    return EPOCH.test(value) || /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$/.test(value);
  }
  if (name === '_unlock') return /^loading\d{13}$/.test(value);
  // Where the endpoint is about requests, a request id says which one.
  if (key === 'request_id' && !name.startsWith('x-') && /request|approv/i.test(url.split('?', 1)[0] ?? ''))
    return false;
  const isTracing =
    /^((client_|amzn_)?(request|trace|correlation)_id|client_mutation_id|idempotency_(key|token)|traceparent|sentry_trace|b_3_(traceid|spanid))$/;
  return isTracing.test(key) && RANDOM_ID.test(value);
}

/** The same for two attempts only if they are identical but for named volatile parts. */
export async function identityOf({ method, url, headers, body }: RequestIntent): Promise<string> {
  const contentType = headers['content-type'] ?? '';
  const [address = ''] = url.split('#', 1);
  const mark = address.indexOf('?');
  const pieces = body === null ? [] : bodyPieces(body.bytes, contentType, url);
  const boundary = pieces && /^multipart\//i.test(contentType) ? parameterOf(contentType, 'boundary') : null;
  const kept = Object.entries(headers)
    .filter(([name]) => !BROWSER_HEADER.test(name))
    .map(([name, value]) => [
      name,
      isVolatile(name, value, url)
        ? null
        : name === 'content-type' && boundary
          ? value.replace(/boundary=[^;]*/i, '')
          : value,
    ])
    .sort(([a], [b]) => (String(a) < String(b) ? -1 : 1));
  return sha256(
    JSON.stringify([
      method,
      mark < 0 ? address : [address.slice(0, mark), formPieces(address.slice(mark + 1), url)],
      kept,
      body?.missing ?? 'none',
      pieces ?? (await sha256(body?.bytes ?? '')),
    ]),
  );
}

/** The body in pieces, with `null` for each volatile value. `null` as a whole means that every byte counts. */
function bodyPieces(bytes: Uint8Array, contentType: string, url: string): unknown[] | null {
  if (bytes.length > LIMITS.bodyBytes) return null;
  // One character for each byte, so that binary parts keep every difference.
  const text = new TextDecoder('latin1').decode(bytes);
  try {
    if (/^multipart\//i.test(contentType)) {
      const parts = splitMultipart(text, contentType);
      const preamble = text.slice(0, text.indexOf(`--${parameterOf(contentType, 'boundary')}`));
      const pieces = parts.map(({ name, filename, content, source }) =>
        name !== null && filename === null && isVolatile(name, content, url)
          ? [source.slice(0, source.lastIndexOf(content)), null]
          : source,
      );
      return text.startsWith('--') && preamble === '' ? pieces : null;
    }
    if (/^application\/x-www-form-urlencoded/i.test(contentType)) return formPieces(text, url);
    return text === '' ? [] : jsonPieces(text, url);
  } catch (error) {
    if (error instanceof Unreadable) return null;
    throw error;
  }
}

function formPieces(form: string, url: string): unknown[] {
  return form.split('&').map((pair) => {
    const equals = pair.indexOf('=');
    const name = pair.slice(0, equals);
    return equals > 0 &&
      isVolatile(decodeSegment(name), decodeSegment(pair.slice(equals + 1).replaceAll('+', ' ')), url)
      ? [name, null]
      : pair;
  });
}

function jsonPieces(text: string, url: string): unknown[] | null {
  const spans: { key: string; value: string; depth: number; start: number; end: number }[] = [];
  const tree = parseJson(text, ({ key, value }, depth, start, end) =>
    spans.push({ key, value, depth, start, end }),
  );
  if (tree === null) return null;
  const calls = tree.type === 'list' ? tree.children : [tree];
  const isRpc = calls.every(({ children }) =>
    ['jsonrpc', 'method'].every((name) => children.some(({ key }) => key === name)),
  );
  const top = tree.type === 'list' && isRpc ? 1 : 0;
  const pieces: unknown[] = [];
  let at = 0;
  for (const { key, value, depth, start, end } of spans) {
    // Deeper down, a timestamp or an id is the data itself.
    const isOwn = depth === top || key === 'clientMutationId';
    if (!isOwn || !((isRpc && key === 'id') || isVolatile(key, value, url))) continue;
    pieces.push(text.slice(at, start), null);
    at = end;
  }
  return [...pieces, text.slice(at)];
}
