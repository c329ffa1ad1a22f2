import { expect } from '@playwright/test';
import type { Pipe } from '@/lib/cli/browser/pipe';
import { EXTENSION_ID, WORKER_URL } from '@/lib/messages/extension-id';
import { LINK_COMING } from '@/lib/messages/link';

/** Ways to break the extension in a running browser. */
export function faults(pipe: Pipe) {
  async function withWorker<T>(use: (session: string, targetId: string) => Promise<T>) {
    const { targetInfos } = await pipe.send('Target.getTargets');
    const { targetId } = targetInfos.find(({ url }) => url === WORKER_URL)!;
    const { sessionId: root } = await pipe.send('Target.attachToBrowserTarget');
    try {
      const { sessionId } = await pipe.send('Target.attachToTarget', { targetId, flatten: true }, root);
      const late = new Promise<never>((_resolve, reject) =>
        setTimeout(reject, 5000, new Error('No answer')).unref(),
      );
      return await Promise.race([use(sessionId, targetId), late]);
    } finally {
      await pipe.send('Target.detachFromTarget', { sessionId: root });
    }
  }
  const inWorker = (expression: string) =>
    withWorker(async (session) => {
      const params = { expression, returnByValue: true, awaitPromise: true };
      return (await pipe.send('Runtime.evaluate', params, session)).result.value;
    });
  async function replaceWorker(how: () => Promise<unknown>) {
    const before = await inWorker('performance.timeOrigin');
    await how().catch(() => {});
    await expect
      .poll(() => inWorker('performance.timeOrigin').catch(() => 0), { timeout: 60_000 })
      .toBeGreaterThan(before);
  }
  return {
    inWorker,
    downloadInto: (folder: string | null) =>
      pipe.send('Browser.setDownloadBehavior', {
        ...(folder ? { behavior: 'allowAndName', downloadPath: folder } : { behavior: 'default' }),
        eventsEnabled: true,
      }),
    async stopSiteWorkers() {
      const { targetInfos } = await pipe.send('Target.getTargets', { filter: [{ type: 'service_worker' }] });
      for (const { targetId, url } of targetInfos)
        if (url !== WORKER_URL) await pipe.send('Target.closeTarget', { targetId });
    },
    async keepExtensionAway() {
      const send = pipe.send;
      pipe.send = (method: any, ...rest: any[]): any =>
        method === 'Extensions.loadUnpacked'
          ? Promise.reject(new Error('Away'))
          : send.call(pipe, method, ...rest);
      await pipe.send('Extensions.uninstall', { id: EXTENSION_ID });
      return async () => {
        pipe.send = send;
        await expect
          .poll(
            () =>
              inWorker('chrome.sidePanel.getPanelBehavior().then((how) => how.openPanelOnActionClick)').catch(
                () => false,
              ),
            { timeout: 60_000 },
          )
          .toBe(true);
      };
    },
    loseLaunchersMark() {
      const send = pipe.send;
      let lost = 0;
      pipe.send = (method: any, ...rest: any[]): any =>
        rest[0]?.expression?.includes(LINK_COMING)
          ? Promise.resolve(++lost)
          : send.call(pipe, method, ...rest);
      return () => lost;
    },
    killWorker: () =>
      replaceWorker(() => withWorker((_session, targetId) => pipe.send('Target.closeTarget', { targetId }))),
    reloadExtension: () => replaceWorker(() => inWorker('chrome.runtime.reload()')),
  };
}
