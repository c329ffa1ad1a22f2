import { checkLimits, Unreadable } from './tree';

export interface Part {
  /** Everything between two boundaries. */
  source: string;
  headers: Record<string, string>;
  content: string;
  name: string | null;
  filename: string | null;
}

export function parameterOf(header: string, name: string): string | null {
  const match = new RegExp(`; {0,8}${name}=(?:"([^"]*)"|([^;\\s]*))`, 'i').exec(header);
  return match ? (match[1] ?? match[2] ?? '') : null;
}

/** Splits a MIME part, or an HTTP or mail message, at its first empty line. */
export function splitMessage(text: string): { headers: Record<string, string>; content: string } {
  const gap = /(?:^|\r?\n)\r?\n/.exec(text);
  const headers = new Map<string, string>();
  for (const line of text.slice(0, gap?.index).split(/\r?\n(?![ \t])/)) {
    const colon = line.indexOf(':');
    if (colon <= 0) continue;
    const name = line.slice(0, colon).toLowerCase();
    const value = line.slice(colon + 1).trim();
    headers.set(name, headers.has(name) ? `${headers.get(name)}, ${value}` : value);
  }
  return { headers: Object.fromEntries(headers), content: gap ? text.slice(gap.index + gap[0].length) : '' };
}

/** `Response.formData()` reads only `form-data`, and batches and uploads also come as `mixed` and `related`. */
export function splitMultipart(text: string, contentType: string): Part[] {
  const boundary = parameterOf(contentType, 'boundary');
  if (!boundary || boundary.length > 200) throw new Unreadable('is multipart with no boundary');
  const sources = `\n${text}`.split(`\n--${boundary}`).slice(1);
  const last = sources.pop();
  // Some servers read on past the closing boundary.
  if (last?.trim() !== '--') throw new Unreadable('is malformed multipart');
  checkLimits(0, sources.length * 10);
  return sources.map((source) => {
    const { headers, content } = splitMessage(source.slice(source.indexOf('\n') + 1));
    const disposition = headers['content-disposition'] ?? '';
    return {
      source,
      headers,
      content: content.endsWith('\r') ? content.slice(0, -1) : content,
      name: parameterOf(disposition, 'name'),
      filename: parameterOf(disposition, 'filename'),
    };
  });
}
