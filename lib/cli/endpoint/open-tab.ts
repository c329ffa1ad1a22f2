import { ignore } from '@/lib/cli/browser/deadline';
import type { Pipe } from '@/lib/cli/browser/pipe';

/**
 * Sends a new, blank tab to its address. A tab that is created with an address starts loading before the tap has
 * attached, and the site's service worker then preloads it unseen. Resolves once the load has been asked for.
 */
export async function loadInNewTab(pipe: Pipe, targetId: string, url: string): Promise<void> {
  // The tap heard of the tab before its creation was answered, so its own commands are ahead of these.
  const { sessionId } = await pipe.send('Target.attachToTarget', { targetId, flatten: true });
  pipe
    .send('Page.navigate', { url }, sessionId)
    .finally(() => pipe.send('Target.detachFromTarget', { sessionId }))
    .catch(ignore);
}
