import type { Pipe } from '@/lib/cli/browser/pipe';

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

/**
 * Keeps sites' service workers from handling requests. For a worker that does, the browser preloads navigations
 * by itself, where no tap sees them. They still run, and what they fetch is checked like any other request.
 */
export async function restrainSiteWorkers(pipe: Pipe): Promise<void> {
  const { sessionId: root } = await pipe.send('Target.attachToBrowserTarget');
  pipe.on('Target.attachedToTarget', ({ sessionId, targetInfo }, parent) => {
    if (parent !== root) return;
    void Promise.allSettled([
      targetInfo.url.startsWith('http') && pipe.send('Runtime.evaluate', { expression: PRELUDE }, sessionId),
      pipe.send('Runtime.runIfWaitingForDebugger', undefined, sessionId),
      // An attached worker is never stopped for being idle.
    ]).then(() => pipe.send('Target.detachFromTarget', { sessionId }, root).catch(() => undefined));
  });
  const filter = [{ type: 'service_worker' }];
  await pipe.send(
    'Target.setAutoAttach',
    { autoAttach: true, waitForDebuggerOnStart: true, flatten: true, filter },
    root,
  );
}
