import type { Action } from './action';
import type { RequestIntent, ToolIntent } from './intent';
import { readBody, readText } from './parse/body';
import { fieldsOf, isCsrfKey, isOff, keyOf } from './parse/fields';
import { parseRequest } from './parse/request';
import { isId, singular } from './parse/words';
import { doesOther, isOtherKind, namesOther } from './same-thing';

interface Seen<I> {
  intent: I;
  action: Action;
}

/** Room for a token and an API's own field names. */
const EXTRA_BYTES = 2048;
const NAMES_ONE = /(^|_)(ids?|uuid|slug|number|path|name|to|user|username|email|channel|account|url)$/;
const OWN_ID = /^(client(_\w+)?|request|trace|correlation|idempotency|mutation)_id$/;

const stems = (name: string): string[] =>
  keyOf(name.replace(/[^\w]+/g, '_'))
    .split('_')
    .map(singular);

function isNoGraver(tool: Seen<ToolIntent>, { action }: Seen<RequestIntent>): boolean {
  const { kind, verbs, impactClass } = tool.action;
  if (action.kind === 'write') return true;
  if (action.kind === 'high') {
    const deletesOther = action.verbs[0] === 'delete' && isOtherKind(tool.action, action);
    const named = kind === 'high' && action.highVerbs.every((verb) => verbs.includes(verb));
    return named && action.impactClass <= impactClass && !deletesOther;
  }
  // What nothing explains could be anything, unless its address is named like the tool.
  const words = stems(new URL(action.url).pathname);
  return (
    kind === 'unknown' || (kind === 'high' && stems(tool.intent.name).some((word) => words.includes(word)))
  );
}

function hasSameFacts({ facts: shown }: Action, { facts }: Action): boolean {
  const { amount, recipients, items, role, secrets, recurrence } = facts;
  const currency = amount?.currency ?? shown.amount?.currency;
  return (
    (amount === null ||
      (Number(amount.value) === Number(shown.amount?.value) && currency === shown.amount?.currency)) &&
    (recipients ?? []).every((each) => shown.recipients?.includes(each)) &&
    (items ?? 1) <= (shown.items ?? 1) &&
    (role === null || role === shown.role) &&
    (recurrence === undefined || shown.recurrence !== undefined) &&
    secrets.length <= shown.secrets.length &&
    facts.bytesOut <= 3 * shown.bytesOut + EXTRA_BYTES
  );
}

/**
 * Whether a request does what a tool call said that it would, and no more. Any script can send a request while a
 * tool runs, so the time proves nothing: what the request names and says must all be in the tool's arguments.
 */
export function carriesOut(tool: Seen<ToolIntent>, request: Seen<RequestIntent>): boolean {
  const { intent, action } = request;
  if (action.site !== tool.action.site || !isNoGraver(tool, request) || !hasSameFacts(tool.action, action))
    return false;
  const { segments, fields } = parseRequest(intent);
  const { format, unreadable, text } = readBody(intent.body, intent.headers);
  if (unreadable !== null || format === 'binary' || intent.body?.missing === 'files') return false;

  const input = readText(JSON.stringify(tool.intent.arguments), 'application/json').tree;
  const passed = fieldsOf(input, 'body');
  const path = intent.channel === 'message' ? [] : segments;
  const call = { name: tool.intent.name, fields: passed, facts: tool.action.facts };
  const sent = { method: intent.method, segments: path, fields, facts: action.facts };
  if (action.kind === 'high' && (doesOther(call, sent) || namesOther(call, sent))) return false;
  const given = passed.map(({ value }) => value.trim());
  const own = fields.filter(({ key, value }) => !isCsrfKey(key) && !OWN_ID.test(key) && !isOff(value));
  const named = own.filter(
    ({ key, depth }) => NAMES_ONE.test(key) && !(key === 'id' && depth === 0 && /"jsonrpc"/.test(text)),
  );
  const chosen = [
    ...path.filter((each) => isId(each) && !/^v\d+$/.test(each)),
    ...named.map(({ value }) => value),
    ...own.flatMap(({ key, value }) =>
      value === action.facts.text ||
      (/\S\s+\S/.test(value) && !/^(query$|$)/.test(key) && !/^[[{]/.test(value))
        ? [value]
        : [],
    ),
  ];
  return chosen.every((value) => given.includes(value.trim()) || value === tool.intent.name);
}
