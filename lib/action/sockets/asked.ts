import type { Operation } from '@/lib/action/operation';
import { type Payload, readText } from '@/lib/action/parse/body';
import { assembleRequest, type ParsedRequest } from '@/lib/action/parse/request';
import { branch, childrenNamed, type Node } from '@/lib/action/parse/tree';
import { graphql } from '@/lib/action/protocols/graphql';
import { jsonRpc } from '@/lib/action/protocols/json-rpc';
import { type Asked, askedIn } from './events';
import type { Said } from './framing';

/** Names under which GraphQL documents and MCP calls travel. */
const WRAPPING = /(^|\/)(start|doc|query|initialize|(tools|prompts|resources|notifications)\/[\w/]+)$/;

export const NOTHING = readText('', '');
const named = (operation: Operation): Asked => ({ type: 'named', operation });

function posted(path: string, tree: Node): ParsedRequest {
  const payload: Payload = { ...NOTHING, format: 'json', tree };
  return assembleRequest('POST', new URL(path, 'https://socket.invalid'), {}, payload);
}

/** GraphQL and MCP are read by the same code as over HTTP. Their `subscribe` can carry a mutation. */
export async function askedOf(said: Said, protocols: string): Promise<Asked[]> {
  const asked = askedIn(said);
  if (!('data' in said)) return asked;
  const { data } = said;
  const keys = data.children.map(({ key, value }) => (key === 'type' ? `type ${value}` : key)).sort();
  if (/^id,type (complete|stop)$/.test(keys.join()) && /graphql/i.test(protocols))
    return [{ type: 'listening', data }];

  const holdsQuery = (node: Node): boolean =>
    childrenNamed(node, 'query').some(({ value }) => /\{/.test(value)) ||
    childrenNamed(node, 'extensions', 'documentId', 'doc_id').some(
      ({ key, children }) => key !== 'extensions' || children.some((child) => child.key === 'persistedQuery'),
    );
  const below = (node: Node): Node[] => childrenNamed(node, 'payload', 'data', '');
  const documents = [data, ...below(data), ...below(data).flatMap(below)].filter(holdsQuery);
  const inGraphql =
    documents.length > 0 && (await graphql(posted('/graphql', branch('', documents, 'list'))));
  const isMcp = childrenNamed(data, 'method').some(({ value }) =>
    /^(initialize$|(tools|prompts|resources|notifications)\/)/.test(value),
  );
  const contents = inGraphql || (isMcp && (await jsonRpc(posted('/mcp', data))));
  if (!contents || contents.operations.length === 0) return asked;
  // Any other name in the message still counts, so that adding a query to it gains nothing.
  const others = asked.filter(
    (each) => each.type === 'named' && !WRAPPING.test(each.operation.segments.join('/')),
  );
  return [...contents.operations.map(named), ...others];
}
