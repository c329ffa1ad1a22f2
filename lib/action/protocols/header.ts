import { isDispatcher } from '@/lib/action/grammar/path';
import { call } from '@/lib/action/operation';
import type { Protocol } from './protocol';

const NAMING_HEADER =
  /^(soapaction|action|x-(.+-)?(target|action|operation|op|command|rpc-method|method-name)(-name)?)$/;

/** An operation named in a header. Only a header that a service is known to dispatch on can show it harmless. */
export const header: Protocol = ({ headers, segments, fields }) => {
  const operations = Object.entries(headers)
    .filter(([name]) => NAMING_HEADER.test(name))
    .slice(0, 8)
    .map(([name, value]) => {
      const operation = value.replaceAll('"', '').split(/[/#]/).at(-1) ?? '';
      const dispatches =
        name === 'x-amz-target' || (isDispatcher(segments) && !/apollo|graphql|gql/.test(name));
      return call(operation, fields, `the header ${name}`, dispatches ? 'named' : 'hint');
    });
  if (operations.length === 0) return null;
  return {
    operations,
    carrier: isDispatcher(segments) && operations.some(({ standing }) => standing === 'named'),
  };
};
