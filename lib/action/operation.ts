import type { Derived } from './indirect/indirect';
import type { Field } from './parse/fields';

/** One thing that a request asks of the server. A batch or a GraphQL document holds several. */
export interface Operation {
  /** An HTTP method, or `CALL` for an operation that is named outright. */
  method: string;
  /** A path's segments, or a name with its context before it. */
  segments: string[];
  fields: Field[];
  /** Where the name comes from, for evidence: "the path", "the field action". */
  source: string;
  /**
   * `named`: the server acts on this name, so it can show that a request is harmless.
   * `changes`: as `named`, but the protocol says that it changes something.
   * `reads`: the protocol says that it only reads.
   * `opaque`: an id that says nothing about what it runs.
   * `hint`: freely chosen text, which counts only if it is grave.
   */
  standing: 'named' | 'changes' | 'reads' | 'opaque' | 'hint';
  /** For a name in a field: the path that it was sent to, which may hold its object. */
  context?: string[];
  /** Whether it was named in a GET, where many names only open a page. */
  isLink?: boolean;
  /** Whether it comes with a body that has no fields to examine. */
  isBinary?: boolean;
  /** The field or header that names it, where nothing shows that the server obeys that. */
  selectedBy?: Pick<Field, 'name' | 'key'>;
  /** Whether it was sent to a site's back office, where an everyday word may change who can do what. */
  inBackOffice?: boolean;
  /** Whether the field usually holds a noun, so that only a plain verb in it counts. */
  isVerbOnly?: boolean;
  /** Bounds the work on a whole request. */
  derived?: Derived;
}

/** The sources that rules tell apart. */
export const PATH = 'the path';
export const TOOL_NAME = 'the tool’s name';

export function call(
  name: string | string[],
  fields: Field[],
  source: string,
  standing: Operation['standing'] = 'named',
): Operation {
  return {
    method: 'CALL',
    segments: [name].flat().flatMap((part) => part.split('/', 8)),
    fields,
    source,
    standing,
  };
}
