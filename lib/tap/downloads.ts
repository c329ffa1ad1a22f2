import type { TapEvent } from '@/lib/messages/link';
import type { Agents } from './agents';
import type { Cdp } from './cdp';
import type { Frames } from './frames';

/** A `data:` address is the whole file. Its start is enough to know it by. */
export const addressOf = (url: string): string => url.slice(0, 500).replace(/#.*/s, '');

/** Says which tab a download comes from, which the browser's record of it leaves out. */
export function traceDownloads(
  cdp: Cdp,
  frames: Frames,
  agents: Pick<Agents, 'lastIn' | 'actedSinceLoad' | 'drivenAs'>,
  emit: (event: TapEvent) => void,
): void {
  const trace = (tab: string | undefined, url: string, name: string | null): void => {
    if (tab === undefined) return;
    const who = {
      agent: agents.lastIn(tab),
      agentActed: agents.actedSinceLoad(tab),
      drivenAs: agents.drivenAs(tab),
    };
    emit({
      type: 'download',
      url: addressOf(url),
      name,
      tab,
      pageUrl: frames.locate(tab)?.pageUrl ?? null,
      ...who,
    });
  };
  cdp.on('Page.downloadWillBegin', ({ url, suggestedFilename }, session) =>
    trace(frames.tabOf(session), url, suggestedFilename),
  );
  // A tab that opens for a download may be gone before a tap listens to it, so its opener speaks for it.
  cdp.on('Page.windowOpen', ({ url }, session) => trace(frames.tabOf(session), url, null));
  cdp.on('Page.frameRequestedNavigation', ({ url, disposition }, session) => {
    if (disposition !== 'currentTab') trace(frames.tabOf(session), url, null);
  });
}
