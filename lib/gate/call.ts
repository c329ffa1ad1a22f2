import type { Action, RequestPreview } from '@/lib/action/action';
import type { Intent } from '@/lib/action/intent';
import type { PausedRequest } from '@/lib/messages/link';
import type { Case } from '@/lib/receipts/entries';
import type { OutcomeEntry } from '@/lib/receipts/receipt';
import type { Notice } from './wording';

/** What became of a call that was let go. Only `abandoned` gives its budgets back. */
export interface Outcome {
  outcome: OutcomeEntry['outcome'];
  reason: string;
}

/**
 * An attempt that is not an HTTP request, such as a socket's message or a tool call. Whoever brings it keeps it
 * back until the gate calls `release` or `refuse`. The gate calls one of them, once, unless its worker ends first.
 */
export interface Call extends Pick<
  PausedRequest,
  'requestId' | 'url' | 'tab' | 'frame' | 'pageUrl' | 'agent' | 'drivenAs'
> {
  intent: Intent;
  /** Equal for two calls only if one repeats the other. */
  identity(): Promise<string>;
  preview(): RequestPreview;
  /** `judged` is set if it has a receipt. A rejection is recorded as an unknown outcome. */
  release(action: Action, judged?: Case): Promise<Outcome>;
  refuse(notice: Notice): void;
  /** It has begun to wait for the person. */
  held?(notice: Notice): void;
}

export const isCall = (attempt: Call | PausedRequest): attempt is Call => 'release' in attempt;
