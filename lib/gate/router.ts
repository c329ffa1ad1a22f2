import type { TapEvent } from '@/lib/messages/link';
import { isPanelOpen } from './attention';
import { agentsChanged, callWithdrawn, closed, navigated, responded } from './departures';
import type { Downloads } from './downloads/downloads';
import type { Handshakes } from './handshakes';
import { PageCalls } from './page-calls';
import type { Parts } from './parts';
import { Pipeline } from './pipeline';
import type { StatusFeed } from './status-feed';

/** What lasts as long as the worker, while a restore replaces the parts. */
interface Lasting {
  feed: StatusFeed;
  downloads: Downloads;
  handshakes: Handshakes;
}

/** Returns a function that gives each event of a tap to the part that it concerns. */
export function router(
  parts: Parts,
  { feed, downloads, handshakes }: Lasting,
  sealed: boolean,
): (event: TapEvent) => void {
  const canAnswer = async (): Promise<boolean> =>
    !feed.status.sealed?.headless || feed.hasPanel || isPanelOpen();
  const pipeline = new Pipeline(parts, canAnswer);
  downloads.attach({
    sealed,
    take: (call) => void pipeline.take(call),
    withdraw: (requestId) => callWithdrawn(parts, requestId, null),
  });
  const calls = new PageCalls(parts, pipeline, handshakes);
  return (event) => {
    switch (event.type) {
      case 'request':
        return void pipeline.take(event.request);
      case 'response':
        return responded(parts, event);
      case 'navigated':
        downloads.traces.shown(event.url);
        return navigated(parts, event);
      case 'download':
        return downloads.traces.add(event);
      case 'closed':
        return closed(parts, event);
      case 'called':
        return calls.take(event.call);
      case 'ended':
        return calls.ended(event.source);
      case 'agents':
        feed.set({ agents: event.agents });
        parts.standing.binding.connected = event.agents;
        return agentsChanged(parts, event.agents);
    }
  };
}
