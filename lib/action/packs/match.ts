import { judgeName } from '@/lib/action/grammar/judge';
import { isDispatcher, isPlumbing, stepsOf } from '@/lib/action/grammar/path';
import { call } from '@/lib/action/operation';
import type { Field } from '@/lib/action/parse/fields';
import { isOverride, isSafeMethod, type ParsedRequest } from '@/lib/action/parse/request';
import type { Endpoint, Pack } from './pack';

export interface PackMatch {
  pack: Pack;
  endpoint: Endpoint;
  /** Whether the endpoint names every field. Only then can it lower a verdict or vouch for facts. */
  exact: boolean;
  /** The folder that the application is installed in. */
  prefix: string[];
  parameters: Map<string, string>;
}

const MAX_PREFIX = 3;
/** Every request is tried against every endpoint, so each path is split once. */
const TEMPLATES = new Map<string, string[]>();

export function matchPacks(request: ParsedRequest, packs: readonly Pack[]): PackMatch[] {
  const [route, otherRoute] = isDispatcher(request.segments)
    ? request.routes.filter(({ field }) => field.name === 'rest_route')
    : [];
  const segments = route
    ? [...request.segments.filter((segment) => segment !== 'index.php'), ...route.segments]
    : request.segments;
  const [override, otherOverride] = request.overrides;
  const method = override === undefined || isSafeMethod(override) ? request.method : override;
  const isPlain =
    !otherRoute &&
    !otherOverride &&
    // An override turns a POST into something else, and never a DELETE into less.
    (method === request.method || request.method === 'POST' || isSafeMethod(request.method)) &&
    request.payload.declared &&
    request.payload.unreadable === null &&
    !/^(text|binary)$/.test(request.payload.format);

  const matches: PackMatch[] = [];
  for (const pack of packs) {
    if (pack.sites !== 'self-hosted' && !pack.sites.some((site) => isOnSite(request.url, site))) continue;
    for (const endpoint of pack.endpoints) {
      // The server may ignore an override, so the method that was sent can still raise the verdict.
      const isMeant = takes(endpoint, method);
      if (!isMeant && !takes(endpoint, request.method)) continue;
      const place = matchPath(endpoint.path, segments, pack.sites === 'self-hosted' ? MAX_PREFIX : 0);
      if (place === null) continue;
      const fields = request.fields.filter(
        (field) => !field.nested && field !== route?.field && !isOverride(field),
      );
      if (!meetsConditions(endpoint, fields) || !isPlainPrefix(place.prefix)) continue;
      matches.push({
        pack,
        endpoint,
        ...place,
        exact:
          isPlain &&
          isMeant &&
          !climbs(place.parameters) &&
          fields.every((field) => isNamed(endpoint, field)),
      });
    }
  }
  return matches;
}

function takes({ method }: Endpoint, sent: string): boolean {
  return typeof method === 'string' ? method === sent : method.some((each) => each === sent);
}

/** A server that decodes `..%2F` first would take the request somewhere else. */
function climbs(parameters: Map<string, string>): boolean {
  return [...parameters.values()].some((value) => value.split(/[/\\]/).includes('..'));
}

function isOnSite({ hostname, host }: URL, site: string): boolean {
  const actual = site.includes(':') ? host : hostname;
  return site.startsWith('*.') ? `.${actual}`.endsWith(site.slice(1)) : actual === site;
}

function matchPath(
  path: string,
  sent: string[],
  maxPrefix: number,
): Pick<PackMatch, 'prefix' | 'parameters'> | null {
  const template = TEMPLATES.get(path) ?? path.split('/').filter((part) => part !== '');
  TEMPLATES.set(path, template);
  const segments = sent.at(-1) === 'index.php' && template.at(-1) !== 'index.php' ? sent.slice(0, -1) : sent;
  const takesRest = template.at(-1)?.endsWith('*}') === true;
  const spare = segments.length - template.length;
  for (let start = takesRest ? 0 : spare; start >= 0 && start <= Math.min(spare, maxPrefix); start++) {
    const parameters = new Map<string, string>();
    const fits = template.every((part, at) => {
      if (!part.startsWith('{')) return part === segments[start + at];
      const end = part.endsWith('*}') ? undefined : start + at + 1;
      return parameters.set(part.replace(/[{}*]/g, ''), segments.slice(start + at, end).join('/'));
    });
    if (fits) return { prefix: segments.slice(0, start), parameters };
  }
  return null;
}

/** Otherwise `/orders/7/refund/?_action=refresh` would pass as a mail client's poll. */
function isPlainPrefix(prefix: string[]): boolean {
  if (prefix.some((segment) => segment.includes('.') && !isPlumbing(segment))) return false;
  return stepsOf(prefix).every(({ isId, text, phrases }) => {
    if (isId) return !/^[\d-]+$|^[\da-f-]{7,}$/i.test(text);
    if (/^(web)?mail$|^(email|code|git|apps?)$/.test(text)) return true;
    return (
      phrases.every(({ verb }) => !verb || verb.alsoNoun) && judgeName(call(text, [], '')).kind !== 'high'
    );
  });
}

function allows(condition: string | string[], value: string): boolean {
  return [condition].flat().some((each) => (each === '*' ? value !== '' : each === value));
}

function meetsConditions(endpoint: Endpoint, fields: Field[]): boolean {
  return (['query', 'body'] as const).every((place) =>
    Object.entries(endpoint[place] ?? {}).every(([name, condition]) => {
      const given = fields.filter((field) => field.place === place && field.name === name);
      return given.length === 0 ? allows(condition, '') : given.some(({ value }) => allows(condition, value));
    }),
  );
}

/** A field with a condition must meet it wherever and however often it appears: servers differ on which one wins. */
function isNamed({ query = {}, body = {}, optional = [] }: Endpoint, { name, value, place }: Field): boolean {
  const conditions = (place === 'query' ? [query, body] : [body, query]).find((each) =>
    Object.hasOwn(each, name),
  );
  if (conditions) return allows(conditions[name] ?? [], value);
  return optional.some((pattern) => matchesName(pattern, name) || (pattern === '[]' && name === ''));
}

export function matchesName(pattern: string, name: string): boolean {
  if (!pattern.includes('*')) return pattern === name;
  const [head = '', ...rest] = pattern.split('*');
  const tail = rest.pop() ?? '';
  let at = head.length;
  for (const piece of rest) {
    at = name.indexOf(piece, at);
    if (at < 0) return false;
    at += piece.length;
  }
  return name.startsWith(head) && name.endsWith(tail) && at <= name.length - tail.length;
}
