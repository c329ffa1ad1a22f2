import { isDispatcher, obeysAction, upToScript } from '@/lib/action/grammar/path';
import { call, type Operation } from '@/lib/action/operation';
import { isOff, type Field } from '@/lib/action/parse/fields';
import { isOverride, isSafeMethod, type ParsedRequest } from '@/lib/action/parse/request';
import type { Protocol } from './protocol';

/** Fields whose value is, by convention, the name of the operation. */
const SELECTOR = /^(action|act|do|op|operation|cmd|command|method|func|function|fn|wc_ajax)$/;
/** Fields whose value sometimes is. */
const MAYBE_SELECTOR =
  /^(action_\d|(bulk|sub|form|user|page|auth|p)_?action|call|(\w+_)?action_name|action_type|op_(type|name)|operation_type|state_event|intent|verb|task|mode|submit|commit|button|event_?(target|argument)|api|type|a)$/;
/** Fields that name the part of an application that the operation belongs to. */
const MODULE = /^(task|module|controller|resource|entity|api)$/;
const MAX_MODULES = 8;
const MAX_PARTS = 20;

/** An operation named in a field, as in `index.php?action=delete`. */
export const selector: Protocol = (request) => {
  const { fields, segments, method, overrides, routes } = request;
  const dispatches = isDispatcher(upToScript(segments));
  const routed = routes.flatMap(({ field, segments: route }) =>
    [...overrides, method].map((each): Operation => ({
      method: each,
      segments: route,
      fields,
      source: `the field ${field.key}`,
      standing: dispatches ? 'named' : 'hint',
      selectedBy: isSafeMethod(each) ? undefined : field,
    })),
  );
  const operations = [...namedInFields(request, dispatches), ...routed];
  if (operations.length === 0) return null;
  return {
    operations,
    carrier: isDispatcher(segments) && operations.some(({ standing }) => standing === 'named'),
  };
};

function isSureSelector(field: Field): boolean {
  return SELECTOR.test(field.key) && !isOverride(field);
}

/** Frameworks mark their own fields with an underscore, and give the name of a method a letter or two. */
function isAbbreviated({ name, value }: Field): boolean {
  return /^_(?!q$)[a-z]{1,2}$/.test(name) && /^[a-z]+([._-][a-z]+){1,4}$/i.test(value);
}

function isName({ value }: Field): boolean {
  return !isOff(value) && /^[A-Za-z_][\w .:/$-]{0,80}$/.test(value);
}

/** `method=call` and `method=POST` say how a thing is done, and not what. */
function namesNoAction({ key, value }: Field): boolean {
  return key === 'method' && /^(call|POST)$/.test(value);
}

/** The field, and what some servers take it for. */
function readingsOf(field: Field): (Field & { isGuess?: boolean })[] {
  const { key, name, value, place } = field;
  // ASP.NET puts a row's number after the command, and TYPO3 a plugin's name before each field.
  if (/^event_?argument$/.test(key)) return [{ ...field, value: value.replace(/\$\d+$/, '') }];
  if (/^tx_\w+\[action\]$/.test(name)) return [{ ...field, depth: 0, isGuess: true }];
  // `id=7;action=delete` may be two fields.
  const [first = '', ...rest] = place === 'query' ? value.split(';', MAX_PARTS) : [];
  const later = rest.flatMap((part) => /^action=(.*)/.exec(part)?.[1] ?? []);
  return [
    field,
    ...(rest.length > 0 ? [{ ...field, value: first }] : []),
    ...later.map((each) => ({ ...field, key: 'action', name: 'action', value: each, isGuess: true })),
  ];
}

function namedInFields(
  { fields, segments, method, overrides }: ParsedRequest,
  dispatches: boolean,
): Operation[] {
  const isLink = isSafeMethod(method) && overrides.length === 0;
  const modules = new Set(
    fields
      .filter((field) => field.depth === 0 && MODULE.test(field.key) && isName(field))
      .map(({ value }) => value),
  );
  const firstModules = [...modules].slice(0, MAX_MODULES);
  const seen = new Set<string>();
  return fields.flatMap(readingsOf).flatMap((field): Operation[] => {
    const { key, value } = field;
    const isSure = isSureSelector(field);
    const isTop = field.depth === 0 && !field.nested;
    // `type=delete` in a link filters a list.
    const isPossible =
      (MAYBE_SELECTOR.test(key) || isAbbreviated(field)) && !(isLink && /^(type|intent|verb)$/.test(key));
    if (!(isSure || isPossible) || isOff(value) || (isLink && !isTop)) return [];
    const standing = isSure && isTop && dispatches && !field.isGuess ? 'named' : 'hint';
    const isVerbOnly = !isSure && !/action|submit|commit|button|intent/.test(key);
    const id = `${standing} ${isVerbOnly} ${value}`;
    if (seen.has(id) || (standing === 'hint' && (!isName(field) || namesNoAction(field)))) return [];
    seen.add(id);
    const own = standing === 'named' || isLink ? fields : [];
    const operation = {
      ...call(value, own, `the field ${key}`, standing),
      context: segments,
      isLink,
      isVerbOnly,
      selectedBy: isLink || obeysAction(segments) ? undefined : field,
    };
    // A module is one more field that the sender chooses, so it can only make the name graver.
    const inModules = (isSure ? firstModules : []).map((name): Operation => ({
      ...operation,
      context: [...segments, name],
      standing: 'hint',
    }));
    // The real module may be among those left out.
    const unread =
      isSure && modules.size > MAX_MODULES ? [call('', [], 'an action in too many modules', 'opaque')] : [];
    return [...inModules, operation, ...unread];
  });
}
