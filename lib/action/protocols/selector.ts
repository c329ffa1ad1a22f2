import { isDispatcher } from '@/lib/action/grammar/path';
import { call, type Operation } from '@/lib/action/operation';
import { isOff, type Field } from '@/lib/action/parse/fields';
import { isOverride, isSafeMethod } from '@/lib/action/parse/request';
import type { Protocol } from './protocol';

/** Fields whose value is, by convention, the name of the operation. */
const SELECTOR = /^(action|act|do|op|operation|cmd|command|method|func|function|fn|wc_ajax)$/;
/** Fields whose value sometimes is. */
const MAYBE_SELECTOR =
  /^(action_\d|(bulk|sub|form|user)_?action|action_(type|name)|op_(type|name)|operation_type|state_event|intent|verb|task|mode|submit|commit|button|event_target|type|a)$/;
const CONTEXT = /^(task|module|controller|resource|entity)$/;

function isSureSelector(field: Field): boolean {
  return SELECTOR.test(field.key) && !isOverride(field);
}

function isName({ value }: Field): boolean {
  return !isOff(value) && /^[A-Za-z_][\w .:/$-]{0,80}$/.test(value);
}

/** An operation named in a field, as in `index.php?action=delete`. */
export const selector: Protocol = (request) => {
  const { fields, segments, method } = request;
  const dispatches = isDispatcher(segments);
  const isLink = isSafeMethod(method) && request.overrides.length === 0;
  const context = fields
    .filter((field) => field.depth === 0 && CONTEXT.test(field.key) && isName(field))
    .slice(0, 1);
  const before = [...segments, ...context.map(({ value }) => value)];
  const hasSelector = fields.some(isSureSelector);
  const seen = new Set<string>();
  const operations = fields.flatMap((field): Operation[] => {
    const isSure = isSureSelector(field);
    const isTop = field.depth === 0 && !field.nested;
    // `type=delete` in a link filters a list.
    const isPossible =
      MAYBE_SELECTOR.test(field.key) &&
      !(isLink && /^(type|intent|verb)$/.test(field.key)) &&
      !(CONTEXT.test(field.key) && hasSelector);
    if (!(isSure || isPossible) || isOff(field.value) || (isLink && !isTop)) return [];
    const standing = isSure && isTop && dispatches ? 'named' : 'hint';
    const id = `${standing} ${field.value}`;
    if (seen.has(id) || (standing === 'hint' && !isName(field))) return [];
    seen.add(id);
    const operation = call(
      field.value,
      standing === 'named' ? fields : [],
      `the field ${field.key}`,
      standing,
    );
    const isVerbOnly = !isSure && !/action|submit|commit|button|intent/.test(field.key);
    return [
      { ...operation, fields: isLink ? fields : operation.fields, context: before, isLink, isVerbOnly },
    ];
  });
  const routes = request.routes.flatMap(({ field, segments: route }) =>
    [method, ...request.overrides].map((each): Operation => ({
      method: each,
      segments: route,
      fields,
      source: `the field ${field.key}`,
      standing: dispatches ? 'named' : 'hint',
    })),
  );
  const all = [...operations, ...routes];
  return all.length > 0
    ? { operations: all, carrier: all.some(({ standing }) => standing === 'named') }
    : null;
};
