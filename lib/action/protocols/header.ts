import { isDispatcher } from '@/lib/action/grammar/path';
import { call } from '@/lib/action/operation';
import type { Protocol } from './protocol';

const NAMING_HEADER =
  /^(soapaction|action|x-(.+-)?(target|action|operation|op|command|rpc-method|method-name)(-name)?)$/;

const AWS = /(^|\.)(amazonaws\.com(\.cn)?|aws\.amazon\.com|aws)$/;

/** An operation named in a header. Unless the server is known to obey it, the name must explain the fields. */
export const header: Protocol = ({ headers, segments, fields, url, payload }) => {
  const operations = Object.entries(headers)
    .filter(([name]) => NAMING_HEADER.test(name))
    .slice(0, 8)
    .map(([name, value]) => {
      const operation = value.replaceAll('"', '').split(/[/#]/).at(-1) ?? '';
      const dispatches =
        name === 'x-amz-target' || (isDispatcher(segments) && !/apollo|graphql|gql/.test(name));
      const isObeyed =
        name === 'x-amz-target'
          ? AWS.test(url.hostname)
          : /^(soap)?action$/.test(name) &&
            /\.(svc|asmx)$/i.test(segments.at(-1) ?? '') &&
            /^(json|xml|none)$/.test(payload.format);
      return {
        ...call(operation, fields, `the header ${name}`, dispatches ? 'named' : 'hint'),
        selectedBy: isObeyed ? undefined : { name, key: name },
      };
    });
  if (operations.length === 0) return null;
  return {
    operations,
    carrier: isDispatcher(segments) && operations.some(({ standing }) => standing === 'named'),
  };
};
