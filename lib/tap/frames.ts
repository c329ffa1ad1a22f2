import type { Protocol } from 'devtools-protocol';
import { type Cdp, ignore } from './cdp';
import type { TapEvent } from '@/lib/messages/link';

/** Follows tabs and their frames, because a paused request names only its frame. */
export class Frames {
  /** The launcher's own session in each tab and out-of-process frame. */
  private readonly sessions = new Map<string, { tab: string; target: string }>();
  private readonly frames = new Map<string, { tab: string; url: string | null; loader?: string }>();

  constructor(
    private readonly cdp: Cdp,
    private readonly browserSession: string,
    private readonly emit: (event: TapEvent) => void,
  ) {
    cdp.on('Target.attachedToTarget', (event, parent) => this.attached(event, parent));
    cdp.on('Target.detachedFromTarget', ({ sessionId }) => this.detached(sessionId));
    cdp.on('Page.frameAttached', ({ frameId }, session) => this.seen(session, frameId));
    cdp.on('Page.navigatedWithinDocument', ({ frameId, url }, session) => this.seen(session, frameId, url));
    cdp.on('Page.frameNavigated', ({ frame }, session) => this.committed(session, frame));
    cdp.on('Page.frameDetached', ({ frameId, reason }, session) => {
      const tab = this.sessions.get(session ?? '')?.tab;
      // A swapped frame lives on in another process.
      if (tab && reason === 'remove' && this.frames.delete(frameId))
        emit({ type: 'closed', tab, frame: frameId });
    });
  }

  start(): Promise<void> {
    return this.attachBelow(this.browserSession, 'page');
  }

  sessionOf(tab: string): string | undefined {
    for (const [session, { target }] of this.sessions) if (target === tab) return session;
    return undefined;
  }

  tabOf(session = ''): string | undefined {
    return this.sessions.get(session)?.tab;
  }

  anySession(): string | undefined {
    for (const [session, { tab, target }] of this.sessions) if (tab === target) return session;
    return undefined;
  }

  /** The frame's tab and the address that the tab shows. Service and shared workers have neither. */
  locate(frame: string): { tab: string; pageUrl: string | null } | undefined {
    const tab = this.frames.get(frame)?.tab;
    return tab === undefined ? undefined : { tab, pageUrl: this.frames.get(tab)?.url ?? null };
  }

  private attachBelow(session: string, type: 'page' | 'iframe'): Promise<void> {
    // Pausing new targets here, as well as in an agent, can leave a tab that navigates at once stuck.
    const options = { autoAttach: true, waitForDebuggerOnStart: false, flatten: true, filter: [{ type }] };
    return this.cdp.send('Target.setAutoAttach', options, session);
  }

  private attached({ sessionId, targetInfo }: Protocol.Target.AttachedToTargetEvent, parent = ''): void {
    const { targetId, type, url } = targetInfo;
    const isTab = parent === this.browserSession && type === 'page';
    const tab = isTab ? targetId : this.sessions.get(parent)?.tab;
    if (!tab) return;
    this.sessions.set(sessionId, { tab, target: targetId });
    this.seen(sessionId, targetId, url || undefined);
    Promise.all([
      this.cdp.send('Page.enable', {}, sessionId),
      this.attachBelow(sessionId, 'iframe'),
      this.cdp.send('Runtime.runIfWaitingForDebugger', undefined, sessionId),
    ]).catch(ignore);
    // A new tab can load its first page before the session listens.
    const walk = ({ frame, childFrames }: Protocol.Page.FrameTree): void => {
      if (targetId === frame.id && frame.url.startsWith('http')) this.committed(sessionId, frame);
      else this.seen(sessionId, frame.id);
      childFrames?.forEach(walk);
    };
    this.cdp.send('Page.getFrameTree', undefined, sessionId).then(({ frameTree }) => walk(frameTree), ignore);
  }

  private detached(session: string): void {
    const gone = this.sessions.get(session);
    this.sessions.delete(session);
    if (!gone || gone.target !== gone.tab) return;
    for (const [frame, { tab }] of this.frames) if (tab === gone.tab) this.frames.delete(frame);
    for (const [other, { tab }] of this.sessions) if (tab === gone.tab) this.sessions.delete(other);
    this.emit({ type: 'closed', tab: gone.tab, frame: gone.tab });
  }

  private committed(session: string | undefined, frame: Protocol.Page.Frame): void {
    const url = frame.unreachableUrl ?? frame.url;
    const tab = this.seen(session, frame.id, url);
    const known = this.frames.get(frame.id);
    if (!tab || !known || known.loader === frame.loaderId) return;
    known.loader = frame.loaderId;
    this.emit({ type: 'navigated', tab, frame: frame.id, url, loader: frame.loaderId });
  }

  private seen(session: string | undefined, frame: string, url?: string): string | undefined {
    const tab = this.sessions.get(session ?? '')?.tab;
    const known = this.frames.get(frame);
    if (tab) this.frames.set(frame, { ...known, tab, url: url ?? known?.url ?? null });
    return tab;
  }
}
