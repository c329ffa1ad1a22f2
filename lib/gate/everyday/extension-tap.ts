import type { Protocol } from 'devtools-protocol';
import { browser } from 'wxt/browser';
import { z } from 'zod';
import type { Tap } from '@/lib/gate/tap';
import type { FetchCommand, PageCommand, TapEvent } from '@/lib/messages/link';
import type { AnswerCommand } from '@/lib/messages/page-call';
import { refusal } from '@/lib/messages/refusal';
import type { Agent } from '@/lib/messages/status';
import { ignore } from '@/lib/tap/cdp';
import type { Agents } from '@/lib/tap/agents';
import { traceDownloads } from '@/lib/tap/downloads';
import { evaluate } from '@/lib/tap/evaluate';
import { Frames } from '@/lib/tap/frames';
import { pausedRequest } from '@/lib/tap/paused';
import { responseText } from '@/lib/tap/response-text';
import { BROWSER, DebuggerCdp, Session, tabIdOf } from './debugger-cdp';
import { PRELUDE } from './prelude';
import { joinId, splitId } from './request-id';
import { Strays, Trail } from './strays';
import { TabPages } from './tab-pages';

const KEY = 'tap';
const AWAY = 'NOT sent. Ambit lost sight of this request. Try again in a moment.';

/** Nothing here says which extension drives a tab, or whether one does. */
export const EVERYDAY_AGENT: Agent = { id: 'everyday', name: 'Browser agent' };

/** What the next worker needs: the browser keeps the sessions and what is paused in them. */
const Kept = z.object({
  sessions: z.array(Session),
  undecided: z.array(z.string()),
  responses: z.array(z.tuple([z.string(), z.number().nullable()])),
  loaders: z.record(z.string(), z.string()),
  trail: Trail,
});

/** What the tap asks of the guard, and tells it. */
export interface Watch {
  /** A document is about to load. Resolves once the backstop covers what it might start. */
  loading(tabId: number, url: string, top: boolean): Promise<void>;
  /** The gate has answered a top-level GET in the server's place, or has let a navigation go. */
  settled(tabId: number, url: string, sent: boolean): void;
  /** The tab, its opener, and so on. */
  lineage(tabId: number): number[];
  /** Guards the tab, and resolves once it is armed. */
  require(tabId: number): Promise<void>;
  /** The tab refuses commands. Resolves to whether it has come to take them again, with the same debugger. */
  untilHeard(tabId: number): Promise<boolean>;
}

