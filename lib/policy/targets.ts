import { coversHost, EVERY_SITE, hostOf, patternsFor } from './sites';
import { plainUrl } from './url-pattern';

/** A delegation's target: a site pattern, or an address with a path that may end in `*`. */
const URL_TARGET = /^(https?):\/\/([^/\s]+)(\/[^\s*?#,;]*)(\*?)$/;

interface Target {
  scheme?: string;
  site: string;
  /** In lower case. */
  path: string;
  /** Whether longer paths match too. */
  open: boolean;
}

export function splitTarget(target: string): Target {
  const [, scheme, site = target, path = '/', star = '*'] = URL_TARGET.exec(target) ?? [];
  return { scheme, site, path: path.toLowerCase(), open: star === '*' };
}

/** `/docs/*` includes `/docs`, as `*.example.com` includes `example.com`. */
function coversPath({ path, open }: Target, inner: string): boolean {
  return open ? inner.startsWith(path) || `${inner}/` === path : inner === path;
}

export function withinTargets(targets: readonly string[], address: string): boolean {
  const host = hostOf(address);
  if (host === null) return false;
  const { protocol, pathname } = plainUrl(address);
  const path = pathname.toLowerCase();
  return targets.map(splitTarget).some((target) => {
    if (!coversHost([target.site], host)) return false;
    if (target.scheme === undefined) return true;
    // A server may decode these into a step out of the folder.
    const climbs = /(\/|%2f|%5c)\.\.(;|%2f|%5c|\/|$)/.test(path);
    return `${target.scheme}:` === protocol && !climbs && coversPath(target, path);
  });
}

/** Whether every address that `inner` matches is matched by `outer`. */
export function targetCovers(outer: string, inner: string): boolean {
  const [wide, narrow] = [splitTarget(outer), splitTarget(inner)];
  if (wide.scheme !== undefined && wide.scheme !== narrow.scheme) return false;
  if (narrow.open ? !wide.open || !narrow.path.startsWith(wide.path) : !coversPath(wide, narrow.path))
    return false;
  if (narrow.site === EVERY_SITE) return wide.site === EVERY_SITE;
  // A wildcard is covered only by what covers any name under it, and no port only by no port.
  const host = narrow.site.replace(/^\*/, '?');
  return patternsFor(/:\d+$/.test(host) ? host : `${host}:any`).includes(wide.site);
}
