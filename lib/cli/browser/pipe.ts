import type { Readable, Writable } from 'node:stream';
import type { Cdp, Commands, Events } from '@/lib/tap/cdp';

/** A DevTools command, reply or event. */
export interface CdpMessage {
  id?: number;
  sessionId?: string;
  method?: string;
  params?: unknown;
  result?: unknown;
  error?: { code: number; message: string };
}

type Listener = (message: CdpMessage) => void;

const CLOSED = { code: -32000, message: 'The browser has closed.' };
const DETACHED = { code: -32001, message: 'The target has closed.' };

/** The browser's `--remote-debugging-pipe`: JSON messages, each ended by a zero byte. */
export class Pipe implements Cdp {
  private lastId = 0;
  private closed = false;
  private partial: Buffer[] = [];
  private readonly waiting = new Map<number, { sessionId: string | undefined; reply: Listener }>();
  private readonly listeners = new Set<Listener>();

  constructor(
    private readonly toBrowser: Writable,
    fromBrowser: Readable,
  ) {
    fromBrowser.on('data', (chunk: Buffer) => this.read(chunk));
    fromBrowser.on('close', () => this.close());
    fromBrowser.on('error', () => this.close());
    toBrowser.on('error', () => this.close());
  }

  /** Calls `reply` in the order in which the browser wrote, which a promise would not keep against events. */
  post(command: Pick<CdpMessage, 'method' | 'params' | 'sessionId'>, reply: Listener): void {
    if (this.closed) return reply({ error: CLOSED });
    const id = ++this.lastId;
    this.waiting.set(id, { sessionId: command.sessionId, reply });
    this.toBrowser.write(`${JSON.stringify({ ...command, id })}\0`);
  }

  send<M extends keyof Commands>(
    method: M,
    params?: Commands[M]['paramsType'][0],
    sessionId?: string,
  ): Promise<Commands[M]['returnType']> {
    return new Promise((resolve, reject) => {
      this.post({ method, params, sessionId }, ({ result, error }) => {
        if (error) reject(new Error(`${method}: ${error.message}`));
        else resolve(result as Commands[M]['returnType']);
      });
    });
  }

  /** Every event of every session. Returns a function that stops listening. */
  onEvent(listener: Listener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  on<E extends keyof Events>(
    event: E,
    listener: (params: Events[E][0], sessionId: string | undefined) => void,
  ): () => void {
    return this.onEvent(({ method, params, sessionId }) => {
      if (method === event) listener(params as Events[E][0], sessionId);
    });
  }

  private read(chunk: Buffer): void {
    let start = 0;
    for (let end = chunk.indexOf(0); end !== -1; end = chunk.indexOf(0, start)) {
      const text = Buffer.concat([...this.partial, chunk.subarray(start, end)]).toString();
      this.partial = [];
      start = end + 1;
      this.dispatch(JSON.parse(text) as CdpMessage);
    }
    if (start < chunk.length) this.partial.push(chunk.subarray(start));
  }

  private dispatch(message: CdpMessage): void {
    if (message.id !== undefined) return this.settle(message.id, message);
    for (const listener of this.listeners) listener(message);
    // The browser never answers what a detached session still owed.
    if (message.method === 'Target.detachedFromTarget') {
      const { sessionId } = message.params as { sessionId: string };
      for (const [id, call] of this.waiting)
        if (call.sessionId === sessionId) this.settle(id, { error: DETACHED });
    }
  }

  private settle(id: number, message: CdpMessage): void {
    const call = this.waiting.get(id);
    this.waiting.delete(id);
    call?.reply(message);
  }

  private close(): void {
    this.closed = true;
    for (const id of this.waiting.keys()) this.settle(id, { error: CLOSED });
  }
}
