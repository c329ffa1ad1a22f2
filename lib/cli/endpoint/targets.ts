import { EventEmitter } from 'node:events';
import type { Protocol } from 'devtools-protocol';
import { ignore } from '@/lib/tap/cdp';
import type { Pipe } from '@/lib/cli/browser/pipe';
import { PANEL_URL } from '@/lib/messages/extension-id';
import { isPrivilegedUrl, isWebUrl } from './urls';

type TargetInfo = Protocol.Target.TargetInfo;

const WEB_TYPES = new Set(['tab', 'page', 'iframe', 'worker', 'shared_worker', 'service_worker', 'worklet']);

interface Target {
  info: TargetInfo;
  /** Shared by tabs that can script each other. */
  family: string;
  /** For a `tab` target, the page that it shows. */
  page?: string;
  /** For a page, the launcher's own session in it. */
  session?: string;
  committedUrl?: string;
  pendingUrl?: string;
  /** For a page that has shown a privileged address, until that is out of its history. */
  history?: 'privileged' | 'clearing';
  /** For a page, the frames that were made in its own process. */
  frames?: Set<string>;
}

interface Events {
  created: [info: TargetInfo];
  /** Some target may have become visible or hidden. */
  changed: [];
  committed: [tab: string];
  closed: [tab: string];
}

/** Every target of the browser, and which of them agents may see. A tab is named by its page target's id. */
export class Targets extends EventEmitter<Events> {
  defaultContext: string | undefined;
  private readonly all = new Map<string, Target>();
  private readonly bySession = new Map<string | undefined, Target>();

  constructor(private readonly pipe: Pipe) {
    super();
    this.setMaxListeners(0);
  }

  async watch(): Promise<void> {
    const { pipe } = this;
    const { sessionId: root } = await pipe.send('Target.attachToBrowserTarget');
    pipe.on('Target.targetCreated', ({ targetInfo }, from) => from === root && this.note(targetInfo));
    pipe.on('Target.targetInfoChanged', ({ targetInfo }, from) => from === root && this.note(targetInfo));
    pipe.on('Target.targetDestroyed', ({ targetId }, from) => from === root && this.forget(targetId));
    pipe.on('Target.attachedToTarget', ({ sessionId, targetInfo }, from) => {
      if (from === root || this.bySession.has(from)) this.follow(sessionId, targetInfo, from);
    });
    pipe.on('Page.frameAttached', ({ frameId }, from) => this.bySession.get(from)?.frames?.add(frameId));
    pipe.on('Page.frameDetached', ({ frameId }, from) => this.bySession.get(from)?.frames?.delete(frameId));
    pipe.on('Page.frameStartedNavigating', ({ frameId, url }, from) =>
      this.inMainFrame(from, frameId, { pendingUrl: url }),
    );
    pipe.on('Page.frameStoppedLoading', ({ frameId }, from) =>
      this.inMainFrame(from, frameId, { pendingUrl: '' }),
    );
    pipe.on('Page.frameNavigated', ({ frame }, from) => {
      if (this.inMainFrame(from, frame.id, { committedUrl: frame.url })) this.emit('committed', frame.id);
    });
    await pipe.send('Target.setDiscoverTargets', { discover: true, filter: [{}] }, root);
    await this.autoAttach(root, 'tab');
  }

  /** Any session may be the first to hear of a target. */
  note(info: TargetInfo): void {
    this.defaultContext ??= info.browserContextId;
    const known = this.all.get(info.targetId);
    const target = known ?? { info, family: info.targetId };
    // While a new tab's first document loads, its address is reported as empty again.
    target.info = { ...info, url: info.url || target.info.url };
    this.all.set(info.targetId, target);
    if (info.canAccessOpener) target.family = this.all.get(info.openerId ?? '')?.family ?? target.family;
    this.tendHistory(target);
    if (!known) this.emit('created', info);
    this.emit('changed');
  }

  info(targetId: string): TargetInfo | undefined {
    return this.all.get(targetId)?.info;
  }

