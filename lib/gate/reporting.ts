import { pleasOf } from './agent-tools/pleas';
import type { Attention } from './attention';
import type { Parts } from './parts';
import { judgeAgain } from './rejudging';
import type { StatusFeed } from './status-feed';

/** A burst of tickets changes the badge once. */
const BADGE_MS = 30;

/** Keeps the panel's header, the badge and the notification true to the gate's state. */
export function report(parts: Parts, feed: StatusFeed, attention: Attention): void {
  const { standing, run, driving, ledger, book, proposals } = parts;
  let badge: ReturnType<typeof setTimeout> | undefined;
  book.onChange = proposals.onChange = () => {
    badge ??= setTimeout(() => {
      badge = undefined;
      attention.show(book.all(), standing.stopped, pleasOf(parts)).catch(() => undefined);
    }, BADGE_MS);
  };
  const publish = (): void => {
    const { stopped, settings } = standing;
    const passes = driving.passes.map(({ tabId, until }) => ({ tabId, until }));
    feed.set({ stopped, settings, run: run.current, driving: passes, fault: ledger.fault });
  };
  run.onChange = driving.onChange = ledger.onFault = publish;
  standing.onChange = () => {
    judgeAgain(parts);
    book.onChange();
    publish();
  };
  book.onChange();
  publish();
}
