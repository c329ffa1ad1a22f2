import { doubtedFor } from '@/lib/action/finding';
import type { Field } from '@/lib/action/parse/fields';
import type { Node } from '@/lib/action/parse/tree';
import type { Context, Detector } from './detector';
import { operatorOf } from './states';

const WHERE = /(^|[.[])where[.\]]|^query\.filter\./;
/** Many things have a filter of their own, so these are conditions only in a change to many. */
const FILTER = /^((input|params)\.)?(filters?|selector|criteria|conditions|query|search)([.[]|$)/;
const MANY = /^(many|all|bulk|mass|multi(ple)?|batch|matching|filter(ed)?)$/;
const PICKS_ONE = /(\b|_)(id|uuid|slug|pk)(\b|_)|[a-z]I[dD]\b/;
/** An id that is only compared picks no row: `id: {_gt: 0}`. */
const COMPARES = /^(gte?|lte?|ne|neq|not|nin|not_in|nnull|nempty|is_null|i?like|contains)$/;
const MAX_CONDITIONS = 20;

/** An update of whatever matches a condition may change every row, and nothing shows how many that is. */
export const matching: Detector = {
  examines: ['write'],
  detect(field, context) {
    return isUpdate(context) && isBroad(field, context)
      ? doubtedFor(context.named, field, 'may pick any number of rows')
      : null;
  },
};

/** An event's `where` is a place, a view's is what it shows, and a POST with no verb may be a search. */
function isUpdate({ named, method }: Context): boolean {
  if (/^(event|appointment|meeting)$/.test(named.noun ?? '') && named.word === undefined) return false;
  if (/^(view|filter|notification)$/.test(named.noun ?? '') || named.word === 'read') return false;
  return named.verbs[0] === 'update' && (named.word !== undefined || method !== 'POST');
}

function isBroad(field: Field, { words }: Context): boolean {
  const { name, key, place, holder } = field;
  if (place === 'query' && name === 'id') return COMPARES.test(operatorOf(field) ?? '');
  // The `where` of an appointment is text.
  if (key === 'where') return field.isEmptyGroup === true;
  if (/(^|\.)where\.\w+$/.test(name) && holder?.children.slice(0, MAX_CONDITIONS).some(isOneId)) return false;
  const isCondition = WHERE.test(name) || (FILTER.test(name) && words.some((word) => MANY.test(word)));
  return isCondition && (!PICKS_ONE.test(name) || COMPARES.test(key));
}

function isOneId({ key, value }: Node): boolean {
  return key === 'id' && value !== '';
}
