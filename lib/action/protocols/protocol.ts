import type { Operation } from '@/lib/action/operation';
import type { ParsedRequest } from '@/lib/action/parse/request';

/** What a protocol finds inside a request. */
export interface Contents {
  operations: Operation[];
  /** Whole requests, as in a batch. */
  requests?: ParsedRequest[];
  /**
   * Whether the endpoint exists only to carry them. If not, the path is judged too, so that wrapping a
   * request in something harmless gains nothing.
   */
  carrier: boolean;
}

/** Gives `null` if the request does not speak it. May throw `Unreadable`. */
export type Protocol = (request: ParsedRequest) => Contents | null | Promise<Contents | null>;
