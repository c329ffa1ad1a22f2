import { call } from '@/lib/action/operation';
import type { Field } from '@/lib/action/parse/fields';
import { isSafeMethod } from '@/lib/action/parse/request';
import type { Protocol } from './protocol';

const MAX_ID = 100;

/**
 * React and Qwik post a server function's id to whichever page is open. The path then says nothing of what
 * runs: `POST /search` may delete an account. The id is part of the shape, so a correction covers one function.
 */
export const serverAction: Protocol = ({ method, segments, headers, fields }) => {
  if (isSafeMethod(method)) return null;
  const ids = new Set([headers['next-action'], ...fields.map(idIn)].filter((id) => id !== undefined));
  // Google's applications do the same. Their ids are in the body, whose layout is part of the shape.
  if (segments.at(-1) === 'batchexecute') ids.add('batchexecute');
  if (ids.size === 0) return null;
  return {
    operations: [...ids].map((id) => call(`#${id.slice(0, MAX_ID)}`, [], 'a server action', 'opaque')),
    carrier: false,
  };
};

/** Where a form names the function before the page's script has loaded. */
function idIn({ name, value, place }: Field): string | undefined {
  if (place === 'query') return /^q(action|func)$/.test(name) ? value : undefined;
  return /^\$ACTION_\w+:0\.id$/.test(name) ? value : /^\$ACTION_ID_(.+)/.exec(name)?.[1];
}
