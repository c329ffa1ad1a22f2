import type { Finding } from '@/lib/action/finding';
import { fieldsOf, type Field } from '@/lib/action/parse/fields';
import { branch, checkLimits, LIMITS, Unreadable, type Node } from '@/lib/action/parse/tree';
import { packed } from './packed';
import { inOrder, paired, toggled } from './pairs';
import { namedByPath, unwrapped } from './wrappers';

/** How much has been derived so far. All the operations of one request share it. */
export class Derived {
  private count = 0;
  private size = 0;

  add({ name, value }: Field): void {
    this.count++;
    this.size += name.length + value.length;
  }

  /** One long value under a thousand names would be examined a thousand times. */
  check(): void {
    checkLimits(0, this.count);
    if (this.size > LIMITS.bodyBytes) throw new Unreadable('gives its values too many names');
  }
}

/**
 * The fields that a change sets without sending them under their own names. Only detectors see these, so they
 * can raise a verdict, and vouch for no fact. Throws `Unreadable` if there are too many.
 */
export function indirectFields(
  sent: Field[],
  named: Finding,
  segments: string[],
  derived = new Derived(),
): Field[] {
  const found: Field[] = [];
  const add = (nodes: Iterable<Node>): void => {
    for (const node of nodes) {
      for (const field of fieldsOf(branch('', [node]), 'body')) {
        found.push(field);
        derived.add(field);
      }
      derived.check();
    }
  };
  derived.check();
  add(packed(sent));
  add(paired([...sent, ...found], named));
  if (named.word === 'set') add(inOrder(sent));
  if (named.word === 'toggle') add(toggled(sent));
  add(unwrapped([...sent, ...found], named));
  if (named.verbs[0] === 'update') add(namedByPath(sent, segments));
  return found;
}
