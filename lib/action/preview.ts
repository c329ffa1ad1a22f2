import type { RequestPreview } from './action';
import { cut, label } from './facts/facts';
import type { RequestIntent } from './intent';
import { readBody, type Payload } from './parse/body';
import { keyOf } from './parse/fields';
import {
  isSecretKey,
  MASK,
  maskForm,
  maskJsonText,
  maskLinks,
  maskText,
  maskUrlForCard,
} from './secrets/mask';

const MAX_BODY = 8000;
const MAX_LINE = 2000;
/** Masking reads past the cut, so that a secret lying across it is still recognised. */
const MAX_READ = MAX_BODY * 4;

/** The request as a card shows it. */
export function previewOf({ method, url, headers, body }: RequestIntent): RequestPreview {
  const payload = readBody(body, headers);
  const text = maskedBody(payload);
  const omitted = [
    payload.unreadable !== null && `The body ${payload.unreadable}.`,
    payload.unreadable === null &&
      payload.format === 'binary' &&
      `The body is ${body?.bytes.length} bytes of binary data.`,
    (body?.missing === 'files' || payload.parts.some(({ filename }) => filename !== null)) &&
      'The contents of files are not shown.',
    (text.length > MAX_BODY || (payload.format !== 'multipart' && payload.text.length > MAX_READ)) &&
      `Only the start of ${body?.bytes.length} bytes is shown.`,
  ].filter((note) => note !== false);
  return {
    method,
    url: cut(maskUrlForCard(url.slice(0, MAX_READ)), MAX_LINE),
    headers: Object.entries(headers).map(([name, value]) => [
      name,
      cut(maskHeader(name, value.slice(0, MAX_READ)), MAX_LINE),
    ]),
    body: text === '' ? null : cut(text, MAX_BODY),
    files: payload.parts.flatMap(({ filename }) => (filename ? [label(filename)] : [])),
    omitted: omitted.length > 0 ? omitted.join(' ') : null,
  };
}

function maskHeader(name: string, value: string): string {
  if (isSecretKey(keyOf(name)) || /auth(?!ority)|token|session|x-roundcube-request/.test(name)) return MASK;
  return name === 'referer' ? maskUrlForCard(value) : maskText(value);
}

function maskedBody({ format, text, parts }: Payload): string {
  const start = text.slice(0, MAX_READ);
  if (format === 'form') return maskForm(start, false);
  if (format === 'xml') {
    const masked = start.replace(
      /<([\w:.-]{1,60})([^<>]{0,200})>([^<]+)/g,
      (all, name: string, rest: string) => (isSecretKey(keyOf(name)) ? `<${name}${rest}>${MASK}` : all),
    );
    return maskLinks(maskText(masked));
  }
  if (format !== 'multipart') return maskJsonText(start);
  const lines = parts.slice(0, 200).map(({ name, filename, content }) => {
    if (filename !== null) return `${name}: (file ${filename})`;
    return name !== null && isSecretKey(keyOf(name))
      ? `${name}: ${MASK}`
      : `${name ?? 'part'}: ${maskJsonText(content.slice(0, MAX_READ))}`;
  });
  return maskText(lines.join('\n'));
}
