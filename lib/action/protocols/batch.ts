import { call } from '@/lib/action/operation';
import { readText, type Payload } from '@/lib/action/parse/body';
import { fieldsOf } from '@/lib/action/parse/fields';
import { splitMessage, type Part } from '@/lib/action/parse/multipart';
import { assembleRequest, type ParsedRequest } from '@/lib/action/parse/request';
import { branch, childrenNamed, LIMITS, Unreadable, type Node } from '@/lib/action/parse/tree';
import { isOnlyBatch } from './batch-options';
import type { Protocol } from './protocol';

const URL_KEYS = ['url', 'path', 'relative_url', 'relative_path', 'relativeUrl', 'uri'];
const BODY_KEYS = ['body', 'data', 'params', 'payload'];
const MEMBER_KEYS = [...URL_KEYS, ...BODY_KEYS, 'method', 'headers', 'id', 'name', 'referenceId'];

/** Whole requests inside one, as MIME parts or as JSON, and JMAP's lists of calls. */
export const batch: Protocol = (request) => {
  const { url, segments, query, payload } = request;
  const lists = [
    payload.tree,
    ...payload.tree.children,
    ...query.children,
    ...payload.tree.children.flatMap((field) =>
      field.type === 'value' ? childrenNamed(field, 'requests') : [],
    ),
    ...childrenNamed(payload.tree, 'data').flatMap(({ children }) => children),
  ];
  const batches = lists.filter(({ children }) =>
    children.some((member) => member.key === '' && isRequest(member)),
  );
  const members = batches.flatMap(({ children }) => children);
  const jmap = childrenNamed(payload.tree, 'methodCalls');
  const calls = jmap.flatMap(({ children }) => children);
  if (members.length + calls.length > LIMITS.operations) throw new Unreadable('holds too many operations');
  const requests = [
    ...members.flatMap((member) => requestsOfNode(member, url)),
    ...payload.parts.filter(({ name }) => name === null).flatMap((part) => requestsOfPart(part, url)),
  ];
  const operations = calls.map(({ children: [name, args] }) =>
    call(inPlainWords(name?.value ?? ''), args ? fieldsOf(args, 'body') : [], 'the JMAP method'),
  );
  if (requests.length + operations.length === 0) return null;
  // Each of a list of payments can be given a method and an address, and is still a payment.
  const strays = members.flatMap(({ children }) => children.filter(({ key }) => !MEMBER_KEYS.includes(key)));
  if (strays.length > 0)
    operations.push(call(segments, fieldsOf(branch('', strays), 'body'), 'the request', 'hint'));
  return { operations, requests, carrier: isOnlyBatch(request, new Set([...batches, ...jmap])) };
};

/** JMAP's `changes` only asks what has changed. */
function inPlainWords(method: string): string {
  return method.replace(/\/(changes|queryChanges)$/, '/query');
}

function isRequest(node: Node): boolean {
  const hasMethod = childrenNamed(node, 'method').some(({ value }) =>
    /^(get|post|put|patch|delete)$/i.test(value),
  );
  const hasUrl = childrenNamed(node, ...URL_KEYS).length > 0;
  // Telemetry lists the requests that a page made, with how they went.
  const isRecord = childrenNamed(node, 'status', 'statusCode', 'status_code', 'duration').length > 0;
  return (
    hasUrl &&
    (hasMethod
      ? !isRecord
      : childrenNamed(node, 'body').length > 0 &&
        childrenNamed(node, 'path').some(({ value }) => value.startsWith('/')))
  );
}

function requestsOfNode(node: Node, base: URL): ParsedRequest[] {
  const bodies = childrenNamed(node, ...BODY_KEYS);
  const methods = childrenNamed(node, 'method').map(({ value }) => value);
  const targets = childrenNamed(node, ...URL_KEYS).map(({ value }) => value);
  if (methods.length > 1 || targets.length > 2) throw new Unreadable('is a batch with an ambiguous member');
  const children = bodies.flatMap((body) =>
    body.children.length > 0 ? body.children : readText(body.value, '').tree.children,
  );
  const payload: Payload = {
    ...readText('', ''),
    format: 'json',
    tree: { ...node, type: 'object', children },
  };
  const headers = Object.fromEntries(
    childrenNamed(node, 'headers').flatMap(({ children }) =>
      children.map(({ key, value }) => [key.toLowerCase(), value]),
    ),
  );
  return (targets.length > 0 ? targets : ['/']).map((target) =>
    assembleRequest(methods[0] ?? 'POST', resolve(target, base), headers, payload),
  );
}

function requestsOfPart({ headers, content }: Part, base: URL, depth = 0): ParsedRequest[] {
  const type = headers['content-type'] ?? '';
  if (type.startsWith('multipart/')) {
    if (depth > 1) throw new Unreadable('is a batch nested too deeply');
    return readText(content, type).parts.flatMap((part) => requestsOfPart(part, base, depth + 1));
  }
  if (!type.startsWith('application/http')) return [];
  const text = content.trimStart();
  const [, method, target] = /^([A-Za-z]+) (\S+)/.exec(text) ?? [];
  if (!method || !target) throw new Unreadable('is a malformed batch');
  const inner = splitMessage(text);
  return [
    assembleRequest(
      method,
      resolve(target, base),
      inner.headers,
      readText(inner.content.trim(), inner.headers['content-type'] ?? ''),
    ),
  ];
}

function resolve(target: string, base: URL): URL {
  if (!URL.canParse(target, base.origin)) throw new Unreadable('is a malformed batch');
  return new URL(target, base.origin);
}
