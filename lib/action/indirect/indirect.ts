import type { Finding } from '@/lib/action/finding';
import { fieldsOf, type Field } from '@/lib/action/parse/fields';
import { branch, checkLimits, LIMITS, Unreadable, type Node } from '@/lib/action/parse/tree';
import { packed } from './packed';
import { inOrder, paired, toggled } from './pairs';
import { namedByPath, unwrapped } from './wrappers';

/**
 * The fields that a change sets without sending them under their own names. Only detectors see these, so they
 * can raise a verdict, and vouch for no fact. Throws `Unreadable` if there are too many.
 */
export function indirectFields(sent: Field[], named: Finding, segments: string[]): Field[] {
  const found: Field[] = [];
  let size = 0;
  const add = (nodes: Iterable<Node>): void => {
    for (const node of nodes) {
      for (const field of fieldsOf(branch('', [node]), 'body')) {
        found.push(field);
        size += field.value.length;
      }
      checkLimits(0, found.length);
      // One long value under a thousand names would be examined a thousand times.
      if (size > LIMITS.bodyBytes) throw new Unreadable('gives its values too many names');
    }
  };
  add(packed(sent));
  add(paired([...sent, ...found]));
  if (named.word === 'set') add(inOrder(sent));
  if (named.word === 'toggle') add(toggled(sent));
  add(unwrapped([...sent, ...found]));
  if (named.verbs[0] === 'update') add(namedByPath(sent, segments));
  return found;
}
