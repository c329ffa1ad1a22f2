import type { Protocol } from 'devtools-protocol';
import type { CdpMessage } from '@/lib/cli/browser/pipe';
import type { AgentScene } from './guards';
import { isShared } from './methods';
import { redact } from './redact';
import { Session } from './session';

type Attached = Protocol.Target.AttachedToTargetEvent;

/** What a client needs in order to keep its picture of a tab's frames. None of it shows what a person types. */
const STRUCTURE =
  /^(Target\.|Inspector\.|Page\.(frame|lifecycleEvent|navigatedWithinDocument|\w+EventFired|javascriptDialogClosed))/;
const MAX_BACKLOG = 20_000;

interface Outlet {
  emit(event: CdpMessage): void;
  close(reason: string): void;
}

/** The browser as one agent sees it: its sessions, and the events that it is told of. */
export class View {
  readonly sessions = new Map<string, Session>();
  /** Hidden targets that the agent would be attached to, each with the session to attach from once it shows. */
  private readonly hidden = new Map<string, Session>();
  /** Events kept back until the owner stops driving the tab. `about` is the session that they concern. */
  private backlog: { about: Session; tab: string | null; event: CdpMessage }[] = [];

  constructor(
    private readonly scene: AgentScene,
    readonly root: Session,
    private readonly outlet: Outlet,
  ) {
    this.sessions.set(root.id, root);
  }

  isLocked({ tab, target }: Session): boolean {
    return (tab !== null || isShared(target.type)) && this.scene.driving.locks(tab);
  }

  receive({ sessionId = '', method = '', params }: CdpMessage): void {
    const session = this.sessions.get(sessionId);
    if (!session) return;
    if (method === 'Target.attachedToTarget') return this.attached(session, params as Attached);
    if (method === 'Target.detachedFromTarget') {
      const child = this.sessions.get((params as { sessionId: string }).sessionId);
      return child && this.remove(child);
    }
    if (method.startsWith('Target.target')) return this.discovered(session, method, params);
    this.tell(session, method, redact(method, params));
  }

  /** Evicts the agent from targets that are now hidden, and attaches it to those that no longer are. */
  review(): void {
    const { targets, holdings, name } = this.scene;
    for (const session of this.sessions.values()) {
      const { parent, target } = session;
      if (!parent || !targets.info(target.targetId) || this.shows(target)) continue;
      this.evict(session);
    }
    for (const [targetId, parent] of this.hidden) {
      const shown = holdings.shows(targetId, name);
      if (targets.info(targetId) && !shown) continue;
      this.hidden.delete(targetId);
      if (shown) void parent.send('Target.attachToTarget', { targetId, flatten: true });
    }
  }

  /** Lifts the agent's footprint from whatever the owner now drives. */
  async suspend(): Promise<void> {
    const locked = [...this.sessions.values()].filter((each) => this.isLocked(each) && !each.suspended);
    const lifts = locked.map((session) => {
      session.suspended = true;
      void session.send('Runtime.runIfWaitingForDebugger');
      const lifted = session.footprint.lift();
      // A stopped worker answers only when it next starts.
      return isShared(session.target.type) ? Promise.resolve() : lifted;
    });
    await Promise.all(lifts);
  }

  /** Brings the agent up to date with whatever the owner has handed back. */
  resume(): void {
    const due = this.backlog.filter(({ tab }) => !this.scene.driving.locks(tab));
    this.backlog = this.backlog.filter(({ tab }) => this.scene.driving.locks(tab));
    for (const { event } of due) this.outlet.emit(event);
    for (const session of this.sessions.values()) {
      if (!session.suspended || this.isLocked(session)) continue;
      session.suspended = false;
      if (session.spoiled) {
        // Puppeteer never repeats a failed set-up, so it is given the target anew.
        this.evict(session.parent?.target.type === 'tab' ? session.parent : session);
        continue;
      }
      // Enabling these domains replays what was logged meanwhile.
      void session.send('Runtime.discardConsoleEntries');
      void session.send('Log.clear');
      if (session.footprint.has('Runtime.enable')) this.tell(session, 'Runtime.executionContextsCleared', {});
      session.footprint.restore();
    }
    this.review();
  }

