import { isDispatcher } from '@/lib/action/grammar/path';
import { call } from '@/lib/action/operation';
import { fieldsOf } from '@/lib/action/parse/fields';
import { childrenNamed, type Node } from '@/lib/action/parse/tree';
import type { Protocol } from './protocol';

/** XML-RPC and SOAP. */
export const xmlRpc: Protocol = ({ segments, payload }) => {
  if (payload.format !== 'xml') return null;
  const rpc = childrenNamed(payload.tree, 'methodCall').flatMap((node) => {
    const fields = fieldsOf(namedMembers(node), 'body').map((field) => ({ ...field, depth: 0 }));
    const names = fields.filter(({ key, value }) => key === 'method_name' && value !== 'system.multicall');
    return names.map(({ value }) =>
      call(
        value,
        names.length > 8 ? [] : fields,
        'the XML-RPC method',
        names.length > 8 ? 'opaque' : 'named',
      ),
    );
  });
  const soap = childrenNamed(payload.tree, 'Envelope')
    .flatMap((envelope) => childrenNamed(envelope, 'Body'))
    .flatMap(({ children }) => children.filter(({ key }) => !/^(id|encodingStyle)$/i.test(key)))
    .map((node) => call(node.key.replace(/Request$/, ''), fieldsOf(node, 'body'), 'the SOAP operation'));
  const operations = [...rpc, ...soap];
  const isEndpoint =
    isDispatcher(segments) || segments.some((segment) => /soap|rpc|service|\.(asmx|svc)$/i.test(segment));
  return operations.length > 0 ? { operations, carrier: isEndpoint } : null;
};

/** Turns `<member><name>status</name><value><string>publish…` into a field `status`. */
function namedMembers(node: Node): Node {
  const children = node.children.map(namedMembers);
  const [name, value] = children;
  if (node.key !== 'member' || !name || !value) return { ...node, children };
  return { ...(value.children[0] ?? value), key: name.value };
}
