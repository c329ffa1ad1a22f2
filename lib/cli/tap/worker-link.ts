import { setTimeout as sleep } from 'node:timers/promises';
import { ignore } from '@/lib/tap/cdp';
import type { Pipe } from '@/lib/cli/browser/pipe';
import { EXTENSION_ID, EXTENSION_ORIGIN, WORKER_URL } from '@/lib/messages/extension-id';
import { LINK_IN, LINK_OUT, ToLauncher, type ToWorker } from '@/lib/messages/link';

const RETRY_MS = 100;
/** Tries before the extension is loaded afresh, which gives up its tickets. */
const TRIES_BEFORE_LOADING = 100;

export interface LinkHandlers {
  connected(): void;
  message(message: ToLauncher): void;
  lost(): void;
  loadExtension(): Promise<void>;
  /** A tab's session: only through one can a stopped worker be started. */
  pageSession(): string | undefined;
}

/** The DevTools session to the extension's worker. It also keeps the worker alive, and brings it back. */
export class WorkerLink {
  private session: string | undefined;
  /** The worker's receiving function, once it is connected. */
  private inbox: string | undefined;
  private outbox: ToWorker[] = [];
  private closed = false;

  constructor(
    private readonly pipe: Pipe,
    private readonly browserSession: string,
    private readonly handlers: LinkHandlers,
  ) {
    pipe.on('Runtime.bindingCalled', ({ name, payload }, session) => {
      if (session !== this.session || name !== LINK_OUT || !this.inbox) return;
      const parsed = ToLauncher.safeParse(JSON.parse(payload));
      if (parsed.success) handlers.message(parsed.data);
    });
    pipe.on('Inspector.targetCrashed', (_event, session) => this.lose(session));
    pipe.on('Target.detachedFromTarget', ({ sessionId }) => this.lose(sessionId));
  }

  /** Messages of one turn of the event loop travel together. Without a worker they are dropped. */
  send(message: ToWorker): void {
    if (this.inbox && this.outbox.push(message) === 1) setImmediate(() => this.flush());
  }

  close(): void {
    this.closed = true;
  }

  async connect(): Promise<void> {
    for (let tries = 1; !this.closed; tries++) {
      // Every step can fail while the worker starts or stops.
      if (await this.attach().catch(() => false)) return this.handlers.connected();
      this.detach();
      await sleep(RETRY_MS);
      await this.revive(tries % TRIES_BEFORE_LOADING === 0).catch(ignore);
    }
  }

  private async attach(): Promise<boolean> {
    const { targetInfos } = await this.pipe.send('Target.getTargets', {
      filter: [{ type: 'service_worker' }],
    });
    const targetId = targetInfos.find(({ url }) => url === WORKER_URL)?.targetId;
    if (!targetId) return false;
    const attached = await this.pipe.send(
      'Target.attachToTarget',
      { targetId, flatten: true },
      this.browserSession,
    );
    this.session = attached.sessionId;
    const found = Promise.all([
      this.pipe.send('Runtime.runIfWaitingForDebugger', undefined, this.session),
      this.pipe.send('Runtime.addBinding', { name: LINK_OUT }, this.session),
      this.pipe.send('Runtime.evaluate', { expression: `globalThis.${LINK_IN}` }, this.session),
    ]).then(([, , { result }]) => result.objectId);
    // A stopped worker is still listed, and answers nothing.
    this.inbox = await Promise.race([found, sleep(10 * RETRY_MS, undefined, { ref: false })]);
    return this.inbox !== undefined;
  }

  private async revive(reload: boolean): Promise<void> {
    const { extensions } = await this.pipe.send('Extensions.getExtensions');
    // One that is listed but disabled is reloading, or the person has switched it off.
    if (reload || !extensions.some(({ id }) => id === EXTENSION_ID)) return this.handlers.loadExtension();
    const session = this.handlers.pageSession();
    if (!session) return;
    await this.pipe.send('ServiceWorker.enable', undefined, session);
    await this.pipe.send('ServiceWorker.startWorker', { scopeURL: `${EXTENSION_ORIGIN}/` }, session);
    await this.pipe.send('ServiceWorker.disable', undefined, session);
  }

  private detach(): void {
    const sessionId = this.session;
    this.session = this.inbox = undefined;
    this.outbox = [];
    if (sessionId)
      this.pipe.send('Target.detachFromTarget', { sessionId }, this.browserSession).catch(ignore);
  }

  private lose(session: string | undefined): void {
    if (!this.inbox || session !== this.session) return;
    this.detach();
    this.handlers.lost();
    void this.connect();
  }

  private flush(): void {
    const { session, inbox, outbox } = this;
    this.outbox = [];
    // One call each for requests with a body, so that no call outgrows the pipe's limit.
    const batches: ToWorker[][] = [[]];
    for (const message of outbox) {
      batches.at(-1)?.push(message);
      if (message.type === 'called' || (message.type === 'request' && message.request.body)) batches.push([]);
    }
    for (const batch of batches.filter(({ length }) => length > 0)) {
      const call = {
        objectId: inbox,
        functionDeclaration: 'function (text) { this(text); }',
        arguments: [{ value: JSON.stringify(batch) }],
      };
      this.pipe.send('Runtime.callFunctionOn', call, session).catch(() => this.lose(session));
    }
  }
}
