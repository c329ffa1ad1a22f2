import type { RequestIntent } from '@/lib/action/intent';
import { parseForm, readBody, type Payload } from './body';
import { fieldsOf, type Field } from './fields';
import { headerArguments } from './header-arguments';
import { openNestedJson } from './json';
import { branch, reasonOf, type Node } from './tree';
import { decodeSegment } from './words';

/** A request taken apart, whether it is the one on the wire or a member of a batch. */
export interface ParsedRequest {
  method: string;
  /** Other methods that a field or header asks the server to use. */
  overrides: string[];
  url: URL;
  /** The path's decoded segments. */
  segments: string[];
  /** Paths that a field asks the server to use, as in `index.php?route=checkout/confirm`. */
  routes: { field: Field; segments: string[] }[];
  headers: Record<string, string>;
  query: Node;
  payload: Payload;
  fields: Field[];
}

const OVERRIDE_HEADERS = ['x-http-method-override', 'x-http-method', 'x-method-override'];
const OVERRIDE_KEYS = /^(method|(x_)?http_method(_override)?|method_override)$/;
const MAX_SEGMENTS = 64;

export function parseRequest(
  intent: Pick<RequestIntent, 'method' | 'url' | 'headers' | 'body'>,
): ParsedRequest {
  return assembleRequest(
    intent.method,
    new URL(intent.url),
    intent.headers,
    readBody(intent.body, intent.headers),
  );
}

export function assembleRequest(
  sentMethod: string,
  url: URL,
  headers: Record<string, string>,
  payload: Payload,
): ParsedRequest {
  const method = sentMethod.toUpperCase();
  let query = branch('', []);
  let inHeaders = branch('', []);
  let { unreadable } = payload;
  try {
    if (url.search !== '') query = parseForm(url.search);
    openNestedJson(query);
    inHeaders = headerArguments(headers);
  } catch (error) {
    unreadable = reasonOf(error);
  }
  const fields = fieldsOf(query, 'query').concat(fieldsOf(payload.tree, 'body'));
  const top = fields.filter(({ depth }) => depth === 0);
  // Few servers read these, so like JSON in a field they name no operation.
  for (const field of fieldsOf(inHeaders, 'body')) fields.push({ ...field, nested: true });
  const overrides = [
    ...OVERRIDE_HEADERS.map((name) => headers[name] ?? ''),
    ...top.filter(isOverride).map(({ value }) => value),
  ].map((value) => value.trim().toUpperCase());
  const routes = top
    .filter(({ key, value }) => /^(rest_route|route|r)$/.test(key) && /^\/?[\w-]+\/[^:]*$/.test(value))
    .slice(0, MAX_SEGMENTS)
    .map((field) => ({ field, segments: segmentsOf(field.value) }));
  return {
    method,
    overrides: [...new Set(overrides)].filter((override) => override !== '' && override !== method),
    url,
    segments: segmentsOf(url.pathname),
    routes,
    headers,
    query,
    payload: { ...payload, unreadable, declared: payload.declared && inHeaders.children.length === 0 },
    fields,
  };
}

export function isOverride({ key, value, depth }: Field): boolean {
  return depth === 0 && OVERRIDE_KEYS.test(key) && /^(get|head|post|put|patch|delete)$/i.test(value.trim());
}

export function isSafeMethod(method: string): boolean {
  return /^(GET|HEAD|OPTIONS|PROPFIND|REPORT|SEARCH|QUERY)$/.test(method);
}

export function segmentsOf(path: string): string[] {
  const segments = path.split('/').filter((segment) => segment !== '');
  // Java servers drop `;name=value` from a segment.
  return segments.slice(-MAX_SEGMENTS).map((segment) => decodeSegment(segment.split(';', 1)[0] ?? ''));
}
