import { classify, type Knowledge } from '../classify';
import type { RequestIntent, ToolIntent } from '../intent';

/** A request from a line such as `POST /path a=1`. A body that starts like JSON or XML is sent as such. */
export function request(line: string, rest: Partial<RequestIntent> = {}): RequestIntent {
  const [, method = '', address = '', body] = /^(\S+) (\S+)(?: ([^]*))?$/.exec(line) ?? [];
  const type = /^[[{]/.test(body ?? '')
    ? 'application/json'
    : body?.startsWith('<')
      ? 'text/xml'
      : 'application/x-www-form-urlencoded';
  return {
    type: 'request',
    channel: 'fetch',
    method,
    url: new URL(address, 'https://app.example.com').href,
    body: body === undefined ? null : bodyOf(body),
    pageUrl: 'https://app.example.com/',
    agentActed: true,
    ...rest,
    headers: { ...(body !== undefined && { 'content-type': type }), ...rest.headers },
  };
}

export function bodyOf(data: string | Uint8Array, missing: 'none' | 'files' | 'all' = 'none') {
  return { bytes: typeof data === 'string' ? new TextEncoder().encode(data) : data, missing };
}

export function tool(name: string, args: Record<string, unknown> = {}, hints = {}): ToolIntent {
  return {
    type: 'tool',
    name,
    arguments: args,
    hints,
    pageUrl: 'https://app.example.com/',
    agentActed: true,
  };
}

/** `parts` maps what follows `form-data; ` to the part's content. */
export function multipart(line: string, parts: Record<string, string>, boundary = 'XbX'): RequestIntent {
  const text = Object.entries(parts).map(
    ([disposition, content]) =>
      `--${boundary}\r\nContent-Disposition: form-data; ${disposition}\r\n\r\n${content}\r\n`,
  );
  return request(`${line} ${text.join('')}--${boundary}--\r\n`, {
    headers: { 'content-type': `multipart/form-data; boundary=${boundary}` },
  });
}

export function actionOf(line: string, knowledge?: Knowledge) {
  return classify(line.startsWith('TOOL ') ? toolOf(line) : request(line), knowledge);
}

function toolOf(line: string): ToolIntent {
  const [, name = '', args = '{}'] = /^TOOL (\S+)(?: (.*))?$/.exec(line) ?? [];
  return tool(name, JSON.parse(args));
}
