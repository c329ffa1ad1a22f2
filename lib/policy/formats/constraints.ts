import { Audience, type Verb } from '@/lib/action/action';
import { Conditions, type Envelope } from '@/lib/policy/envelope';
import { CONDITION_READERS } from './ambit';
import { EnvelopeError, fold, quote, type Node } from './document';
import { entries, lookUp, text, valid, word, type Reader } from './fields';
import { count, money, sitePattern } from './values';

/** Something in a file that Ambit has no place for, and what it did instead. */
export interface Unmapped {
  line: number;
  path: string;
  reason: string;
  /** The key of an action that is no verb. The person can say which verb it means. */
  action?: string;
}

/** The verbs that the person has chosen for a manifest's own action keys. */
export type VerbMap = ReadonlyMap<string, Verb | undefined>;

export interface Imported {
  envelopes: Envelope[];
  unmapped: Unmapped[];
}

/** An export, and in a person's words each thing that its format cannot carry. */
export interface Exported {
  text: string;
  lost: string[];
}

export const note = ({ line, path }: Node, reason: string): Unmapped => ({ line, path, reason });

const AUDIENCES = Audience.exclude(['unknown']).options;

/** The constraints that the AARS paper uses, beside Ambit's own conditions. */
const READERS: Record<string, Reader<object>> = {
  ...Object.fromEntries(
    Object.entries(CONDITION_READERS).map(([key, read]) => [key, (node: Node) => ({ [key]: read(node) })]),
  ),
  max_recipients: (node) => ({ recipients: { lte: count(node) } }),
  // Ambit cannot tell who is external, so it counts everyone.
  max_external_recipients: (node) => ({ recipients: { lte: count(node) } }),
  max_items: (node) => ({ items: { lte: count(node) } }),
  max_amount: (node) => ({ amount: { lte: money(node) } }),
  audience_scope_max: (node) => ({
    audience: { in: AUDIENCES.slice(0, AUDIENCES.indexOf(word(AUDIENCES)(node)) + 1) },
  }),
};

/** The conditions among `nodes` that Ambit can test, and a note for each of the others. */
export function readConstraints(nodes: readonly Node[]): {
  when: Conditions | undefined;
  untestable: Unmapped[];
} {
  const when: Conditions = {};
  const untestable: Unmapped[] = [];
  for (const node of nodes) {
    const read = READERS[lookUp(node.key, Object.keys(READERS)) ?? ''];
    try {
      if (!read) throw new EnvelopeError(node.line, 'Ambit has no such condition');
      const condition = read(node);
      const [key = ''] = Object.keys(condition);
      if (key in when) throw new EnvelopeError(node.line, `another condition is on ${key} too`);
      Object.assign(when, valid(Conditions, condition, { ...node, value: new Map([[fold(key), node]]) }));
    } catch (error) {
      if (!(error instanceof EnvelopeError)) throw error;
      untestable.push(
        note(
          node,
          `${error.problem.replace(`${node.path}: `, '')}, so it cannot be tested and permits nothing`,
        ),
      );
    }
  }
  return { when: Object.keys(when).length > 0 ? when : undefined, untestable };
}

export const fieldsOf = (node: Node): Node[] => [...entries(node).values()];

/** The sites among resources or locations, with a note for each that is not just a web host. */
export function readLocations(nodes: readonly Node[], unmapped: Unmapped[]): string[] {
  return nodes.flatMap((node) => {
    const location = text(node);
    const pattern = sitePattern(location);
    if (pattern === null) {
      unmapped.push(
        note(
          node,
          `${quote(location)} is not a web host, so nothing applies to it until you choose its site`,
        ),
      );
    } else if (/^[^/]*\/\/[^/]*\/./.test(location)) {
      unmapped.push(
        note(node, `${quote(location)} has a path, and an envelope applies to all of ${pattern}`),
      );
    }
    return pattern ?? [];
  });
}
