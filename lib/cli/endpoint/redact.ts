const COOKIE_HEADER = /^(set-)?cookie2?$/i;
const HEADER_FIELDS = new Set(['headers', 'requestHeaders', 'responseHeaders']);
const RAW_FIELDS = new Set(['headersText', 'requestHeadersText', 'rawCookieLine']);

function withoutCookieHeaders(headers: object): object {
  if (!Array.isArray(headers))
    return Object.fromEntries(Object.entries(headers).filter(([name]) => !COOKIE_HEADER.test(name)));
  return (headers as { name: string }[]).filter(({ name }) => !COOKIE_HEADER.test(name));
}

function withoutCookies(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutCookies);
  if (typeof value !== 'object' || value === null) return value;
  const fields = Object.entries(value).flatMap(([name, field]: [string, unknown]): [string, unknown][] => {
    if (RAW_FIELDS.has(name)) return [];
    // Clients expect these lists to be there.
    if (name.endsWith('Cookies') && Array.isArray(field)) return [[name, []]];
    if (HEADER_FIELDS.has(name) && field) return [[name, withoutCookieHeaders(field)]];
    return [[name, withoutCookies(field)]];
  });
  return Object.fromEntries(fields);
}

/** An event's parameters with no cookie's value in them. */
export function redact(method: string, params: unknown): unknown {
  return /^(Network|Fetch|Audits)\./.test(method) ? withoutCookies(params) : params;
}
