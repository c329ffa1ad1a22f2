import { browser } from 'wxt/browser';
import type { Blocked, GuardStatus } from '@/lib/messages/guard';
import type { TapEvent } from '@/lib/messages/link';
import { ignore } from '@/lib/tap/cdp';
import { withBlocked } from './blocked';
import { EVERYDAY_AGENT } from './extension-tap';
import { Guard } from './guard';
import { OpenedTabs } from './opened-tabs';
import { watchTakeovers } from './takeovers';

const BLOCKED = 'net::ERR_BLOCKED_BY_CLIENT';
/** A navigation fails this way when a site's service worker relays it, and the relay is blocked. */
const RELAY_FAILED = 'net::ERR_FAILED';

interface Outlets {
  event: (event: TapEvent) => void;
  status: (status: GuardStatus) => void;
}

/** The extension alone, in the person's own browser: keeps the guard told of what happens to tabs. */
export class Everyday {
  readonly guard: Guard;
  blocked: Blocked[] = [];
  private readonly openedTabs = new OpenedTabs();
  private hasAgent = false;
  private reported = '';
  private stopWatching: () => void = ignore;
  /** Events that came before the guard was ready. `null` once it is, and for good once it has stood down. */
  private early: (() => void)[] | null = [];
  private running = true;

  /** Adds its listeners at once, as a service worker must. */
  constructor(private readonly outlets: Outlets) {
    const guard = (this.guard = new Guard(outlets.event, () => this.report()));
    const { tabs, webNavigation, webRequest, runtime } = browser;
    const inTurn =
      <Args extends unknown[]>(listener: (...args: Args) => unknown) =>
      (...args: Args): undefined => {
        if (this.early) this.early.push(() => listener(...args));
        else if (this.running) listener(...args);
      };

    runtime.onStartup.addListener(ignore);
    browser.debugger.onEvent.addListener(
      inTurn((source, method, params) => guard.tap.cdp.receive(source, method, params)),
    );
    browser.debugger.onDetach.addListener(
      inTurn(({ tabId = 0 }, reason) => guard.tabs.get(tabId)?.lose(reason === 'canceled_by_user')),
    );
    tabs.onCreated.addListener(inTurn((tab) => guard.review(tab)));
    tabs.onUpdated.addListener(inTurn((_tabId, _change, tab) => guard.review(tab)));
    tabs.onRemoved.addListener(
      inTurn((tabId) => {
        this.openedTabs.closed(tabId);
        guard.closed(tabId);
      }),
    );
    tabs.onReplaced.addListener(
      inTurn((added, removed) => {
        this.opened(added, removed);
        guard.closed(removed);
      }),
    );
    webNavigation.onCreatedNavigationTarget.addListener(
      inTurn(({ tabId, sourceTabId }) => {
        this.openedTabs.add(tabId);
        this.opened(tabId, sourceTabId);
      }),
    );
    webNavigation.onBeforeNavigate.addListener(
      inTurn(({ tabId, frameId, url }) => frameId === 0 && guard.navigating(tabId, url)),
    );
    webNavigation.onCommitted.addListener(
      inTurn(({ tabId, frameId, url }) => frameId === 0 && this.arrived(tabId, url, null)),
    );
    webNavigation.onErrorOccurred.addListener(
      inTurn(({ tabId, frameId, url, error }) => frameId === 0 && this.arrived(tabId, url, error)),
    );
    browser.downloads.onChanged.addListener(
      inTurn(
        ({ id, state }) => state?.current === 'complete' && this.openedTabs.downloaded(id).catch(ignore),
      ),
    );
    webRequest.onErrorOccurred.addListener(
      inTurn((failure) => {
        if (failure.error === BLOCKED) this.blocked = withBlocked(this.blocked, failure, guard);
        this.report();
      }),
      { urls: ['<all_urls>'] },
    );
  }

  /** `arm` readies the gate, which must be listening before any tab is let through to it. */
  async start(arm: (launch: string) => Promise<void>): Promise<void> {
    await this.guard.start();
    await arm(this.guard.choices.launch);
    if (!this.running) return;
    this.guard.tap.remind();
    for (const event of this.early?.splice(0) ?? []) event();
    this.early = null;
    void this.guard.tap.strays.sweep();
    this.stopWatching = watchTakeovers(this.guard);
    this.report();
  }

  async standDown(): Promise<void> {
    this.running = false;
    this.early = null;
    this.stopWatching();
    await this.guard.standDown();
  }

  private opened(tabId: number, opener: number): void {
    const { guard } = this;
    const by = guard.tabs.get(opener)?.by;
    if (by) void guard.enter(tabId, by);
    const tab = guard.tabs.get(tabId);
    if (tab) tab.opener = opener;
  }

  private arrived(tabId: number, url: string, error: string | null): void {
    const { guard } = this;
    if (error === null) this.openedTabs.shown(tabId, url);
    const isFirstStop = error === BLOCKED && this.openedTabs.stopped(tabId, url);
    guard.navigating(tabId, url);
    const tab = guard.tabs.get(tabId);
    if (tab) {
      if (error === BLOCKED || error === RELAY_FAILED) return tab.stopped();
      if (error === null) tab.committed(url).catch(ignore);
      return void tab.arm();
    }
    // It came from a site that a guarded tab shows too, and the backstop could not tell which tab had opened it.
    if (isFirstStop) this.loadAgain(tabId).catch(ignore);
  }

  /** Only a debugger can send a form again. */
  private async loadAgain(tabId: number): Promise<void> {
    await this.guard.sync();
    if (this.guard.tabs.has(tabId)) return;
    this.guard.choices.exempt.push(tabId);
    await browser.debugger.attach({ tabId }, '1.3');
    await browser.debugger.sendCommand({ tabId }, 'Page.reload').catch(ignore);
    if (!this.guard.tabs.has(tabId)) await browser.debugger.detach({ tabId });
  }

  private report(): void {
    if (this.early || !this.running) return;
    const hasAgent = this.guard.tabs.size > 0;
    if (hasAgent !== this.hasAgent)
      this.outlets.event({ type: 'agents', agents: hasAgent ? [EVERYDAY_AGENT] : [] });
    this.hasAgent = hasAgent;
    const status = { ...this.guard.status, blocked: this.blocked };
    if (this.reported !== (this.reported = JSON.stringify(status))) this.outlets.status(status);
  }
}
