import type { Action } from '@/lib/action/action';
import type { Body, RequestIntent, SeenFile } from '@/lib/action/intent';
import { readBody } from '@/lib/action/parse/body';
import { looksLikeJson } from '@/lib/action/parse/json';
import { parameterOf, splitMultipart } from '@/lib/action/parse/multipart';
import { Unreadable } from '@/lib/action/parse/tree';
import { decodeSegment } from '@/lib/action/parse/words';
import { factOf, mediaTypeOf } from './file';

const MAX_FILES = 100;
/** Types that documents have and an API's own messages do not. */
const DOCUMENT =
  /^(image|audio|video|font|model)\/|^text\/csv$|^application\/(pdf|rtf|msword|epub\+zip|zip|x-(zip|7z|rar)-compressed|x-tar|offset\+octet-stream|x-pem-file|x-pkcs12|vnd\.(ms-|openxml|oasis).*)$/;
const NAME_HEADER = /^(x-)?([a-z]+-){0,3}file-?name$|^slug$/;
const UNNAMED: SeenFile = { name: null, type: null, bytes: null };

function inForm({ bytes, missing }: Body, contentType: string): SeenFile[] {
  const text = new TextDecoder().decode(bytes);
  if (!/filename/i.test(text)) return missing === 'none' ? [] : [UNNAMED];
  // Names are UTF-8, and sizes need one character for each byte.
  const sized = splitMultipart(new TextDecoder('latin1').decode(bytes), contentType);
  return splitMultipart(text, contentType).flatMap(({ headers, filename, content }, at) => {
    const encoded = parameterOf(headers['content-disposition'] ?? '', 'filename\\*');
    const name = encoded === null ? filename : decodeSegment(encoded.replace(/^.*'/, ''));
    // An input with no file chosen sends an empty name. `FormData` calls a Blob "blob", and pages send JSON so.
    if (name === null || (name === '' && content === '') || (name === 'blob' && looksLikeJson(content)))
      return [];
    const size = content === '' && missing !== 'none' ? null : (sized[at]?.content.length ?? null);
    return { name: name === 'blob' ? null : name, type: headers['content-type'] ?? null, bytes: size };
  });
}

function asBody({ method, url, headers }: RequestIntent, body: Body): SeenFile[] {
  const type = headers['content-type'] ?? null;
  const declared =
    parameterOf(headers['content-disposition'] ?? '', 'filename') ??
    Object.entries(headers).find(([name]) => NAME_HEADER.test(name))?.[1];
  const { pathname, searchParams } = new URL(url);
  const addressed = [
    ...[...searchParams].flatMap(([key, value]) => (/^(file_?)?(name|path)?$/i.test(key) ? [value] : [])),
    ...(method === 'PUT' ? [decodeSegment(pathname.replace(/^.*\//, ''))] : []),
  ].find((name) => /\.[a-z][a-z\d]{0,9}$|^id_/i.test(name));
  const mayBeFile = method === 'PUT' || addressed !== undefined;
  const isFile =
    body.missing === 'all' ||
    declared !== undefined ||
    DOCUMENT.test(mediaTypeOf(type)) ||
    (mayBeFile && !isMessage(body, headers));
  const name = declared === undefined ? (addressed ?? null) : decodeSegment(declared);
  return isFile ? [{ name, type, bytes: body.missing === 'none' ? body.bytes.length : null }] : [];
}

/** Whether the body is fields for the server to read, by its type and its content alike. */
function isMessage(body: Body, headers: RequestIntent['headers']): boolean {
  const { format, declared } = readBody(body, headers);
  return format === 'none' || format === 'json' || (declared && (format === 'form' || format === 'xml'));
}

function filesIn(intent: RequestIntent): SeenFile[] {
  const { body, headers } = intent;
  if (!body) return [];
  const contentType = headers['content-type'] ?? '';
  try {
    return /^multipart\//i.test(contentType) ? inForm(body, contentType) : asBody(intent, body);
  } catch (error) {
    if (error instanceof Unreadable || error instanceof TypeError) return [UNNAMED];
    throw error;
  }
}

/** Adds the files that a request carries. What it does on its site stays as it was judged. */
export function withUploads(intent: RequestIntent, action: Action): Action {
  // Recordings and crash reports travel as nameless blobs.
  const seen = filesIn(intent).filter(({ name }) => name !== null || action.kind !== 'noise');
  if (seen.length === 0) return action;
  // The risky ones come first, so that the limit cannot hide one.
  const files = seen.map((file) => factOf('up', file)).sort((a, b) => Number(!a.risk) - Number(!b.risk));
  const key = files.find(({ risk }) => risk === 'key')?.name;
  const summary = key ? `${action.summary}, uploading “${key}”` : action.summary;
  return { ...action, summary, facts: { ...action.facts, files: files.slice(0, MAX_FILES) } };
}
