import type { Pipe } from '@/lib/cli/browser/pipe';
import { ignore } from '@/lib/tap/cdp';
import type { PageLink } from '@/lib/tap/page-link';

/** Puts the page link into every tab, frame, dedicated worker and shared worker of the browser. */
export async function guardRealms(pipe: Pipe, link: PageLink): Promise<void> {
  const { sessionId: root } = await pipe.send('Target.attachToBrowserTarget');
  const { sessionId: shared } = await pipe.send('Target.attachToBrowserTarget');
  const tabs = new Map<string, string | null>();
  const attachBelow = (session: string, types: string[], waitForDebuggerOnStart: boolean): Promise<void> => {
    const filter = types.map((type) => ({ type }));
    return pipe.send(
      'Target.setAutoAttach',
      { autoAttach: true, waitForDebuggerOnStart, flatten: true, filter },
      session,
    );
  };
  pipe.on('Target.attachedToTarget', ({ sessionId, targetInfo }, parent = '') => {
    const own = targetInfo.type === 'page' ? targetInfo.targetId : null;
    const tab = parent === root || parent === shared ? own : tabs.get(parent);
    if (tab === undefined) return;
    tabs.set(sessionId, tab);
    Promise.all([
      link.guard(sessionId, targetInfo, tab),
      attachBelow(sessionId, ['iframe', 'worker'], true),
      pipe.send('Runtime.runIfWaitingForDebugger', undefined, sessionId),
    ]).catch(ignore);
  });
  pipe.on('Target.detachedFromTarget', ({ sessionId }, parent) => {
    const tab = tabs.get(sessionId);
    tabs.delete(sessionId);
    if (parent !== root || !tab) return;
    // The browser does not report the end of the sessions below a tab's.
    for (const [session, owner] of tabs) if (owner === tab) tabs.delete(session);
    link.lose(tab);
  });
  await attachBelow(shared, ['shared_worker'], true);
  await attachBelow(root, ['page'], false);
}
