import { randomUUID } from 'node:crypto';
import type { Protocol } from 'devtools-protocol';
import { ignore } from '@/lib/tap/cdp';
import type { CdpMessage, Pipe } from '@/lib/cli/browser/pipe';
import type { Setup } from '@/lib/messages/agent-setups';
import type { Command, FetchCommand, TapEvent, ToLauncher } from '@/lib/messages/link';
import { refusal } from '@/lib/messages/refusal';
import type { Status } from '@/lib/messages/status';
import type { Envelope } from '@/lib/policy/envelope';
import type { Agents } from '@/lib/tap/agents';
import { traceDownloads } from '@/lib/tap/downloads';
import { evaluate } from '@/lib/tap/evaluate';
import { Frames } from '@/lib/tap/frames';
import { pausedRequest } from '@/lib/tap/paused';
import { PageLink } from '@/lib/tap/page-link';
import { responseText } from '@/lib/tap/response-text';
import { guardRealms } from './realms';
import { restrainSiteWorkers } from './site-workers';
import { refuseUnjudgedDownloads } from './unjudged-downloads';
import { WorkerLink } from './worker-link';

const ARMING_MS = 60_000;
/** How long a request waits for a verdict, or for a worker that is restarting. */
const VERDICT_MS = 60_000;
const RESTART_MS = 3000;
/** Tab events kept for a worker that is away. */
const MAX_BACKLOG = 10_000;

const AWAY =
  'NOT sent. Ambit is not running its checks right now, so nothing can leave. Try again in a moment.';

export interface TapOptions {
  agents: Agents;
  endpoint: string;
  setup: Setup;
  headless: boolean;
  debuggingPort: boolean;
  envelopes: Envelope[];
  loadExtension: () => Promise<void>;
  runPractice: (onStep: (step: string) => void) => Promise<void>;
}

interface Undecided {
  event: Extract<TapEvent, { type: 'request' }>;
  /** Whether a worker has been told of it. */
  told: boolean;
  timer: NodeJS.Timeout;
}

/** Carries paused requests to the gate, and its commands back. It decides nothing: with no gate, it refuses. */
class LauncherTap {
  /** The names of the envelopes that wait for step-up. */
  waitingEnvelopes: string[] = [];

  private readonly launch = randomUUID();
  private readonly frames: Frames;
  readonly pages: PageLink;
  private readonly link: WorkerLink;
  private readonly undecided = new Map<string, Undecided>();
  /** Parked requests and unread responses. They cannot leak, so they wait for the next worker. */
  private readonly responses = new Map<string, TapEvent>();
  /** Those of them that their page has been given already. */
  private readonly released = new Set<string>();
  private backlog: TapEvent[] = [];
  private practice: Status['practice'] = null;
  private armed = false;
  private started: (failure?: Error) => void = () => undefined;

  constructor(
    private readonly pipe: Pipe,
    browserSession: string,
    private readonly options: TapOptions,
  ) {
    const { agents, endpoint, headless, debuggingPort, envelopes, loadExtension } = options;
    this.frames = new Frames(pipe, browserSession, (event) => this.tell(event));
    traceDownloads(pipe, this.frames, agents, (event) => this.tell(event));
    refuseUnjudgedDownloads(pipe, () => this.armed);
    this.pages = new PageLink(pipe, {
      agents,
      pageUrl: (tab) => this.frames.locate(tab)?.pageUrl ?? null,
      // A worker that is away hears of the calls when it is armed.
      emit: (event) => (event.type === 'called' && !this.armed ? undefined : this.tell(event)),
    });
    this.link = new WorkerLink(pipe, browserSession, {
      connected: () =>
        this.link.send({
          type: 'hello',
          launch: this.launch,
          sealed: { endpoint, setup: options.setup, headless, debuggingPort },
          envelopes,
        }),
      message: (message) => this.obey(message),
      lost: () => this.disarm(),
      loadExtension,
      pageSession: () => this.frames.anySession(),
    });
    agents.onChange(() => this.tell({ type: 'agents', agents: agents.list() }));
  }

  async start(): Promise<void> {
    await this.frames.start();
    await this.options.loadExtension();
    await new Promise<void>((resolve, reject) => {
      const timer = setTimeout(
        () => this.started(new Error('The extension did not start.')),
        ARMING_MS,
      ).unref();
      this.started = (failure) => {
        clearTimeout(timer);
        if (failure) reject(failure);
        else resolve();
      };
      void this.link.connect();
    });
  }

  close(): void {
    this.link.close();
    for (const { timer } of this.undecided.values()) clearTimeout(timer);
  }

