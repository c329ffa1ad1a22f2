import { detect } from './detectors/detectors';
import { doubtedFor, finding, type Finding } from './finding';
import { judgeName } from './grammar/judge';
import { fitsOperation, namesModule } from './grammar/keys';
import { isScript } from './grammar/path';
import { phrasesOf } from './grammar/phrase';
import { TOOL_NAME, type Operation } from './operation';
import { hasTopField, isOff, type Field } from './parse/fields';

/** Where a field such as `action` gives the order, what its name or the path's leaves unexplained. */
export function ordersInFields(named: Finding, operation: Operation): Finding[] {
  return [unexplainedFields, orderedOfTool, orderedOfScript, orderedOfFetch].flatMap((check) =>
    check(named, operation),
  );
}

/** A tool named only with nouns, such as `private_keys`, may be told to list, make or delete them. */
function orderedOfTool({ isTentative }: Finding, operation: Operation): Finding[] {
  if (!isTentative || operation.source !== TOOL_NAME) return [];
  const orders = operation.fields.filter(
    ({ key, value, depth }) =>
      depth === 0 && /^((action|operation)(s|_type)?|op)$/.test(key) && !isOff(value),
  );
  const [order, second] = orders;
  if (order === undefined) return [];
  if (second !== undefined || !phrasesOf(order.value).some(({ verb }) => verb))
    return [finding('unknown', 'It is named like a lookup, yet is given an action')];
  const ordered = judgeName({ ...operation, segments: [...operation.segments, order.value] });
  return [ordered, ...detect(operation.fields, ordered)];
}

/** A lookup that is given an address and a method does whatever that method does there. */
function orderedOfFetch({ kind }: Finding, { fields }: Operation): Finding[] {
  return kind === 'read' &&
    hasTopField(fields, /^url$/, (value) => /./.test(value)) &&
    hasTopField(fields, /^method$/, (value) => /^(POST|PUT|PATCH)$/i.test(value))
    ? [finding('unknown', 'It is named like a lookup, yet is given an action')]
    : [];
}

/** `sites.php` is a page about sites, and no collection to post one to. What it does is in its `action`. */
function orderedOfScript(named: Finding, { segments, fields }: Operation): Finding[] {
  if (named.kind !== 'write' || named.word !== undefined || !isScript(segments.at(-1) ?? '')) return [];
  if (/^(cart|basket)$/.test(named.noun ?? '')) return [];
  const order = fields.find(
    ({ key, value, depth }) =>
      depth === 0 &&
      /(^|_)action$|^(act|do|op|cmd)$/.test(key) &&
      !isOff(value) &&
      !phrasesOf(value).some(({ verb, nouns }) => verb ?? nouns[0]?.word === named.noun),
  );
  return order ? [doubtedFor(named, order)] : [];
}

/** Anyone can add `action=search`, so it must explain the other fields, which the server needs as they are. */
function unexplainedFields({ kind, signIn }: Finding, { selectedBy, fields, source }: Operation): Finding[] {
  if (!selectedBy || kind === 'high' || kind === 'unknown') return [];
  // An application that marks its own fields, as in `_action` and `_uid`, shows that the selector is one of them.
  const isMarked = ({ name }: Field): boolean => name.startsWith('_') && selectedBy.name.startsWith('_');
  const stray = fields.find(
    (field) =>
      field.key !== selectedBy.key &&
      !isMarked(field) &&
      !namesModule(field) &&
      !(signIn && /^(log|pass|pwd|remember)/.test(field.key)) &&
      !(kind === 'noise' && field.key === 'value') &&
      !fitsOperation(field, kind === 'write'),
  );
  if (!stray) return [];
  const because = source.startsWith('the header')
    ? `The header ${selectedBy.key} names an operation that does not explain the field ${stray.key}`
    : `The field ${selectedBy.key} names an operation that does not explain the field ${stray.key}`;
  return [finding('unknown', because)];
}
