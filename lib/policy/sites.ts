/** The entry of `sites` that makes an envelope global. */
export const EVERY_SITE = '*';

/** A host in lower case with an optional port, optionally led by `*.`; or `*` alone. */
export const SITE_PATTERN = /^(\*|(\*\.)?([a-z0-9_-]+\.)*[a-z0-9_-]+(:\d{1,5})?|\[[0-9a-f:]+\](:\d{1,5})?)$/;

const DEFAULT_PORTS: Record<string, string> = { 'http:': '80', 'https:': '443', 'ws:': '80', 'wss:': '443' };

/** An action keeps only the start of a very long address. */
export const isCut = (address: string): boolean => address.endsWith('…');

/** `host:port` with the port always written, or `null` for an address without a host, such as `about:blank`. */
export function hostOf(address: string): string | null {
  const url = URL.parse(address);
  if (!url) return null;
  if (url.protocol === 'blob:') return hostOf(url.pathname);
  const port = url.port || DEFAULT_PORTS[url.protocol];
  // `example.com.` is the same server as `example.com`.
  return url.hostname && port ? `${url.hostname.replace(/\.+$/, '')}:${port}` : null;
}

/** Every pattern that matches a host, the most specific first. Matching is then a few map look-ups. */
export function patternsFor(host: string | null): string[] {
  if (host === null) return [EVERY_SITE];
  const colon = host.lastIndexOf(':');
  const port = host.slice(colon);
  let name = host.slice(0, colon);
  const patterns = [host, name];
  for (;;) {
    patterns.push(`*.${name}${port}`, `*.${name}`);
    const dot = name.indexOf('.');
    if (dot < 0) return [...patterns, EVERY_SITE];
    name = name.slice(dot + 1);
  }
}

export function coversHost(sites: readonly string[], host: string | null): boolean {
  return patternsFor(host).some((pattern) => sites.includes(pattern));
}

/** An exact host beats any wildcard, a longer wildcard a shorter one, and a port no port. */
export function specificity(pattern: string): number {
  if (pattern === EVERY_SITE) return 0;
  const reach = pattern.startsWith('*.') ? pattern.split('.').length : 1000;
  return reach * 2 + (/:\d+$/.test(pattern) ? 1 : 0);
}

/** The pattern for exactly this address's host. */
export function patternOf(address: string): string {
  return new URL(address).host.replace(/\.+(?=(:\d+)?$)/, '');
}

/** Whether some host might match both patterns. */
export function overlaps(a: string, b: string): boolean {
  const [portA, portB] = [a, b].map((pattern) => /:\d+$/.exec(pattern)?.[0]);
  if (portA && portB && portA !== portB) return false;
  const name = (pattern: string): string => pattern.replace(/:\d+$/, '');
  const within = (inner: string, outer: string): boolean =>
    patternsFor(`${name(inner).replace(/^\*\./, '')}:0`).includes(name(outer));
  return within(a, b) || within(b, a);
}
