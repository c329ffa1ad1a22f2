import { browser } from 'wxt/browser';
import { z } from 'zod';
import { type Command, LINK_COMING, LINK_IN, LINK_OUT, type ToLauncher, ToWorker } from '@/lib/messages/link';
import type { AnswerCommand } from '@/lib/messages/page-call';
import type { Tap } from './tap';

const Batch = z.array(z.unknown());
/** In session storage, which outlives a worker and not the browser. */
const HAS_COME = 'launcher';

interface LinkGlobals {
  [LINK_COMING]?: boolean;
  [LINK_IN]?: (text: string) => void;
  [LINK_OUT]?: (text: string) => void;
}

/** The worker's end of the launcher's tap. Only a DevTools session on the worker can reach either function. */
export class LauncherLink implements Tap {
  private readonly globals = globalThis as LinkGlobals;
  /** Starts from the clock, so that a reply meant for an earlier worker matches nothing. */
  private lastId = Date.now() * 1000;
  private readonly waiting = new Map<number, (error: string | null, value: unknown) => void>();

  get isComing(): boolean {
    return this.globals[LINK_COMING] === true;
  }

  /** Any debugger can resume a restarted worker before the launcher has marked it, so the mark is not enough. */
  async hasCome(): Promise<boolean> {
    return (await browser.storage.session.get(HAS_COME))[HAS_COME] === true;
  }

  noteArrival(): Promise<void> {
    return browser.storage.session.set({ [HAS_COME]: true });
  }

  listen(listener: (message: Exclude<ToWorker, { type: 'reply' }>) => void): void {
    this.globals[LINK_IN] = (text) => {
      for (const item of Batch.parse(JSON.parse(text))) {
        // The launcher refuses a request that gets no verdict.
        const message = ToWorker.safeParse(item).data;
        if (message?.type === 'reply') this.waiting.get(message.id)?.(message.error, message.value);
        else if (message) listener(message);
      }
    };
  }

  async command(command: Command): Promise<void> {
    await this.call(command);
  }

  evaluate(tab: string, expression: string): Promise<unknown> {
    return this.call({ type: 'evaluate', tab, expression });
  }

  async answer(command: AnswerCommand): Promise<boolean> {
    return (await this.call(command)) === true;
  }

  async responseText(requestId: string): Promise<string> {
    return z.string().parse(await this.call({ type: 'responseText', requestId }));
  }

  private call(command: Command): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const id = ++this.lastId;
      this.send({ id, command });
      this.waiting.set(id, (error, value) => {
        this.waiting.delete(id);
        if (error === null) resolve(value);
        else reject(new Error(error));
      });
    });
  }

  post(command: Command): void {
    this.send({ id: null, command });
  }

  /** Every tab of a sealed browser is guarded. */
  guard(): Promise<void> {
    return Promise.resolve();
  }

  handOver(tab: string, url: string | null): Promise<void> {
    return this.command({ type: 'handOver', tab, url });
  }

  handBack(tab: string): Promise<void> {
    return this.command({ type: 'handBack', tab });
  }

  private send(message: ToLauncher): void {
    const out = this.globals[LINK_OUT];
    if (!out) throw new Error('This browser was not started by "ambit launch".');
    out(JSON.stringify(message));
  }
}
