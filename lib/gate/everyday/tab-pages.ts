import { ignore } from '@/lib/tap/cdp';
import { PageLink, type Surroundings } from '@/lib/tap/page-link';
import { type DebuggerCdp, tabIdOf } from './debugger-cdp';

/** A page that shows a dialog answers nothing, and must not keep its tab guarded. */
const LEAVE_MS = 2000;

/** The page link in every guarded tab, frame and dedicated worker. It must listen before anything resumes them. */
export class TabPages extends PageLink {
  constructor(
    private readonly tabs: DebuggerCdp,
    around: Surroundings,
  ) {
    super(tabs, around);
    // A new worker announces the old sessions too, which makes their pages ask again.
    tabs.on('Target.attachedToTarget', ({ sessionId, targetInfo }) => {
      const tab = this.targetOf(tabIdOf(sessionId));
      if (tab) this.guard(sessionId, targetInfo, tab).catch(ignore);
    });
  }

  /** Gives the tab's sockets and tools back to its pages, which would otherwise wait for a gate that has gone. */
  async free(tabId: number): Promise<void> {
    const tab = this.targetOf(tabId);
    if (tab) await Promise.race([this.leave(tab), new Promise((late) => setTimeout(late, LEAVE_MS))]);
  }

  private targetOf(tabId: number): string | undefined {
    return this.tabs.sessions.get(`${tabId}`)?.targetId;
  }
}