  private shows({ type, targetId }: Session['target']): boolean {
    return type === 'browser' || this.scene.holdings.shows(targetId, this.scene.name);
  }

  private attached(parent: Session, event: Attached): void {
    const { pipe, targets, driving } = this.scene;
    const { sessionId, targetInfo } = event;
    const { targetId, type } = targetInfo;
    this.hidden.delete(targetId);
    targets.note(targetInfo);
    if (!this.shows(targetInfo)) return this.dismiss(parent, sessionId, targetId);

    const tab = isShared(type) ? null : (parent.tab ?? targets.tabOf(targetId));
    const session = new Session(pipe, sessionId, targetInfo, parent, type === 'tab' ? null : tab);
    this.sessions.set(sessionId, session);
    const locked = this.isLocked(session) || (tab !== null && driving.locks(tab));
    if (!locked) return this.tell(parent, 'Target.attachedToTarget', event);
    // The agent could not set this target up, nor let it start. It hears of it after the handback.
    session.suspended = true;
    void session.send('Runtime.runIfWaitingForDebugger');
    this.keep(
      session,
      tab,
      this.event(parent, 'Target.attachedToTarget', { ...event, waitingForDebugger: false }),
    );
  }

  private evict(session: Session): void {
    this.remove(session);
    if (session.parent) this.dismiss(session.parent, session.id, session.target.targetId);
  }

  private dismiss(parent: Session, sessionId: string, targetId: string): void {
    this.scene.pipe.post({ method: 'Runtime.runIfWaitingForDebugger', sessionId }, () => {});
    void parent.send('Target.detachFromTarget', { sessionId });
    if (parent === this.root) this.hidden.set(targetId, parent);
  }

  private remove(session: Session): void {
    const { parent, id, target } = session;
    if (!parent) return;
    const unannounced = this.backlog.some(
      ({ about, event }) => about === session && event.method === 'Target.attachedToTarget',
    );
    // Puppeteer closes a page when the page's own session detaches, not when its tab's does.
    for (const child of this.sessions.values()) if (child.parent === session) this.remove(child);
    this.sessions.delete(id);
    if (unannounced || !this.isLocked(parent))
      this.backlog = this.backlog.filter(({ about }) => !about.isUnder(session));
    if (!unannounced)
      this.tell(parent, 'Target.detachedFromTarget', { sessionId: id, targetId: target.targetId });
  }

  private discovered(session: Session, method: string, params: unknown): void {
    const { targetInfo, targetId = targetInfo?.targetId ?? '' } = params as {
      targetInfo?: Protocol.Target.TargetInfo;
      targetId?: string;
    };
    if (targetInfo) this.scene.targets.note(targetInfo);
    const known = session.discovered.has(targetId);
    if (method === 'Target.targetDestroyed' || (targetInfo && !this.shows(targetInfo))) {
      if (session.discovered.delete(targetId)) this.tell(session, 'Target.targetDestroyed', { targetId });
    } else if (targetInfo) {
      session.discovered.add(targetId);
      this.tell(session, known ? 'Target.targetInfoChanged' : 'Target.targetCreated', params);
    } else if (known) this.tell(session, method, params);
  }

  private tell(session: Session, method: string, params: unknown): void {
    const event = this.event(session, method, params);
    if (!this.isLocked(session)) this.outlet.emit(event);
    else if (STRUCTURE.test(method)) this.keep(session, session.tab, event);
  }

  private event(session: Session, method: string, params: unknown): CdpMessage {
    return { method, params, sessionId: session === this.root ? undefined : session.id };
  }

  private keep(about: Session, tab: string | null, event: CdpMessage): void {
    if (this.backlog.push({ about, tab, event }) > MAX_BACKLOG)
      this.outlet.close('Too much happened while the owner was driving. Connect again.');
  }
}
