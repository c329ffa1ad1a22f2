import { fitsOperation } from '@/lib/action/grammar/keys';
import { isBackOffice, isDispatcher, isPlumbing, obeysAction, upToScript } from '@/lib/action/grammar/path';
import { PATH, type Operation } from '@/lib/action/operation';
import type { Field } from '@/lib/action/parse/fields';
import { isSafeMethod, type ParsedRequest } from '@/lib/action/parse/request';
import { LIMITS, Unreadable } from '@/lib/action/parse/tree';
import { isId } from '@/lib/action/parse/words';
import { batch } from './batch';
import { graphql } from './graphql';
import { handlersIn, markedVerb } from './handlers';
import { header } from './header';
import { jsonRpc, withoutConsent } from './json-rpc';
import { jsonSoap } from './json-soap';
import { splitParameters } from './path-parameters';
import { isPolled, polling } from './polling';
import type { Protocol } from './protocol';
import { selector } from './selector';
import { serverAction } from './server-action';
import { xmlRpc } from './xml-rpc';

const PROTOCOLS: Protocol[] = [graphql, jsonRpc, xmlRpc, jsonSoap, batch, header, serverAction, selector];
const WHEN_POLLED: Protocol[] = [polling, graphql, header, serverAction, selector];
const NAMES_PROTOCOL = /rpc|soap|mcp|batch|bulk|xhr_send/i;
/** What a client adds to any call, to say who and where it is, or to get past a cache. */
const SETS_UP_CALL =
  /^(|t|ts|apikey|(client|request|trace|app|workspace|team|org|organization|tenant|project|store|chain)(_id)?)$/;
const MAX_BATCH_DEPTH = 3;
const MAX_TEXT = LIMITS.bodyBytes * 6;

/** Everything that a request asks of the server. Throws `Unreadable`. */
export async function operationsOf(request: ParsedRequest, depth = 0): Promise<Operation[]> {
  if (depth > MAX_BATCH_DEPTH) throw new Unreadable('is a batch nested too deeply');
  // Only the browser can send this header, and it sends it without cookies.
  if (request.method === 'OPTIONS' && 'access-control-request-method' in request.headers) {
    return pathOperations({ ...request, overrides: [] });
  }
  let operations: Operation[] = [];
  let isCarrier = false;
  let isSelected = false;
  for (const protocol of isPolled(request) ? WHEN_POLLED : PROTOCOLS) {
    const isExplained = isCarrier && !isSelected && protocol === selector;
    const contents = await protocol(isExplained ? withoutMethods(withoutConsent(request)) : request);
    if (contents === null) continue;
    // A header beside a body that says what to do has nothing left to explain.
    const isEcho = isCarrier && protocol === header;
    operations = operations.concat(
      contents.operations.map((each) => (isEcho ? { ...each, selectedBy: undefined } : each)),
    );
    isSelected ||=
      !isCarrier &&
      (protocol === selector ||
        (protocol === header && contents.operations.some(({ selectedBy }) => selectedBy)));
    isCarrier ||= contents.carrier;
    for (const inner of contents.requests ?? []) {
      if (inner.payload.unreadable !== null) throw new Unreadable(inner.payload.unreadable);
      operations = operations.concat(await operationsOf(inner, depth + 1));
      if (operations.length > LIMITS.operations) break;
    }
    if (operations.length > LIMITS.operations) throw new Unreadable('holds too many operations');
  }
  // The server may ignore `action=search`, so the other fields still count for what they show alone.
  const unselected = isSelected && isCarrier ? pathOperations(request) : [];
  const mayObeyQuery = isCarrier && !isSelected && hasStrayQuery(request);
  const all = [
    ...pathOperations(request, isCarrier).map((path): Operation =>
      mayObeyQuery ? { ...path, standing: 'named' } : path,
    ),
    ...operations,
    ...unselected.map((path): Operation => ({ ...path, standing: 'hint' })),
  ];
  // Operations may share fields, and each is examined with all of its own.
  const work = all.reduce((sum, { fields }) => sum + fields.length, 0);
  if (work > LIMITS.values * 2 || all.length > LIMITS.operations || textIn(all) > MAX_TEXT)
    throw new Unreadable('holds too many operations');
  return isBackOffice(request.segments) ? all.map((each) => ({ ...each, inBackOffice: true })) : all;
}

function textIn(operations: Operation[]): number {
  return operations.flatMap(({ fields }) => fields).reduce((sum, { value }) => sum + value.length, 0);
}

function isPlainlyInQuery({ place, nested }: Field): boolean {
  return place === 'query' && !nested;
}

/** Anyone can put a harmless call in the body of `/api.php?frob=7`, which the server may never read. */
function hasStrayQuery({ segments, fields }: ParsedRequest): boolean {
  return (
    isDispatcher(segments) &&
    !obeysAction(segments) &&
    !NAMES_PROTOCOL.test(segments.at(-1) ?? '') &&
    fields.some(
      (field) =>
        isPlainlyInQuery(field) &&
        isId(field.value) &&
        !SETS_UP_CALL.test(field.key) &&
        !fitsOperation(field, false),
    )
  );
}

/** Once a protocol explains the body, a `method` in it names no second operation. One in the query still does. */
function withoutMethods(request: ParsedRequest): ParsedRequest {
  const fields = request.fields.filter((field) => field.key !== 'method' || isPlainlyInQuery(field));
  return { ...request, fields };
}

export function pathOperations(
  { method, overrides, segments, fields, payload }: ParsedRequest,
  isCarrier = false,
): Operation[] {
  // A server may ignore an override, so the method that was sent always counts too.
  const methods = [...overrides.filter((override) => !isSafeMethod(override)), method];
  // tRPC batches name their procedures with commas.
  const names = /^[A-Za-z.]+(,[A-Za-z.]+)+$/.test(segments.at(-1) ?? '')
    ? new Set(segments.at(-1)?.split(',', LIMITS.operations + 1))
    : null;

  const { paths: named, parameters } = splitParameters(segments);
  const own = parameters.length > 0 ? [...parameters, ...fields] : fields;
  // Unless the path names the protocol, the server may ignore the body and read the query.
  const beside = isCarrier && isDispatcher(segments) ? fields.filter(isPlainlyInQuery) : [];
  const paths = names ? [...names].map((name) => [...segments.slice(0, -1), name]) : named;
  const script = upToScript(segments);
  if (script.length < segments.length && !isPlumbing(script.at(-1) ?? '') && method === 'POST')
    paths.push(script);
  if (method === 'POST') paths.push(...markedVerb(segments));
  for (const handler of handlersIn(fields)) paths.push([...segments, ...handler]);
  return methods.flatMap((each) =>
    paths.map((path) => ({
      method: each,
      segments: path,
      fields: isCarrier ? beside : own,
      source: PATH,
      isBinary: payload.format === 'binary',
      standing: isCarrier ? 'hint' : 'named',
    })),
  );
}
