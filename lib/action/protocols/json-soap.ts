import { call } from '@/lib/action/operation';
import { fieldsOf } from '@/lib/action/parse/fields';
import { childrenNamed, membersOf, type Node } from '@/lib/action/parse/tree';
import type { Protocol } from './protocol';

const REQUEST = /^[A-Z]\w{1,80}Request$/;

/** SOAP written as JSON, as Zimbra does. The server obeys the body, and ignores the name after `/soap/`. */
export const jsonSoap: Protocol = ({ segments, payload }) => {
  if (payload.format !== 'json') return null;
  const requests = childrenNamed(payload.tree, 'Body')
    .flatMap(requestsIn)
    .flatMap((node) => (node.key === 'BatchRequest' ? requestsIn(node) : node));
  const operations = requests.flatMap((node) =>
    membersOf(node).map((member) =>
      call(node.key.replace(/Request$/, ''), fieldsOf(member, 'body'), 'the SOAP operation'),
    ),
  );
  if (operations.length === 0) return null;
  const isWhole = payload.tree.children.every(({ key }) => /^(Header|Body|_jsns)$/.test(key));
  return { operations, carrier: isWhole && segments.slice(-2).includes('soap') };
};

function requestsIn({ children }: Node): Node[] {
  return children.filter(({ key }) => REQUEST.test(key));
}
