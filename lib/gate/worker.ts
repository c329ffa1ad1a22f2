import { browser } from 'wxt/browser';
import type { Hello, TapEvent } from '@/lib/messages/link';
import { pleasOf } from './agent-tools/pleas';
import { AgentTools } from './agent-tools/serve';
import { refusal } from '@/lib/messages/refusal';
import { Attention, isPanelOpen } from './attention';
import { agentsChanged, callWithdrawn, closed, navigated, responded } from './departures';
import { Downloads } from './downloads/downloads';
import { Backstop } from './everyday/backstop';
import { Everyday } from './everyday/everyday';
import { Handshakes } from './handshakes';
import { LauncherLink } from './launcher-link';
import { type Reload, serveLedger } from './ledger-api';
import { PageCalls } from './page-calls';
import { servePanel } from './panel-api';
import { loadParts, type Parts } from './parts';
import { Pipeline } from './pipeline';
import { recover } from './recovery';
import { judgeAgain, keepJudging } from './rejudging';
import { StatusFeed } from './status-feed';
import type { Tap } from './tap';

/** A burst of tickets changes the badge once. */
const BADGE_MS = 30;

const handshakes = new Handshakes();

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
  sealed: boolean,
): (event: TapEvent) => void {
  const canAnswer = async (): Promise<boolean> =>
    !feed.status.sealed?.headless || feed.hasPanel || isPanelOpen();
  const pipeline = new Pipeline(parts, canAnswer);
  downloads.attach({
    sealed,
    take: (call) => void pipeline.take(call),
    withdraw: (requestId) => callWithdrawn(parts, requestId, null),
  });
  const calls = new PageCalls(parts, pipeline, handshakes);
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
      case 'called':
        return calls.take(event.call);
      case 'ended':
        return calls.ended(event.source);
      case 'agents':
        feed.set({ agents: event.agents });
        parts.standing.binding.connected = event.agents;
        return agentsChanged(parts, event.agents);
    }
  };
}

const unreadable = (error: unknown): string =>
  `Ambit cannot read its records, so nothing can leave. ${String(error)}`;

/** Starts the gate. Every listener is added before anything is awaited, as a service worker must. */
export function startGate(): void {
  const button = browser.sidePanel.setPanelBehavior({ openPanelOnActionClick: true });
  const link = new LauncherLink();
  const feed = new StatusFeed();
  const attention = new Attention();
  const downloads = new Downloads();
  let route: ((event: TapEvent) => void) | undefined;
  let everyday = link.isComing
    ? null
    : new Everyday({
        event: (event) => route?.(event),
        status: (status) => {
          feed.set({ everyday: status });
          downloads.setHolding(status.tabs.length > 0);
          attention.guarding(status).catch(() => undefined);
        },
      });
  const tap = (): Tap => everyday?.guard.tap ?? link;

  const load = (parts: Promise<Parts>): Promise<Parts> => {
    parts.then(
      (loaded) => report(loaded, feed, attention),
      (error: unknown) => feed.set({ fault: unreadable(error) }),
    );
    return parts;
  };
  let loading = load(loadParts(tap()));

  const reload: Reload = async (change) => {
    const held: TapEvent[] = [{ type: 'agents', agents: feed.status.agents }];
    route &&= (event) => held.push(event);
    const changed = change();
    // The panel's requests wait as well, so that none acts on the state that is being replaced.
    loading = load(
      Promise.all([loading, changed.catch(() => undefined)]).then(([{ ledger }]) => loadParts(tap(), ledger)),
    );
    const parts = await loading;
    keepJudging(parts);
    route &&= router(parts, feed, downloads, !everyday);
    for (const event of held) route?.(event);
    await changed;
  };
  const ownTap = (): Everyday => {
    if (!everyday) throw new Error('Every tab of a sealed browser is guarded.');
    return everyday;
  };
  const started = everyday?.start(async (launch) => {
    try {
      await handshakes.start({ sealed: false });
      const parts = await loading;
      await recover(parts, launch);
      keepJudging(parts);
      route = router(parts, feed, downloads, !everyday);
    } catch (error) {
      route = (event) => {
        if (event.type === 'download') downloads.traces.add(event);
        if (event.type === 'request')
          tap().post(refusal({ ...event.request, origin: null }, 503, unreadable(error)));
      };
    }
  });
  started?.catch((error: unknown) =>
    feed.set({ fault: `Ambit could not start its checks. ${String(error)}` }),
  );
  servePanel(() => Promise.resolve(started).then(() => loading), { link, reload, everyday: ownTap });
  serveLedger(() => loading);
  const isAttended = async (): Promise<boolean> =>
    feed.status.sealed?.headless === false || (await isPanelOpen());
  new AgentTools(() => loading, isAttended).serve();

  const arm = async ({ launch, sealed, envelopes }: Hello): Promise<void> => {
    // The profile may be one in which the extension has run alone.
    if (everyday) {
      await started?.catch(() => undefined);
      await everyday.standDown();
      everyday = null;
      route = undefined;
      loading = load(loading.then(({ ledger }) => loadParts(link, ledger)));
    }
    await new Backstop().lift();
    const parts = await loading;
    // The launcher opens the panel by pressing the toolbar button.
    await button;
    // Speculation rules make the browser fetch pages for itself, where no tap sees it.
    await browser.privacy.network.networkPredictionEnabled.set({ value: false });
    await handshakes.start({ sealed: true });
    // The launcher says hello again if it loses its session to a worker that lives on.
    if (!route) await recover(parts, launch).then(() => keepJudging(parts));
    const waiting = await parts.envelopes.adopt(launch, envelopes).catch((error: unknown) => {
      link.post({ type: 'failed', reason: `The envelopes could not be saved. ${String(error)}` });
    });
    if (!waiting) return;
    route = router(parts, feed, downloads, !everyday);
    feed.set({ sealed, everyday: null });
    link.post({ type: 'armed', waiting });
  };
  link.listen((message) => {
    if (message.type === 'hello') {
      arm(message).catch((error: unknown) => link.post({ type: 'failed', reason: unreadable(error) }));
    } else if (message.type === 'practice') feed.set({ practice: message.practice });
    else route?.(message);
  });
}
