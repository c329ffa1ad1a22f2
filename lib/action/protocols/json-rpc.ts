import { isDispatcher } from '@/lib/action/grammar/path';
import { phrasesOf } from '@/lib/action/grammar/phrase';
import { call, TOOL_NAME, type Operation } from '@/lib/action/operation';
import { fieldsOf, type Field } from '@/lib/action/parse/fields';
import type { ParsedRequest } from '@/lib/action/parse/request';
import { branch, childrenNamed, membersOf, type Node } from '@/lib/action/parse/tree';
import type { Protocol } from './protocol';

const NAMES = ['method', 'methodname', 'methodName'];
const ARGUMENTS = ['params', 'args'];
const KEYS = [...NAMES, ...ARGUMENTS, 'jsonrpc', 'version', 'id', 'index', 'result', 'error', 'auth'];
const MAX_ANSWERS = 100;

/** JSON-RPC, its dialects, and MCP on top of it. */
export const jsonRpc: Protocol = ({ segments, payload }) => {
  if (payload.format !== 'json') return null;
  const members = membersOf(payload.tree);
  const isCall = (member: Node): boolean =>
    childrenNamed(member, 'jsonrpc', 'params').length > 0 ||
    (payload.tree.type === 'list' && isListed(member));
  const isEndpoint =
    isDispatcher(segments) || /rpc|^(mcp|sse)$/i.test(segments.at(-1) ?? '') || segments.at(-2) === 'mcp';
  const operations = members.filter(isCall).flatMap((member) => operationsOf(member, isEndpoint));
  if (operations.length === 0) return null;
  const isWhole = members.every(
    (member) =>
      isCall(member) &&
      member.children.every(
        ({ key }) => KEYS.includes(key) && (key !== 'args' || payload.tree.type === 'list'),
      ),
  );
  return { operations, carrier: isWhole && isEndpoint };
};

/** One dialect numbers its calls, and has other words for their parts. */
function isListed(member: Node): boolean {
  return ['index', 'args'].every((key) => childrenNamed(member, key).length > 0);
}

/** One part of each answer that a retry gives to `input_required`. Its `content` counts as arguments. */
function inAnswers(params: Node, part: 'content' | 'action'): Node[] {
  return childrenNamed(params, 'inputResponses')
    .flatMap(({ children }) => children)
    .flatMap((response) => childrenNamed(response, part));
}

/** An answer's `action: accept` is MCP's own word, and names no operation. The same among the arguments still does. */
export function withoutConsent(request: ParsedRequest): ParsedRequest {
  const consents = childrenNamed(request.payload.tree, 'params')
    .flatMap((params) => inAnswers(params, 'action'))
    .map(({ value }) => value)
    .filter((value) => /^(accept|decline|cancel)$/.test(value))
    .slice(0, MAX_ANSWERS);
  const fields = request.fields.filter(({ key, value }) => {
    const at = key === 'action' ? consents.indexOf(value) : -1;
    if (at >= 0) consents.splice(at, 1);
    return at < 0;
  });
  return { ...request, fields };
}

function operationsOf(member: Node, isEndpoint: boolean): Operation[] {
  const params = branch(
    '',
    childrenNamed(member, ...ARGUMENTS).flatMap(({ children }) => children),
  );
  const methods = childrenNamed(member, ...(isListed(member) ? NAMES : ['method']));
  const tools = childrenNamed(params, 'name');
  const fields = fieldsOf(params, 'body');
  const toolFields = [...childrenNamed(params, 'arguments'), ...inAnswers(params, 'content')].flatMap(
    (node) => fieldsOf(node, 'body'),
  );
  if (methods.length > 2 || (tools.length > 2 && methods.some(({ value }) => value === 'tools/call'))) {
    return [call('', fields, 'a JSON-RPC call with several names', 'opaque')];
  }
  return methods.flatMap(({ value }) => {
    if (value === 'tools/call' && tools.length > 0)
      return tools.map((tool) => call(tool.value, toolFields, TOOL_NAME));
    if (/^(initialize|server\/discover|(tools|prompts|resources(\/templates)?)\/list)$/.test(value)) {
      return [call('discover', [], 'MCP discovery', 'reads')];
    }
    if (/^(notifications\/(initialized|progress|cancelled)|logging\/setLevel)$/.test(value))
      return [call('ping', [], 'an MCP notice')];
    if (value === 'call' && !isEndpoint) return wrappedCalls(params, fields);
    return [call(value, fields, 'the JSON-RPC method')];
  });
}

/** Where every request's method is `call`, the path names the operation, or else a second method does. */
function wrappedCalls(params: Node, fields: Field[]): Operation[] {
  const [methods, models] = [
    childrenNamed(params, 'method', ...(childrenNamed(params, 'arguments').length > 0 ? ['name'] : [])),
    childrenNamed(params, 'model'),
  ];
  const unnamed = call('', fields, 'a JSON-RPC call with several names', 'opaque');
  if (methods.length > 1 || models.length > 1) return [unnamed];
  return methods.flatMap(({ value }) => {
    const named = call([models[0]?.value ?? '', value], fields, 'the JSON-RPC method');
    // Its arguments have no names, so nothing shows a change to be harmless.
    const looksUp = phrasesOf(value).every(({ verb }) => verb?.sense === 'read' || verb?.sense === 'query');
    return looksUp ? [named] : [named, unnamed];
  });
}
