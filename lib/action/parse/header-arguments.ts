import { openNestedJson, parseJson } from './json';
import { branch, Unreadable, type Node } from './tree';
import { decodeSegment } from './words';

const HOLDS_BODY = /post-?data$/;
const MAY_HOLD_ARGUMENTS = /-(args?|params|payload)$/;

/** Outlook sends a short body in a header, and Dropbox the arguments of an upload. Throws `Unreadable`. */
export function headerArguments(headers: Record<string, string>): Node {
  const members = Object.entries(headers).flatMap(([name, value]) => {
    if (value === '' || !(HOLDS_BODY.test(name) || MAY_HOLD_ARGUMENTS.test(name))) return [];
    const tree = parseJson(value) ?? parseJson(decodeSegment(value.replaceAll('+', ' ')));
    if (tree === null && HOLDS_BODY.test(name)) throw new Unreadable('is malformed JSON');
    return tree?.children ?? [];
  });
  return openNestedJson(branch('', members));
}