  isVisible(targetId: string): boolean {
    const target = this.all.get(targetId);
    if (!target) return false;
    const { type, url, openerId, browserContextId = this.defaultContext } = target.info;
    if (!WEB_TYPES.has(type) || browserContextId !== this.defaultContext) return false;
    if (target.page && this.all.has(target.page)) return this.isVisible(target.page);
    if (target.history || isPrivilegedUrl(target.pendingUrl ?? '')) return false;
    // A blank page has its opener's origin.
    const opener = this.info(openerId ?? '');
    if (!url.startsWith('http') && isPrivilegedUrl(opener?.url ?? '')) return false;
    // Popups, frames and workers start with no address. So does the side panel, but nothing opened it.
    if (url === '') return opener !== undefined || type === 'iframe' || type === 'worker';
    return isWebUrl(url);
  }

  /** Takes the id of a target or of a frame. */
  tabOf(id: string = ''): string | null {
    const target = this.all.get(id) ?? [...this.all.values()].find(({ frames }) => frames?.has(id));
    if (!target) return null;
    const { info } = target;
    if (info.type === 'page') return info.targetId;
    return target.page ?? this.tabOf(info.parentId ?? info.parentFrameId);
  }

  /** The open tabs that can script this one, itself included. */
  familyOf(tab: string): string[] {
    const family = this.all.get(tab)?.family;
    return [...this.all].flatMap(([id, each]) =>
      each.family === family && each.info.type === 'page' ? id : [],
    );
  }

  /** Every tab in a window, whether agents may see it or not. */
  tabs(): string[] {
    return [...this.all.values()]
      .filter(({ info }) => info.type === 'page' && !info.subtype && !info.url.startsWith(PANEL_URL))
      .map(({ info }) => info.targetId);
  }

  sessionIn(tab: string): string | undefined {
    return this.all.get(tab)?.session;
  }

  private autoAttach(sessionId: string, type: string): Promise<unknown> {
    const params = { autoAttach: true, waitForDebuggerOnStart: false, flatten: true, filter: [{ type }] };
    return this.pipe.send('Target.setAutoAttach', params, sessionId);
  }

  /** Only attaching through a `tab` target tells which page is in it. */
  private follow(sessionId: string, info: TargetInfo, from: string | undefined): void {
    this.note(info);
    const target = this.all.get(info.targetId);
    if (!target) return;
    target.session = sessionId;
    target.frames = new Set();
    this.bySession.set(sessionId, target);
    const holder = this.bySession.get(from);
    if (holder && !info.subtype) holder.page = info.targetId;
    if (holder) this.pipe.send('Page.enable', {}, sessionId).catch(ignore);
    else this.autoAttach(sessionId, 'page').catch(ignore);
    // Any auto-attach makes window.open() wait for this, even one that did not ask to pause new targets.
    if (holder) this.pipe.send('Runtime.runIfWaitingForDebugger', undefined, sessionId).catch(ignore);
    this.emit('changed');
  }

  private inMainFrame(sessionId: string | undefined, frameId: string, change: Partial<Target>): boolean {
    const target = this.bySession.get(sessionId);
    if (target?.info.targetId !== frameId) return false;
    Object.assign(target, change);
    this.tendHistory(target);
    this.emit('changed');
    return true;
  }

  /** With `history.back()` an agent could start a race against its own eviction, as often as it liked. */
  private tendHistory(target: Target): void {
    const { info, committedUrl = '', session } = target;
    if (info.type !== 'page') return;
    if (isPrivilegedUrl(info.url) || isPrivilegedUrl(committedUrl)) target.history = 'privileged';
    else if (target.history === 'privileged' && session) {
      target.history = 'clearing';
      this.pipe.post({ method: 'Page.resetNavigationHistory', sessionId: session }, ({ error }) => {
        if (target.history === 'clearing') target.history = error ? 'privileged' : undefined;
        this.emit('changed');
      });
    }
  }

  private forget(targetId: string): void {
    const wasTab = this.tabs().includes(targetId);
    const session = this.all.get(targetId)?.session;
    if (session) this.bySession.delete(session);
    this.all.delete(targetId);
    if (wasTab) this.emit('closed', targetId);
  }
}
