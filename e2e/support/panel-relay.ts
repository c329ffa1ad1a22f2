import { chromium, type BrowserContext, type ConnectOverCDPTransport } from '@playwright/test';
import type { Pipe } from '@/lib/cli/browser/pipe';
import { PANEL_URL } from '@/lib/messages/extension-id';

/**
 * A Playwright connection over the launcher's pipe that is attached to side panels and nothing else. Attached to
 * the worker it would keep that alive, and attached to tabs it would answer their dialogs.
 */
export async function connectToPanels(pipe: Pipe): Promise<BrowserContext> {
  const { sessionId: root } = await pipe.send('Target.attachToBrowserTarget');
  const sessions = new Set([root]);
  const panels = new Set<string>();
  // One message a task: Playwright starts to listen for a page's events only after it has awaited a reply.
  const emit = (message: any) =>
    setImmediate(() =>
      transport.onmessage?.({
        ...message,
        sessionId: message.sessionId === root ? undefined : message.sessionId,
      }),
    );

  const stop = pipe.onEvent((event: any) => {
    if (!sessions.has(event.sessionId)) return;
    if (event.method === 'Target.attachedToTarget') sessions.add(event.params.sessionId);
    if (!/^Target\.target(Created|InfoChanged)$/.test(event.method)) return emit(event);
    const { targetId, type, url } = event.params.targetInfo;
    if (type !== 'page' || !url.startsWith(PANEL_URL) || panels.has(targetId)) return;
    panels.add(targetId);
    pipe.send('Target.attachToTarget', { targetId, flatten: true }, root).catch(() => {});
  });

  const transport: ConnectOverCDPTransport = {
    send({ id, method, params, sessionId = root }: any) {
      const command =
        method === 'Target.setAutoAttach' && sessionId === root
          ? { method: 'Target.setDiscoverTargets', params: { discover: true } }
          : { method, params };
      pipe.post({ ...command, sessionId }, ({ result, error }) => emit({ id, sessionId, result, error }));
    },
    close() {
      stop();
      pipe.send('Target.detachFromTarget', { sessionId: root }).catch(() => {});
      transport.onclose?.();
    },
  };
  return (await chromium.connectOverCDP(transport)).contexts()[0]!;
}