/** The tap of the extension alone: one `chrome.debugger` session in each guarded tab and its frames. */
export class ExtensionTap implements Tap {
  readonly cdp = new DebuggerCdp((tabId) => this.watch.untilHeard(tabId));
  readonly strays = new Strays(this.cdp);
  readonly pages: TabPages;
  private readonly frames: Frames;
  /** Each with its address, if it is a top-level GET. A request's id starts with its session's. */
  private readonly undecided = new Map<string, string | null>();
  /** Parked requests and unread responses, which wait for the next worker. */
  private responses = new Map<string, number | null>();
  private readonly handedOver = new Map<string, Set<number>>();
  private readonly agents: Pick<Agents, 'lastIn' | 'actedSinceLoad' | 'drivenAs'> = {
    lastIn: () => EVERYDAY_AGENT,
    actedSinceLoad: () => true,
    drivenAs: (tab) => this.drivenAs(tab),
  };
  private loaders: Record<string, string> = {};
  private resuming = false;
  private ending: string | undefined;
  private saved = '';
  private saving: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly watch: Watch,
    private readonly emit: (event: TapEvent) => void,
  ) {
    // Before `Frames`, which lets a new frame run.
    this.cdp.on('Target.attachedToTarget', ({ sessionId, targetInfo }) => {
      if (targetInfo.type === 'iframe' && !this.resuming) this.prepare(sessionId).catch(ignore);
      if (!this.resuming) this.save();
    });
    const pageUrl = (tab: string): string | null => this.frames.locate(tab)?.pageUrl ?? null;
    this.pages = new TabPages(this.cdp, { agents: this.agents, pageUrl, emit });
    this.frames = new Frames(this.cdp, BROWSER, (event) => this.tell(event));
    traceDownloads(this.cdp, this.frames, this.agents, emit);
    this.cdp.on('Fetch.requestPaused', (event, session = '') => void this.paused(event, session));
  }

  /** Takes up an earlier worker's sessions, and returns their tabs. A reloaded extension has none. */
  async resume(): Promise<number[]> {
    const kept = Kept.safeParse((await browser.storage.session.get(KEY))[KEY]).data;
    if (!kept) return [];
    this.loaders = kept.loaders;
    this.responses = new Map(kept.responses);
    const holding = kept.sessions.filter(({ type }) => type !== 'worker').map(({ id }) => id);
    this.strays.resume(kept.trail, [...kept.undecided, ...this.responses.keys()], holding);
    this.resuming = true;
    for (const session of kept.sessions) this.cdp.announce(session);
    this.resuming = false;
    // It may have written a receipt for what it was judging, and a request left paused leaves with the debugger.
    for (const requestId of kept.undecided) this.refuse(requestId);
    return kept.sessions.filter(({ parent }) => parent === BROWSER).map(({ id }) => tabIdOf(id));
  }

  /** Tells a gate that has just started of what is paused after its answer. */
  remind(): void {
    for (const [requestId, status] of this.responses) this.emit({ type: 'response', requestId, status });
  }

  /** Resolves once every request of the tab pauses. */
  async attach(tabId: number): Promise<void> {
    const id = `${tabId}`;
    // Attaching fails if Ambit is attached already. Then the next commands work all the same.
    const failure = await browser.debugger.attach({ tabId }, '1.3').catch((error: unknown) => error);
    const target = (await browser.debugger.getTargets()).find((each) => each.tabId === tabId);
    if (!target) throw new Error('That tab has closed.');
    this.cdp.announce({ id, parent: BROWSER, targetId: target.id, type: 'page' }, { targetInfo: target });
    await this.prepare(id).catch((error: unknown) => {
      this.cdp.end(id);
      throw failure ?? error;
    });
    // Frames that were there before answer for themselves, and each may bring more.
    for (const session of this.cdp.sessions.values()) {
      if (tabIdOf(session.id) === tabId && session.type === 'iframe')
        await this.hold(session.id).catch(ignore);
    }
  }

  /** Gives the tab's tickets up for `reason`. What is still paused is refused, if the debugger is still there. */
  async detach(tabId: number, reason?: string): Promise<void> {
    for (const id of this.undecided.keys()) if (tabIdOf(id) === tabId) this.refuse(id);
    this.ending = reason;
    this.cdp.end(`${tabId}`);
    this.ending = undefined;
    for (const id of this.responses.keys()) if (tabIdOf(id) === tabId) this.responses.delete(id);
    this.save();
    await browser.debugger.detach({ tabId }).catch(ignore);
  }

  async command(command: FetchCommand | PageCommand): Promise<void> {
    if (command.type === 'page') {
      const session = this.frames.sessionOf(command.tab);
      if (!session) throw new Error('The tab has closed.');
      return void (await this.cdp.send(command.method, command.params, session));
    }
    const { method, params } = command;
    const { session, requestId } = splitId(params.requestId);
    const address = this.undecided.get(params.requestId);
    if (address) this.watch.settled(tabIdOf(session), address, method === 'Fetch.continueRequest');
    if (this.responses.has(params.requestId)) this.strays.answered(params.requestId);
    if (this.undecided.delete(params.requestId) || this.responses.delete(params.requestId)) this.save();
    await this.cdp.send(method, { ...params, requestId }, session);
  }

  post(command: FetchCommand | PageCommand): void {
    this.command(command).catch(ignore);
  }

  evaluate(tab: string, expression: string): Promise<unknown> {
    return evaluate(this.cdp, this.frames.sessionOf(tab), expression);
  }

  answer(command: AnswerCommand): Promise<boolean> {
    return this.pages.answer(command);
  }

  responseText(id: string): Promise<string> {
    const { session, requestId } = splitId(id);
    return responseText(this.cdp, requestId, session);
  }

  guard(tabId: number): Promise<void> {
    return this.watch.require(tabId);
  }

  /** No extension can shut another out. This only notes which tabs there were, which the pass does not cover. */
  async handOver(tab: string, url: string | null): Promise<void> {
    const session = this.frames.sessionOf(tab);
    if (!session) throw new Error('That tab is not guarded.');
    this.handedOver.set(tab, new Set([...this.cdp.sessions.keys()].map(tabIdOf)));
    if (url === null) return;
    await this.cdp.send('Page.navigate', { url }, session);
    // The new page answers only once its arrival has been reported, which ends the waiting page's ticket.
    await this.evaluate(tab, '0');
  }

  handBack(tab: string): Promise<void> {
    this.handedOver.delete(tab);
    return Promise.resolve();
  }

  private hold(session: string): Promise<void> {
    return this.cdp.send('Fetch.enable', { patterns: [{ urlPattern: 'http*' }] }, session);
  }

  private async prepare(session: string): Promise<void> {
    const keepNothing = { maxTotalBufferSize: 1, maxResourceBufferSize: 1, maxPostDataSize: 1 };
    await Promise.all([
      this.hold(session),
      // What a site's service worker fetches belongs to no tab. The bypass needs the Network domain.
      this.cdp.send('Network.enable', keepNothing, session),
      this.cdp.send('Network.setBypassServiceWorker', { bypass: true }, session),
      this.cdp.send('Page.enable', {}, session),
      this.cdp.send(
        'Page.addScriptToEvaluateOnNewDocument',
        { source: PRELUDE, runImmediately: true },
        session,
      ),
    ]);
  }

  private async paused(event: Protocol.Fetch.RequestPausedEvent, session: string): Promise<void> {
    const { responseStatusCode, responseErrorReason, redirectedRequestId, resourceType, frameId } = event;
    const requestId = joinId(session, event.requestId);
    this.strays.paused(requestId);
    if (responseStatusCode !== undefined || responseErrorReason !== undefined) {
      this.responses.set(requestId, responseStatusCode ?? null);
      this.save();
      return this.emit({ type: 'response', requestId, status: responseStatusCode ?? null });
    }

    const tabId = tabIdOf(session);
    const tab = this.targetOf(tabId) ?? '';
    const { method, url } = event.request;
    const isDocument = resourceType === 'Document';
    this.undecided.set(requestId, isDocument && frameId === tab && method === 'GET' ? url : null);
    this.save();
    try {
      if (isDocument) await this.watch.loading(tabId, url, frameId === tab);
      const request = await pausedRequest(
        {
          ...event,
          requestId,
          redirectedRequestId: redirectedRequestId && joinId(session, redirectedRequestId),
        },
        { tab, pageUrl: this.frames.locate(tab)?.pageUrl ?? null },
        this.agents,
      );
      if (this.undecided.has(requestId)) this.emit({ type: 'request', request });
    } catch {
      this.refuse(requestId);
    }
  }

  private targetOf(tabId: number): string | undefined {
    return this.cdp.sessions.get(`${tabId}`)?.targetId;
  }

  /** A tab that was not handed over stands for itself, since a pass outlives the worker and this record does not. */
  private drivenAs(tab: string): string {
    if (this.handedOver.size === 0 || this.handedOver.has(tab)) return tab;
    const tabId = tabIdOf(this.frames.sessionOf(tab) ?? '');
    const openers = this.watch.lineage(tabId).map((id) => this.targetOf(id) ?? '');
    return openers.find((opener) => this.handedOver.get(opener)?.has(tabId) === false) ?? tab;
  }

  private refuse(requestId: string): void {
    this.undecided.set(requestId, null);
    this.post(refusal({ requestId, origin: null }, 503, AWAY));
  }

  private tell(event: TapEvent): void {
    if (event.type === 'navigated') {
      // A resumed session reports its documents again, which would give their tickets up.
      if (this.loaders[event.frame] === event.loader) return;
      this.loaders[event.frame] = event.loader;
      this.save();
    }
    this.emit(event.type === 'closed' ? { ...event, reason: this.ending } : event);
  }

  private save(): void {
    this.saving ??= setTimeout(() => {
      this.saving = undefined;
      const sessions = [...this.cdp.sessions.values()];
      const roots = new Set(sessions.map(({ targetId }) => targetId));
      this.loaders = Object.fromEntries(Object.entries(this.loaders).filter(([frame]) => roots.has(frame)));
      const { undecided, responses, loaders } = this;
      const { trail } = this.strays;
      const kept = { sessions, undecided: [...undecided.keys()], responses: [...responses], loaders, trail };
      const text = JSON.stringify(kept);
      // Most requests are decided before this runs, and change nothing.
      if (text !== this.saved) browser.storage.session.set({ [KEY]: kept }).catch(ignore);
      this.saved = text;
    });
  }
}
