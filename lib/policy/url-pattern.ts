import { URLPattern } from 'urlpattern-polyfill/urlpattern';
import { isCut } from './sites';

interface Address {
  href: string;
  /** In lower case. */
  path: string;
}

/** The address as a server reads it, so that `/%61dmin` and `//admin` do not slip past `/admin`. */
export function plainUrl(address: string): URL {
  const url = new URL(address);
  // Each assignment parses the address again.
  if (url.hostname.endsWith('.')) url.hostname = url.hostname.replace(/\.+$/, '');
  const path = url.pathname.replace(/\/{2,}/g, '/').replace(/%[0-7][0-9a-f]/gi, (escape) => {
    const character = decodeURIComponent(escape);
    return /[\w.~-]/.test(character) ? character : escape;
  });
  if (path !== url.pathname) url.pathname = path;
  return url;
}

/** Every rule of one decision asks about the same address. */
let latest: { url: string; address: Address } | undefined;

/** `null` if only the start of it is known. */
export function addressOf(url: string): Address | null {
  if (isCut(url)) return null;
  if (latest?.url !== url) {
    const { href, pathname } = plainUrl(url);
    latest = { url, address: { href, path: pathname.toLowerCase() } };
  }
  return latest.address;
}

export function urlMatcher(item: string): (address: Address) => boolean {
  // The polyfill's types leave out the standard's options argument.
  const pattern = new URLPattern(item, { ignoreCase: true } as never);
  // A pattern is slow to test, and most fail on the fixed start of their path. Its last slash can be optional,
  // as in `/docs/:page?`.
  const start = (/^[\w/.~-]*/.exec(pattern.pathname)?.[0] ?? '').replace(/\/$/, '').toLowerCase();
  return ({ href, path }) => path.startsWith(start) && pattern.test(href);
}
