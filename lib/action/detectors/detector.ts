import type { Finding } from '@/lib/action/finding';
import type { Field } from '@/lib/action/parse/fields';

/** Looks at one field for a graver effect than the operation's name shows. What it finds can only raise a verdict. */
export interface Detector {
  /** The kinds of operation that it examines. A search that filters by `status=published` publishes nothing. */
  examines: readonly Finding['kind'][];
  detect(field: Field, context: Context): Finding | null;
}

export interface Context {
  /** The HTTP method, if a path names the operation. */
  method?: string;
  /** The words at the end of the operation's name. */
  words: readonly string[];
  /** What the name alone says. */
  named: Finding;
  /** The keys of the operation's fields that have a value. */
  keys: ReadonlySet<string>;
  /** The values that stand under more than one key. */
  repeated: ReadonlySet<string>;
}

export const CHANGES = ['write', 'unknown', 'high'] as const;