  async paused(paused: Protocol.Fetch.RequestPausedEvent): Promise<void> {
    const { requestId, responseStatusCode, responseErrorReason, frameId } = paused;
    if (responseStatusCode !== undefined || responseErrorReason !== undefined) {
      const event = { type: 'response', requestId, status: responseStatusCode ?? null } as const;
      this.responses.set(requestId, event);
      // The server has answered, so nothing is left to hold. The page need not wait while the gate records it.
      // Only the answer to an MCP call stays paused, for the gate to read.
      if (event.status !== null && !paused.request.postData?.includes('tools/call')) {
        this.released.add(requestId);
        this.post({ method: 'Fetch.continueRequest', params: { requestId } }).catch(ignore);
      }
      if (this.armed) this.link.send(event);
      return;
    }
    const request = await pausedRequest(paused, this.frames.locate(frameId), this.options.agents);
    const event = { type: 'request', request } as const;
    const timer = setTimeout(() => this.refuse(requestId), this.armed ? VERDICT_MS : RESTART_MS);
    this.undecided.set(requestId, { event, told: this.armed, timer });
    if (this.armed) this.link.send(event);
  }

  private refuse(requestId: string): void {
    const origin = this.undecided.get(requestId)?.event.request.headers.origin ?? null;
    this.fetch(refusal({ requestId, origin }, 503, AWAY)).catch(ignore);
  }

  private tell(event: TapEvent): void {
    if (this.armed) this.link.send(event);
    else if (this.backlog.length < MAX_BACKLOG) this.backlog.push(event);
  }

  private arm(): void {
    this.armed = true;
    for (const event of [...this.responses.values(), ...this.backlog]) this.link.send(event);
    this.backlog = [];
    this.link.send({ type: 'agents', agents: this.options.agents.list() });
    this.link.send({ type: 'practice', practice: this.practice });
    for (const [requestId, waiting] of this.undecided) {
      clearTimeout(waiting.timer);
      waiting.timer = setTimeout(() => this.refuse(requestId), VERDICT_MS);
      waiting.told = true;
      this.link.send(waiting.event);
    }
    this.pages.repeat();
    this.started();
  }

  /** The lost worker may have written a receipt for what it was judging, so the next must not judge it again. */
  private disarm(): void {
    this.armed = false;
    for (const [requestId, { told }] of this.undecided) if (told) this.refuse(requestId);
  }

  private obey({ id, command }: ToLauncher): void {
    const reply = (error: string | null, value?: unknown): void => {
      if (id !== null) this.link.send({ type: 'reply', id, error, value });
    };
    this.run(command).then(
      (value) => reply(null, value),
      (error: Error) => reply(error.message),
    );
  }

  private async run(command: Command): Promise<unknown> {
    switch (command.type) {
      case 'fetch':
        return this.fetch(command);
      case 'page': {
        const sessionId = this.frames.sessionOf(command.tab);
        if (!sessionId) throw new Error('The tab has closed.');
        return this.post({ method: command.method, params: command.params, sessionId });
      }
      case 'evaluate':
        return evaluate(this.pipe, this.frames.sessionOf(command.tab), command.expression);
      case 'answer':
        return this.pages.answer(command);
      case 'responseText':
        return responseText(this.pipe, command.requestId);
      case 'handOver':
        return this.options.agents.handOver(command.tab, command.url);
      case 'handBack':
        return this.options.agents.handBack(command.tab);
      case 'practice':
        return this.startPractice();
      case 'armed':
        this.waitingEnvelopes = command.waiting;
        return this.arm();
      case 'failed':
        return this.started(new Error(command.reason));
    }
  }

  private fetch({ method, params }: FetchCommand): Promise<void> {
    clearTimeout(this.undecided.get(params.requestId)?.timer);
    this.undecided.delete(params.requestId);
    this.responses.delete(params.requestId);
    if (this.released.delete(params.requestId)) return Promise.resolve();
    return this.post({ method, params });
  }

  private post(command: CdpMessage): Promise<void> {
    return new Promise((resolve, reject) =>
      this.pipe.post(command, ({ error }) => (error ? reject(new Error(error.message)) : resolve())),
    );
  }

  private startPractice(): void {
    if (this.practice?.state === 'running') return;
    const report = (state: 'running' | 'done' | 'failed', step: string): void => {
      this.practice = { state, step };
      this.link.send({ type: 'practice', practice: this.practice });
    };
    report('running', 'Starting the practice site.');
    this.options
      .runPractice((step) => report('running', step))
      .then(
        () => report('done', this.practice?.step ?? ''),
        (error: Error) => report('failed', error.message),
      );
  }
}

/** Pauses every web request of the browser, loads the extension, and resolves when its gate is armed. */
export async function startTap(
  pipe: Pipe,
  options: TapOptions,
): Promise<{ close(): void; waitingEnvelopes: string[] }> {
  // A session of its own keeps the tap's targets apart from the endpoint's.
  const { sessionId } = await pipe.send('Target.attachToBrowserTarget');
  const tap = new LauncherTap(pipe, sessionId, options);
  pipe.on('Fetch.requestPaused', (event, session) => {
    if (session === undefined) void tap.paused(event);
  });
  try {
    await pipe.send('Fetch.enable', { patterns: [{ urlPattern: 'http*' }] });
    await restrainSiteWorkers(pipe, tap.pages);
    await guardRealms(pipe, tap.pages);
    await tap.start();
  } catch (error) {
    tap.close();
    throw error;
  }
  return tap;
}
