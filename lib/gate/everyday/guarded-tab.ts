import { browser } from 'wxt/browser';
import type { Scope, TabState } from '@/lib/messages/guard';
import { ignore } from '@/lib/tap/cdp';
import { addressOf } from '@/lib/tap/downloads';
import type { ExtensionTap } from './extension-tap';

const LOST = {
  cancelled: 'The debugger bar was cancelled, so Ambit can no longer hold it.',
  refused: "The browser took Ambit's debugger away from its tab.",
};

const MAX_FRAMED = 20;
/** Time for the frame that forced the debugger out to show, so that attaching again fails cleanly. */
const SETTLE_MS = 500;
const PROBE_MS = 250;

const pause = (ms: number): Promise<void> => new Promise((over) => setTimeout(over, ms));

const isWeb = (url = ''): boolean => url.startsWith('http');

/** One guarded tab, from blocked to armed and back. */
export class GuardedTab {
  opener: number | undefined;
  /** Of its documents, frames included. */
  hosts = new Set<string>();
  /** The latest addresses that the tap has seen its frames ask for. */
  framed: string[] = [];
  /** Whether the backstop may let its requests through. */
  isTapped: boolean;
  /** Whether its page loaded without the tap, which then misses some of its requests. */
  isEarly = true;
  /** The last top-level address that the tap has seen. */
  private requested: string | undefined;
  /** `possible` until the tap has seen a navigation: the backstop may have stopped one that came too early. */
  private replay: 'possible' | 'due' | 'none';
  /** Of the documents asked for since the last top-level navigation began. */
  private readonly nextHosts = new Set<string>();
  private arming: Promise<void> | undefined;
  private stall: Promise<boolean> | undefined;
  private ended = false;

  constructor(
    readonly tabId: number,
    public by: Scope,
    public state: TabState,
    private readonly tap: ExtensionTap,
    private readonly sync: () => Promise<void>,
  ) {
    this.isTapped = state === 'armed';
    this.replay = this.isTapped ? 'none' : 'possible';
  }

  /** A cancelled bar is the person's word, so only they can undo it. */
  arm({ asked = false } = {}): Promise<void> {
    if (this.ended || this.state === 'armed' || (this.isCancelled() && !asked)) return Promise.resolve();
    if (this.stall) return Promise.resolve();
    if (this.arming) return this.arming;
    const arming = (this.arming = this.attempt().finally(() => {
      if (this.arming === arming) this.arming = undefined;
    }));
    return arming;
  }

  /** The browser has detached the debugger. Until the backstop has heard of it, the tab is open. */
  async lose(cancelled: boolean): Promise<void> {
    this.isTapped = false;
    this.requested = undefined;
    this.state = cancelled ? 'cancelled' : 'arming';
    this.replay = 'possible';
    this.arming = this.stall = undefined;
    this.sync().catch(ignore);
    const tab = await browser.tabs.get(this.tabId).catch(ignore);
    await this.tap.detach(this.tabId, tab ? LOST[cancelled ? 'cancelled' : 'refused'] : undefined);
    if (!tab) return;
    await pause(SETTLE_MS);
    await this.arm();
  }

  /**
   * A debugger that attaches while another extension's frame is loading stays attached, but its commands are refused,
   * even the one to detach. The tab is blocked for that long.
   */
  untilHeard(): Promise<boolean> | undefined {
    if (this.state === 'armed') this.stall ??= this.outwait();
    return this.stall;
  }

  /** Blocks the tab before the debugger goes, so that nothing is paused in it by then. */
  async end(reason: string): Promise<void> {
    this.ended = true;
    this.isTapped = false;
    await this.sync();
    // A debugger that cannot be detached would leave the freed tab's requests paused for good.
    if (!(await this.tap.cdp.isHeard(this.tabId))) await this.untilHeard();
    // Only through the debugger can its pages learn that they are free.
    if (this.isCancelled()) await this.tap.attach(this.tabId).catch(ignore);
    await this.tap.pages.free(this.tabId);
    await this.tap.detach(this.tabId, reason);
  }

  loading(url: string, top: boolean): void {
    const { hostname } = new URL(url);
    if (top) {
      if (this.hosts.size === 0) this.isEarly = false;
      this.requested = url;
      this.replay = 'none';
      this.nextHosts.clear();
    } else this.framed = [...this.framed.slice(1 - MAX_FRAMED), addressOf(url)];
    this.hosts.add(hostname);
    this.nextHosts.add(hostname);
  }

  /** A new page has replaced the old one, whose hosts no longer need the backstop. */
  async committed(url: string): Promise<void> {
    // A page that comes back from the back/forward cache makes no request.
    this.isEarly = url.split('#')[0] !== this.requested;
    const [shown] = await Promise.all([this.shownHosts(), this.sync()]);
    this.hosts = new Set([...shown, ...this.nextHosts]);
    await this.sync();
  }

  /** Its navigation was stopped. If that was for want of a tap, it is made again through the gate. */
  stopped(): void {
    if (this.replay === 'possible') this.replay = 'due';
    if (this.state === 'armed') this.reload();
    else void this.arm();
  }

  async findHosts(): Promise<void> {
    for (const host of await this.shownHosts()) this.hosts.add(host);
  }

  private isCancelled(): boolean {
    return this.state === 'cancelled';
  }

  private async shownHosts(): Promise<string[]> {
    const frames = (await browser.webNavigation.getAllFrames({ tabId: this.tabId }).catch(ignore)) ?? [];
    return frames.filter(({ url }) => isWeb(url)).map(({ url }) => new URL(url).hostname);
  }

  private async attempt(): Promise<void> {
    if (this.isCancelled()) this.state = 'arming';
    try {
      await Promise.all([this.tap.attach(this.tabId), this.findHosts(), this.sync()]);
      if (this.ended) return await this.tap.detach(this.tabId);
      if (!this.tap.cdp.sessions.has(`${this.tabId}`)) return;
      await this.open();
    } catch {
      const tab = await browser.tabs.get(this.tabId).catch(ignore);
      this.isTapped = false;
      if (!this.isCancelled()) this.state = isWeb(tab?.url) ? 'refused' : 'resting';
    }
    await this.sync().catch(ignore);
  }

  private async outwait(): Promise<boolean> {
    const { cdp } = this.tap;
    const session = cdp.sessions.get(`${this.tabId}`);
    const isAttached = (): boolean => session !== undefined && cdp.sessions.get(session.id) === session;
    this.isTapped = false;
    this.state = 'refused';
    this.replay = 'possible';
    await this.sync().catch(ignore);
    while (isAttached() && !(await cdp.isHeard(this.tabId))) await pause(PROBE_MS);
    if (!isAttached()) return false;
    this.stall = undefined;
    if (!this.ended) this.open().catch(ignore);
    return true;
  }

  private async open(): Promise<void> {
    this.isTapped = true;
    await this.sync();
    if (this.isTapped) this.state = 'armed';
    this.reload();
  }

  /** Unlike `tabs.reload`, this sends a form again as it was. */
  private reload(): void {
    if (this.replay !== 'due' || this.state !== 'armed') return;
    this.replay = 'none';
    this.tap.cdp.send('Page.reload', {}, `${this.tabId}`).catch(ignore);
  }
}
