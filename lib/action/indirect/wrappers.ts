import { isStateKey } from '@/lib/action/detectors/states';
import type { Finding } from '@/lib/action/finding';
import { phrasesOf } from '@/lib/action/grammar/phrase';
import { bareSegment } from '@/lib/action/grammar/path';
import { keyOf, type Field } from '@/lib/action/parse/fields';
import { leaf, type Node } from '@/lib/action/parse/tree';
import { isId } from '@/lib/action/parse/words';

/** These only give a value's type, or say that it is set. */
const TYPED = /^(((string|bool|boolean|enum|new)_)?value|set|s|bool|select|checkbox)$/;
/** A state that is an object is known by one of these. */
const LABEL = /^(name|code|key|slug|label|type)$/;
const WRAPPER = /^(data|input|attributes|fields|properties|params|variables|\d+)$/;

/** `{"status": {"value": "published"}}` sets `status`. */
export function* unwrapped(fields: Field[], { noun }: Finding): Generator<Node> {
  for (const { key, name, value, depth } of fields) {
    const isLabel = LABEL.test(key);
    if (depth < 1 || !(isLabel || TYPED.test(key))) continue;
    const parts = name.split(/[[\].]+/).filter(Boolean);
    const inner = parts.slice(0, -1).findLastIndex((part) => !TYPED.test(keyOf(part)));
    const named = keyOf(parts[inner] ?? '');
    // A task is sent back with its project, whose state it does not set.
    const isOwn = parts.slice(0, inner).every((part) => WRAPPER.test(part) || keyOf(part) === noun);
    if (named !== '' && (!isLabel || (isOwn && (isStateKey(named) || /^(visibility|privacy)$/.test(named)))))
      yield leaf(parts.slice(0, inner + 1).join('.'), value);
  }
}

/** `PUT /pages/7/status` and `setStatus` name the field, and send only its value. */
export function* namedByPath(fields: Field[], segments: string[]): Generator<Node> {
  const last = bareSegment(segments.at(-1) ?? '').replace(/^.*\./, '');
  const [phrase] = isId(last) ? [] : phrasesOf(last);
  const name = phrase?.words.filter((word) => word !== phrase.verb?.word).join('_');
  if (!name) return;
  for (const { key, name: sent, value, depth } of fields) {
    if (depth < 0 || (depth === 0 && /^((new_)?value|val)$/.test(key))) yield leaf(name, value);
    // A bare word is read as a form with one empty field.
    else if (value === '' && depth === 0 && isStateKey(name)) yield leaf(name, sent);
  }
}
