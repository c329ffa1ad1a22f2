import type { Protocol } from 'devtools-protocol';
import { type Browser, browser } from 'wxt/browser';
import { z } from 'zod';
import type { Cdp, Commands, Events } from '@/lib/tap/cdp';

/** Stands for the browser's own session, which an extension cannot have: the parent of every tab's. */
export const BROWSER = 'browser';

/** Enough to announce a session again, to a worker that has restarted. */
export const Session = z.object({
  id: z.string(),
  parent: z.string(),
  targetId: z.string(),
  type: z.string(),
});
export type Session = z.infer<typeof Session>;

/** A tab's session is named by its id, and one below it by that and the browser's name for it. */
export const tabIdOf = (session: string): number => parseInt(session);

function debuggee(session: string): Browser.debugger.DebuggerSession {
  const [tabId, sessionId] = session.split('/');
  return { tabId: Number(tabId), sessionId };
}

/** A frame's requests and a worker's sockets are held by its own session, so it must not start before that is set up. */
const BELOW = { waitForDebuggerOnStart: true, filter: [{ type: 'iframe' }, { type: 'worker' }] };

/** How the browser refuses a command to a tab that shows another extension's frame. */
const isShutOut = (error: unknown): boolean => /URL of different extension/.test(String(error));

type Listener = (params: never, session: string) => void;

/** `chrome.debugger` in the shape of one DevTools connection, so that both taps can share their code. */
export class DebuggerCdp implements Cdp {
  readonly sessions = new Map<string, Session>();
  private readonly listeners = new Map<string, Set<Listener>>();

  /** `untilHeard` resolves to whether a tab that refuses commands has come to take them again. */
  constructor(private readonly untilHeard: (tabId: number) => Promise<boolean>) {}

  async send<M extends keyof Commands>(
    method: M,
    params?: Commands[M]['paramsType'][0],
    session = BROWSER,
  ): Promise<Commands[M]['returnType']> {
    const sent = method === 'Target.setAutoAttach' ? { ...params, ...BELOW } : params;
    try {
      return await browser.debugger.sendCommand(debuggee(session), method, { ...sent });
    } catch (error) {
      if (!isShutOut(error) || !(await this.untilHeard(tabIdOf(session)))) throw error;
      return this.send(method, params, session);
    }
  }

  /** Whether the tab takes commands now. */
  isHeard(tabId: number): Promise<boolean> {
    return browser.debugger.sendCommand({ tabId }, 'Page.enable').then(
      () => true,
      () => false,
    );
  }

  on<E extends keyof Events>(
    event: E,
    listener: (params: Events[E][0], sessionId: string | undefined) => void,
  ): () => void {
    const listeners = this.listeners.get(event) ?? new Set();
    this.listeners.set(event, listeners.add(listener));
    return () => listeners.delete(listener);
  }

  /** Takes an event of `chrome.debugger`. */
  receive({ tabId, sessionId }: Browser.debugger.DebuggerSession, method: string, params: unknown): void {
    const session = sessionId ? `${tabId}/${sessionId}` : `${tabId}`;
    if (!this.sessions.has(session)) return;
    if (method === 'Target.attachedToTarget') {
      const event = params as Protocol.Target.AttachedToTargetEvent;
      const { targetId, type } = event.targetInfo;
      this.announce({ id: `${tabId}/${event.sessionId}`, parent: session, targetId, type }, event);
    } else if (method === 'Target.detachedFromTarget') {
      this.end(`${tabId}/${(params as Protocol.Target.DetachedFromTargetEvent).sessionId}`);
    } else this.emit(method, params, session);
  }

  announce(
    session: Session,
    { targetInfo, waitingForDebugger }: { targetInfo?: { url: string }; waitingForDebugger?: boolean } = {},
  ): void {
    const { id, parent, targetId, type } = session;
    this.sessions.set(id, session);
    const info = { targetId, type, url: '', ...targetInfo };
    this.emit('Target.attachedToTarget', { sessionId: id, targetInfo: info, waitingForDebugger }, parent);
  }

  /** Ends a session, and those below it. */
  end(id: string): void {
    const session = this.sessions.get(id);
    if (!session) return;
    for (const child of [...this.sessions.values()]) if (child.parent === id) this.end(child.id);
    this.sessions.delete(id);
    this.emit('Target.detachedFromTarget', { sessionId: id, targetId: session.targetId }, session.parent);
  }

  private emit(method: string, params: unknown, session: string): void {
    for (const listener of this.listeners.get(method) ?? []) listener(params as never, session);
  }
}
