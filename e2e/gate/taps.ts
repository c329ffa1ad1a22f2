import { type BrowserContext, expect, type Page } from '@playwright/test';
import type { Pipe } from '@/lib/cli/browser/pipe';
import { EXTENSION_ID, WORKER_URL } from '@/lib/messages/extension-id';
import { isRunning, type Sealed, spawnSealed, startSealed } from '../support/sealed';

/** All that the gate's suite asks of a browser, so that it can run against any tap. */
export interface Guarded {
  profile: string;
  connectAgent(): Promise<BrowserContext>;
  openPanel(): Promise<Page>;
  /** The side panel of a second window. */
  openWindow(): Promise<Page>;
  /** The person in a tab: the open one at this address, or a new one. */
  person: Sealed['person'];
  personOpens: Sealed['personOpens'];
  /** Resolves once a new worker is running. */
  killWorker(): Promise<void>;
  reloadExtension(): Promise<void>;
  /** Removes the extension, and returns a function that lets it come back. */
  keepExtensionAway(): Promise<() => Promise<void>>;
  /** Stops sites' service workers, as the browser does when they are idle. */
  stopSiteWorkers(): Promise<void>;
  /** Sends every download to this folder, as a debugging port can, or to the browser's own. Playwright loses them. */
  downloadInto(folder: string | null): Promise<void>;
  /** Runs code in the worker, to break it. */
  inWorker(expression: string): Promise<unknown>;
  close(): Promise<void>;
}

interface Options {
  flags?: string[];
  profile?: string;
  /** The text of envelopes to start with. */
  envelopes?: string[];
}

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
    killWorker: () =>
      replaceWorker(() => withWorker((_session, targetId) => pipe.send('Target.closeTarget', { targetId }))),
    reloadExtension: () => replaceWorker(() => inWorker('chrome.runtime.reload()')),
  };
}

export const sealedTap = {
  /** Flags that make the control browser like this one in all but the gate. */
  controlFlags: [] as string[],

  async start(options: Options): Promise<Guarded> {
    const sealed = await startSealed(options);
    return { ...sealed, ...faults(sealed.pipe) };
  },

  /** `kill` is a SIGKILL of what holds the tap, and resolves once the browser has gone. */
  async startKillable(options: Options): Promise<Guarded & { kill(): Promise<void> }> {
    const sealed = await spawnSealed(options);
    const kill = async () => {
      sealed.child.kill('SIGKILL');
      await expect.poll(() => isRunning(sealed.pid)).toBe(false);
    };
    return { ...sealed, ...faults(sealed.pipe), kill };
  },
};
