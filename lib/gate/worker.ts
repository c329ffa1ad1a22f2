import { browser } from 'wxt/browser';
import type { Hello, TapEvent } from '@/lib/messages/link';
import { pleasOf } from './agent-tools/pleas';
import { AgentTools } from './agent-tools/serve';
import { Attention, isPanelOpen } from './attention';
import { agentsChanged, callWithdrawn, closed, navigated, responded } from './departures';
import { Downloads } from './downloads/downloads';
import { LauncherLink } from './launcher-link';
import { type Reload, serveLedger } from './ledger-api';
import { servePanel } from './panel-api';
import { loadParts, type Parts } from './parts';
import { Pipeline } from './pipeline';
import { recover } from './recovery';
import { judgeAgain, keepJudging } from './rejudging';
import { StatusFeed } from './status-feed';

/** A burst of tickets changes the badge once. */
const BADGE_MS = 30;

/** Keeps the panel's header, the badge and the notification true to the gate's state. */
function report(parts: Parts, feed: StatusFeed, attention: Attention): void {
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

function router(
  parts: Parts,
  feed: StatusFeed,
  downloads: Downloads,
  { headless }: Hello['sealed'],
): (event: TapEvent) => void {
  const pipeline = new Pipeline(parts, async () => !headless || feed.hasPanel || (await isPanelOpen()));
  downloads.attach({
    sealed: true,
    take: (call) => void pipeline.take(call),
    withdraw: (requestId) => callWithdrawn(parts, requestId, null),
  });
  return (event) => {
    switch (event.type) {
      case 'request':
        return void pipeline.take(event.request);
      case 'response':
        return responded(parts, event);
      case 'navigated':
        downloads.traces.shown(event.url);
        return navigated(parts, event);
      case 'download':
        return downloads.traces.add(event);
      case 'closed':
        return closed(parts, event);
      case 'agents':
        feed.set({ agents: event.agents });
        parts.standing.binding.connected = event.agents;
        return agentsChanged(parts, event.agents);
    }
  };
}

/** Starts the gate. Every listener is added before anything is awaited, as a service worker must. */
export function startGate(): void {
  const button = browser.sidePanel.setPanelBehavior({ openPanelOnActionClick: true });
  const link = new LauncherLink();
  const feed = new StatusFeed();
  const attention = new Attention();
  const downloads = new Downloads();
  let loading = loadParts(link);
  const unreadable = (error: unknown): string =>
    `Ambit cannot read its records, so nothing can leave. ${String(error)}`;
  loading.then(
    (parts) => report(parts, feed, attention),
    (error: unknown) => feed.set({ fault: unreadable(error) }),
  );

  let route: ((event: TapEvent) => void) | undefined;
  const reload: Reload = async (change) => {
    const held: TapEvent[] = [{ type: 'agents', agents: feed.status.agents }];
    route &&= (event) => held.push(event);
    const changed = change();
    // The panel's requests wait as well, so that none acts on the state that is being replaced.
    loading = Promise.all([loading, changed.catch(() => undefined)]).then(([{ ledger }]) =>
      loadParts(link, ledger),
    );
    const parts = await loading;
    report(parts, feed, attention);
    keepJudging(parts);
    if (feed.status.sealed) route = router(parts, feed, downloads, feed.status.sealed);
    for (const event of held) route?.(event);
    await changed;
  };
  servePanel(() => loading, link, reload);
  serveLedger(() => loading);
  const isAttended = async (): Promise<boolean> =>
    feed.status.sealed?.headless === false || (await isPanelOpen());
  new AgentTools(() => loading, isAttended).serve();

  const arm = async ({ launch, sealed, envelopes }: Hello): Promise<void> => {
    const parts = await loading;
    // The launcher opens the panel by pressing the toolbar button.
    await button;
    // Speculation rules make the browser fetch pages for itself, where no tap sees it.
    await browser.privacy.network.networkPredictionEnabled.set({ value: false });
    // The launcher says hello again if it loses its session to a worker that lives on.
    if (!route) await recover(parts, launch).then(() => keepJudging(parts));
    const waiting = await parts.envelopes.adopt(launch, envelopes).catch((error: unknown) => {
      link.post({ type: 'failed', reason: `The envelopes could not be saved. ${String(error)}` });
    });
    if (!waiting) return;
    route = router(parts, feed, downloads, sealed);
    feed.set({ sealed });
    link.post({ type: 'armed', waiting });
  };
  link.listen((message) => {
    if (message.type === 'hello') {
      arm(message).catch((error: unknown) => link.post({ type: 'failed', reason: unreadable(error) }));
    } else if (message.type === 'practice') feed.set({ practice: message.practice });
    else route?.(message);
  });
}
