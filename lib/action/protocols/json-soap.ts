import { call, type Operation } from '@/lib/action/operation';
import { fieldsOf } from '@/lib/action/parse/fields';
import { childrenNamed, membersOf, type Node } from '@/lib/action/parse/tree';
import type { Protocol } from './protocol';

const REQUEST = /^[A-Z]\w{1,80}Request$/;

/** SOAP written as JSON, as Zimbra does. The server obeys the body, and ignores the name after `/soap/`. */
export const jsonSoap: Protocol = ({ segments, payload }) => {
  const bodies = payload.format === 'json' ? childrenNamed(payload.tree, 'Body') : [];
  const isEndpoint = segments.slice(-2).includes('soap');
  if (!isEndpoint && !bodies.some(({ children }) => children.some(({ key }) => REQUEST.test(key))))
    return null;
  const operations = bodies.flatMap(operationsIn);
  const isWhole =
    payload.tree.children.every(({ key }) => /^(Header|Body|_jsns)$/.test(key)) &&
    bodies.every(({ children }) => children.every(({ key }) => REQUEST.test(key)));
  return operations.length > 0 ? { operations, carrier: isWhole && isEndpoint } : null;
};

/** Plain values, such as `onerror`, are the batch's own. */
function operationsIn({ children }: Node): Operation[] {
  return children
    .filter(({ key, type }) => type !== 'value' || /Request$/i.test(key))
    .flatMap((node) =>
      membersOf(node).flatMap((member) =>
        node.key === 'BatchRequest'
          ? operationsIn(member)
          : call(node.key.replace(/Request$/, ''), fieldsOf(member, 'body'), 'the SOAP operation'),
      ),
    );
}
