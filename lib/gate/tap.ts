import type { FetchCommand, PageCommand } from '@/lib/messages/link';
import type { AnswerCommand } from '@/lib/messages/page-call';

/** The gate's hold on the browser. A tap also feeds it `TapEvent`s. Each call rejects if the browser refuses. */
export interface Tap {
  command(command: FetchCommand | PageCommand): Promise<void>;
  /** The same, where nothing depends on the answer. */
  post(command: FetchCommand | PageCommand): void;
  /** Runs an expression in a tab's page. The value is the page's word, so the caller validates it. */
  evaluate(tab: string, expression: string): Promise<unknown>;
  /** Resolves once the tab's requests are checked. */
  guard(tabId: number): Promise<void>;
  /** Answers a page's call. Resolves to whether the page carried it out. */
  answer(command: AnswerCommand): Promise<boolean>;
  /** The body of a response that is paused. */
  responseText(requestId: string): Promise<string>;
  /** Shuts agents out of a tab, as far as this tap can. If it must be loaded again, that is at `url` if given. */
  handOver(tab: string, url: string | null): Promise<void>;
  handBack(tab: string): Promise<void>;
}
