import { browser } from 'wxt/browser';
import type { Hello, TapEvent } from '@/lib/messages/link';
import { AgentTools } from './agent-tools/serve';
import { refusal } from '@/lib/messages/refusal';
import { Attention, isPanelOpen } from './attention';
import { Downloads } from './downloads/downloads';
import { Backstop } from './everyday/backstop';
import { Everyday } from './everyday/everyday';
import { Handshakes } from './handshakes';
import { LauncherLink } from './launcher-link';
import { type Reload, serveLedger } from './ledger-api';
import { servePanel } from './panel-api';
import { loadParts, type Parts } from './parts';
import { recover } from './recovery';
import { keepJudging } from './rejudging';
import { report } from './reporting';
import { router } from './router';
import { StatusFeed } from './status-feed';
import type { Tap } from './tap';

const unreadable = (error: unknown): string =>
  `Ambit cannot read its records, so nothing can leave. ${String(error)}`;

/** Starts the gate. Every listener is added before anything is awaited, as a service worker must. */
export function startGate(): void {
  const button = browser.sidePanel.setPanelBehavior({ openPanelOnActionClick: true });
  const link = new LauncherLink();
  const feed = new StatusFeed();
  const attention = new Attention();
  const downloads = new Downloads();
  const handshakes = new Handshakes();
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
  const routerOf = (parts: Parts): typeof route => router(parts, { feed, downloads, handshakes }, !everyday);

  const load = (parts: Promise<Parts>): Promise<Parts> => {
    parts.then(
      (loaded) => report(loaded, feed, attention),
      (error: unknown) => feed.set({ fault: unreadable(error) }),
    );
    return parts;
  };
  const leaveEveryday = async (): Promise<void> => {
    await everyday?.standDown();
    everyday = null;
  };
  const tapChosen = link.hasCome().then((hasCome) => (hasCome ? leaveEveryday() : undefined));
  let loading = load(tapChosen.then(() => loadParts(tap())));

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
    route &&= routerOf(parts);
    for (const event of held) route?.(event);
    await changed;
  };
  const ownTap = (): Everyday => {
    if (!everyday) throw new Error('Every tab of a sealed browser is guarded.');
    return everyday;
  };
  const armAlone = async (launch: string): Promise<void> => {
    try {
      await handshakes.start({ sealed: false });
      const parts = await loading;
      await recover(parts, launch);
      keepJudging(parts);
      route = routerOf(parts);
    } catch (error) {
      route = (event) => {
        if (event.type === 'download') downloads.traces.add(event);
        if (event.type === 'request')
          tap().post(refusal({ ...event.request, origin: null }, 503, unreadable(error)));
      };
    }
  };
  const started = tapChosen.then(() => everyday?.start(armAlone));
  started.catch((error: unknown) =>
    feed.set({ fault: `Ambit could not start its checks. ${String(error)}` }),
  );
  servePanel(() => started.then(() => loading), { link, reload, everyday: ownTap });
  serveLedger(() => loading);
  const isAttended = async (): Promise<boolean> =>
    feed.status.sealed?.headless === false || (await isPanelOpen());
  new AgentTools(() => loading, isAttended).serve();

  const arm = async ({ launch, sealed, envelopes }: Hello): Promise<void> => {
    await started.catch(() => undefined);
    await link.noteArrival();
    // The profile may be one in which the extension has run alone.
    if (everyday) {
      await leaveEveryday();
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
    route = routerOf(parts);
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
