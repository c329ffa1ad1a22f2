import { backgroundReason, isFormAfterAll } from './background';
import { finding, type Finding, type Judged } from './finding';
import { findingsOf } from './findings';
import { withoutMaker } from './grammar/names';
import { isDispatcher } from './grammar/path';
import { Derived } from './indirect/indirect';
import type { RequestIntent, ToolIntent } from './intent';
import { templateOf } from './naming';
import { call, PATH, TOOL_NAME, type Operation } from './operation';
import { readText } from './parse/body';
import { fieldsOf, type Field } from './parse/fields';
import { assembleRequest, parseRequest, type ParsedRequest } from './parse/request';
import { LIMITS, reasonOf, Unreadable } from './parse/tree';
import { hasLongNames, withShortName } from './protocols/long-names';
import { operationsOf, pathOperations } from './protocols/operations';
import { selector } from './protocols/selector';
import { actionMark } from './protocols/server-action';

/** What the general rules make of an intent, before site packs and the person have their say. */
export interface Examination {
  request: ParsedRequest | null;
  /** The method and path template, or the tool's name. */
  endpoint: string;
  operations: Operation[];
  fields: Field[];
  findings: Judged[];
  /** Whether all of it could be read. If not, nothing may lower it. */
  readable: boolean;
  /** Text outside the fields in which a secret could leave. */
  texts: string[];
  bytesOut: number;
}

/** Headers that the browser or the site's own sign-in fills. */
const OWN_HEADER =
  /^(cookie|referer|origin|user-agent|accept.*|sec-.*|content-.*|.*(auth|token|csrf|xsrf|session|key|jwt).*)$/;

function judgeAll(operations: Operation[]): Judged[] {
  const derived = new Derived();
  return operations.flatMap((operation) =>
    findingsOf({ ...operation, derived }).map((found) => ({ ...found, operation })),
  );
}

export async function examineRequest(intent: RequestIntent): Promise<Examination> {
  const request = parseRequest(intent);
  const { url, method, overrides, segments, payload, fields } = request;
  let { unreadable } = payload;
  let operations = await operationsOf(request).catch((error) => {
    unreadable = reasonOf(error);
    return pathOperations(request).map((each, at) => (at < 2 ? each : { ...each, fields: [] }));
  });
  if (hasLongNames(operations)) {
    unreadable ??= 'holds too many operations';
    operations = operations.map(withShortName);
  }
  let findings = judgeAll(operations);
  const [operation = call('', fields, PATH)] = operations;
  const background = backgroundReason(intent, request, findings);
  if (background !== null) findings = [{ ...finding('noise', background), operation }];
  else if (isFormAfterAll(intent, findings))
    findings.push({ ...finding('unknown', 'It is named like a measurement, yet is a form'), operation });
  if (unreadable !== null) findings.push({ ...finding('unknown', `What it sends ${unreadable}`), operation });
  if (findings.length === 0) findings.push({ ...finding('unknown', 'Nothing says what it does'), operation });
  return {
    request,
    endpoint: `${[method, ...overrides].join('+').slice(0, 40)} ${url.host}${templateOf([...segments, ...(isDispatcher(segments) ? (request.routes[0]?.segments ?? []) : [])])}${actionMark(operations)}`,
    operations,
    fields,
    findings,
    readable: unreadable === null,
    texts: [
      segments.join('/'),
      ...Object.entries(intent.headers).flatMap(([name, value]) => (OWN_HEADER.test(name) ? [] : [value])),
      ...payload.parts.flatMap(({ name, filename, content }) =>
        name === null || filename !== null ? [content] : [],
      ),
    ],
    bytesOut: url.pathname.length - 1 + url.search.length + (intent.body?.bytes.length ?? 0),
  };
}

export async function examineTool(intent: ToolIntent): Promise<Examination> {
  let text = '';
  let unreadable: string | null = null;
  let payload = readText('', '');
  try {
    text = JSON.stringify(intent.arguments);
    if (text.length > LIMITS.bodyBytes) throw new Unreadable('is too large');
    payload = readText(text, 'application/json');
  } catch (error) {
    unreadable = error instanceof Unreadable ? error.message : 'is not JSON';
  }
  const fields = fieldsOf(payload.tree, 'body');
  // `mcp__server__tool` and `server.tool` put a namespace first.
  const operation = call(intent.name.split('__', 8).map(withoutMaker), fields, TOOL_NAME);
  const asRequest = assembleRequest('POST', new URL('https://tool.invalid/tool'), {}, payload);
  const selected = await selector(asRequest);
  if ((selected?.operations.length ?? 0) > LIMITS.operations) unreadable = 'holds too many operations';
  let operations = [
    operation,
    ...asRequest.overrides.map((method) =>
      call([...operation.segments, method], [], 'the argument method', 'hint'),
    ),
    ...(selected?.operations ?? [])
      .slice(0, LIMITS.operations)
      .map((each) => ({ ...each, context: operation.segments })),
  ];
  if (hasLongNames(operations)) {
    unreadable ??= 'holds too many operations';
    operations = operations.map(withShortName);
  }
  const findings = judgeAll(operations);
  findings.push(...hintFindings(intent.hints, findings).map((found) => ({ ...found, operation })));
  if (unreadable !== null)
    findings.push({ ...finding('unknown', `The tool’s input ${unreadable}`), operation });
  return {
    request: null,
    endpoint: `tool ${templateOf([intent.name.slice(0, 200)])
      .slice(1)
      .replace('{id}', intent.name.replace(/[^\w.-]/g, '').slice(0, 64))}`,
    operations,
    fields,
    findings,
    readable: unreadable === null,
    texts: [],
    bytesOut: new TextEncoder().encode(text).length,
  };
}

/** A tool's hints are its own claim, so they only ever raise. */
function hintFindings(hints: ToolIntent['hints'], [named]: Finding[]): Finding[] {
  // MCP calls any overwrite destructive, so the hint adds nothing to a name that says "update".
  if (hints.destructiveHint === true && named?.kind !== 'high' && named?.verbs[0] !== 'update') {
    return [finding('delete', 'The tool says that it is destructive', named?.noun)];
  }
  if (hints.consequentialHint === true && named?.kind !== 'high')
    return [finding('unknown', 'The tool says that it has consequences')];
  return hints.readOnlyHint === false && named?.impactClass === 'IC-0'
    ? [finding('update', 'The tool says that it is not read-only', named?.noun)]
    : [];
}
