import { getDomain } from 'tldts';

/**
 * A registrable domain or, for an address or localhost, a host and port. A URL with no host, such as
 * `about:blank`, gives its scheme, and text that is no URL gives the empty string.
 */
export function siteOf(url: string): string {
  if (!URL.canParse(url)) return '';
  const { protocol, hostname, host, pathname } = new URL(url);
  if (protocol === 'blob:' && pathname.startsWith('http')) return siteOf(pathname);
  if (hostname === '') return protocol;
  if (hostname.endsWith('.localhost')) return host;
  return getDomain(hostname, { allowPrivateDomains: true, validateHostname: false }) ?? host;
}
