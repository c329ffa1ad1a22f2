import type { Protocol } from 'devtools-protocol';
import { ignore } from '@/lib/tap/cdp';
import { WORKER_URL } from '@/lib/messages/extension-id';
import { LINK_COMING } from '@/lib/messages/link';
import type { Pipe } from '@/lib/cli/browser/pipe';
import type { PageLink } from '@/lib/tap/page-link';

/** Runs before the worker's own script. A worker has no second realm from which to get the originals back. */
const PRELUDE = `{
  const { apply, defineProperty } = Reflect;
  const listen = EventTarget.prototype.addEventListener;
  EventTarget.prototype.addEventListener = function (type, listener, options) {
    const name = \`\${type}\`;
    if (name !== 'fetch') apply(listen, this ?? globalThis, [name, listener, options]);
  };
  defineProperty(globalThis, 'onfetch', { value: null, writable: true, configurable: false });
  delete EventTarget.prototype.when;
  InstallEvent.prototype.addRoutes = async () => {};
}`;

const SWEEP_MS = 5 * 60_000;

const isSite = ({ url }: Protocol.Target.TargetInfo): boolean => url.startsWith('http');

/** The browser never stops an attached worker for being idle. */
async function stopUnused(pipe: Pipe, workers: Protocol.Target.TargetInfo[]): Promise<void> {
  const { targetInfos } = await pipe.send('Target.getTargets', {
    filter: [{ type: 'page' }, { type: 'iframe' }],
  });
  const shown = new Set(targetInfos.filter(isSite).map(({ url }) => new URL(url).origin));
  const unused = workers.filter((worker) => isSite(worker) && !shown.has(new URL(worker.url).origin));
  await Promise.all(unused.map(({ targetId }) => pipe.send('Target.closeTarget', { targetId })));
}

/**
 * Keeps sites' service workers from handling requests. For a worker that does, the browser preloads navigations
 * by itself, where no tap sees them. They still run, and what they fetch is checked like any other request.
 */
export async function restrainSiteWorkers(pipe: Pipe, pages: PageLink): Promise<void> {
  const { sessionId: root } = await pipe.send('Target.attachToBrowserTarget');
  const sessions = new Map<string, Protocol.Target.TargetInfo>();
  const start = (session = ''): void => {
    const worker = sessions.get(session);
    if (!worker) return;
    // Ambit's own worker must know from its first line that it is not to start a tap of its own.
    const expression = isSite(worker)
      ? PRELUDE
      : worker.url === WORKER_URL && `globalThis.${LINK_COMING} = true`;
    if (expression) pipe.send('Runtime.evaluate', { expression }, session).catch(ignore);
    // Only now: sent after these commands, the prelude fails to restrain a worker that has restarted.
    if (isSite(worker)) pages.guard(session, worker, null).catch(ignore);
    pipe.send('Runtime.runIfWaitingForDebugger', undefined, session).catch(ignore);
  };
  pipe.on('Target.attachedToTarget', ({ sessionId, targetInfo }, parent) => {
    if (parent === root) sessions.set(sessionId, targetInfo);
    start(sessionId);
  });
  // A worker runs its script anew at each start, and only a session that stays attached hears of that in time.
  pipe.on('Inspector.targetReloadedAfterCrash', (_event, session) => start(session));
  pipe.on('Target.detachedFromTarget', ({ sessionId }) => sessions.delete(sessionId));
  setInterval(() => void stopUnused(pipe, [...sessions.values()]).catch(ignore), SWEEP_MS).unref();
  const filter = [{ type: 'service_worker' }];
  await pipe.send(
    'Target.setAutoAttach',
    { autoAttach: true, waitForDebuggerOnStart: true, flatten: true, filter },
    root,
  );
}
