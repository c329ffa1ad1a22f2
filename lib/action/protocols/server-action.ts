import { call, type Operation } from '@/lib/action/operation';
import type { Field } from '@/lib/action/parse/fields';
import { isSafeMethod } from '@/lib/action/parse/request';
import type { Protocol } from './protocol';

const SOURCE = 'a server action';
const MAX_ID = 100;

/**
 * React and Qwik post a server function's id to whichever page is open. The path then says nothing of what
 * runs: `POST /search` may delete an account. The id is part of the shape, so a correction covers one function.
 */
export const serverAction: Protocol = ({ method, segments, headers, fields }) => {
  // Google's applications send all their calls to one path, and repeat the body's ids in the query.
  const google =
    segments.at(-1) === 'batchexecute'
      ? (fields.find(({ name }) => name === 'rpcids')?.value ?? '')
      : undefined;
  // The one that runs comes first: a button's own action follows its form's.
  const ids = [headers['next-action'], google, ...fields.map(idIn).reverse()].filter(
    (id) => id !== undefined,
  );
  if (ids.length === 0 || isSafeMethod(method)) return null;
  const name = [...new Set(ids)].map((id) => `#${id.slice(0, MAX_ID)}`).join('');
  return { operations: [{ ...call('', [], SOURCE, 'opaque'), segments: [name] }], carrier: false };
};

/** The start of the id, so that a person can tell two actions of one page apart. */
export function actionMark(operations: Operation[]): string {
  const name = operations.find(({ source }) => source === SOURCE)?.segments[0] ?? '';
  return /^#\w{1,8}/.exec(name)?.[0] ?? '';
}

/** Where a form names the function before the page's script has loaded. */
function idIn({ name, value, place }: Field): string | undefined {
  if (place === 'query') return /^q(action|func)$/.test(name) ? value : undefined;
  return /^\$ACTION_\w+:0\.id$/.test(name) ? value : /^\$ACTION_ID_(.+)/.exec(name)?.[1];
}
