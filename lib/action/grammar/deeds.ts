import type { Operation } from '@/lib/action/operation';
import { isId } from '@/lib/action/parse/words';
import { bareSegment } from './path';

/** The verb that a state is reached by, or that a record is made of. */
const DEEDS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    published: 'publish',
    unpublished: 'unpublish',
    trashed: 'trash',
    revoked: 'revoke',
    cancelled: 'cancel',
    canceled: 'cancel',
    approved: 'approve',
    terminations: 'terminate',
    cancellations: 'cancel',
    deletions: 'delete',
    revocations: 'revoke',
    rejections: 'reject',
    merges: 'merge',
  }),
);

/** REST has no verbs, so `PUT /entries/7/published` publishes and `POST /orders/7/cancellations` cancels. */
export function withDeedAsVerb(operation: Operation): Operation {
  const { method, segments } = operation;
  const verb = DEEDS.get(bareSegment(segments.at(-1) ?? ''));
  const item = segments.slice(0, segments.at(-2) === 'status' ? -2 : -1);
  if (verb === undefined || !isId(item.at(-1) ?? '')) return operation;
  if (method === 'DELETE' && verb === 'publish')
    return { ...operation, method: 'POST', segments: [...item, 'unpublish'] };
  return /^(POST|PUT)$/.test(method)
    ? { ...operation, method: 'POST', segments: [...item, verb] }
    : operation;
}
