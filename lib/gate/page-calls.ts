import type { Action } from '@/lib/action/action';
import { isStream } from '@/lib/action/sockets/stream';
import type { AnswerCommand, PageCall } from '@/lib/messages/page-call';
import type { Call, Outcome } from './call';
import { callWithdrawn } from './departures';
import type { Handshakes } from './handshakes';
import { sightOf } from './page-sight';
import type { Parts } from './parts';
import type { Pipeline } from './pipeline';
import * as say from './wording';

const DONE = {
  connect: 'The page was allowed to open its socket.',
  message: 'The page put it on its socket. A socket does not confirm delivery.',
  tool: 'The tool was run.',
};
const GONE: Outcome = { outcome: 'abandoned', reason: 'Its socket or its page had gone.' };

/** One socket's calls, or one run of a tool. */
interface Lane {
  /** The call that is being judged or held, and those behind it. */
  queue: Queued[];
  isHeld: boolean;
  /** Who let its unreadable messages go. */
  stream: 'approved' | 'driven' | null;
  isOver: boolean;
}

interface Queued {
  asked: PageCall;
  sight: ReturnType<typeof sightOf>;
  action: Promise<Action>;
}

/** Takes pages' sockets and tool calls through the pipeline: a socket's messages one at a time, in order. */
export class PageCalls {
  private readonly lanes = new Map<string, Lane>();

  constructor(
    private readonly parts: Parts,
    private readonly pipeline: Pipeline,
    private readonly handshakes: Handshakes,
  ) {}

  take(asked: PageCall): void {
    const lane = this.lanes.get(asked.source) ?? { queue: [], isHeld: false, stream: null, isOver: false };
    this.lanes.set(asked.source, lane);
    let sight;
    try {
      sight = sightOf(asked);
    } catch (error) {
      return this.refuse(asked, 'hangUp', say.failed(error));
    }
    const queued = { asked, sight, action: this.parts.standing.classify(sight.intent) };
    if (lane.queue.push(queued) === 1) void this.drain(lane);
    else if (lane.isHeld) void this.overtake(lane, queued);
  }

  /** The socket has closed, the tool has returned, or their page has gone. */
  ended(source: string): void {
    const lane = this.lanes.get(source);
    this.lanes.delete(source);
    this.handshakes.forget(source);
    this.parts.covers.ended(source);
    if (!lane) return;
    lane.isOver = true;
    const [first] = lane.queue.splice(0);
    if (first) void this.withdraw(first);
  }

  private async drain(lane: Lane): Promise<void> {
    for (let [first] = lane.queue; first; [first] = lane.queue) {
      await this.settle(lane, first);
      lane.isHeld = false;
      lane.queue.shift();
    }
  }

  /** A server drops a socket that falls silent, so keep-alives do not wait for a person. Nothing else goes ahead. */
  private async overtake(lane: Lane, queued: Queued): Promise<void> {
    const { kind } = await queued.action;
    const at = lane.queue.indexOf(queued);
    if (kind !== 'noise' || at < 1 || this.decisionOn(queued.asked, await queued.action) !== 'allow') return;
    lane.queue.splice(lane.queue.indexOf(queued), 1);
    await this.settle(lane, queued);
  }

  /** Resolves once the page's answer is on its way, so that the next one follows it. */
  private async settle(lane: Lane, queued: Queued): Promise<void> {
    const { asked, sight } = queued;
    const { id, source, question, tab, pageUrl, agent, drivenAs } = asked;
    const action = await queued.action;
    const streams = isStream(action);
    const driven = this.parts.driving.covers(drivenAs);
    const isOpen = lane.stream === 'approved' || (lane.stream === 'driven' && driven);
    const stays = driven ? !this.parts.standing.stopped : this.decisionOn(asked, action) !== 'deny';
    if (streams && isOpen && stays) return void this.release(asked).catch(() => undefined);

    return new Promise((settled) => {
      const call: Call = {
        ...{ requestId: id, tab, frame: null, pageUrl, agent, drivenAs, ...sight },
        // An approval is for this connection, and for no other to the same address.
        ...(streams && { identity: () => Promise.resolve(`stream ${source}`) }),
        release: async (_action, judged) => {
          if (streams) lane.stream = driven ? 'driven' : 'approved';
          if (lane.isOver) return GONE;
          if (judged && sight.intent.type === 'tool')
            this.parts.covers.open(source, tab, sight.intent, judged);
          // If its rule cannot be added, the browser fails the connection.
          if (question.kind === 'connect')
            await this.handshakes.allow(source, question.url).catch(() => undefined);
          const left = this.release(asked);
          settled();
          return (await left) ? { outcome: 'sent', reason: DONE[question.kind] } : GONE;
        },
        refuse: (notice) => {
          // With a piece missing, the rest of a stream would mean something else.
          this.refuse(asked, streams ? 'hangUp' : 'refuse', notice);
          if (streams) lane.queue.splice(1);
          settled();
        },
        held: () => {
          if (lane.isOver) return void this.withdraw(queued);
          lane.isHeld = true;
          for (const behind of lane.queue.slice(1)) void this.overtake(lane, behind);
        },
      };
      void this.pipeline.take(call);
    });
  }

  private decisionOn({ agent }: PageCall, action: Action): string {
    return this.parts.standing.judge(action, agent).decision;
  }

  /** A page that reconnects sends the same again, so its ticket stays. A stream's ends with its connection. */
  private async withdraw({ asked, action }: Queued): Promise<void> {
    const reason = isStream(await action) ? 'Its connection closed.' : null;
    callWithdrawn(this.parts, asked.id, reason);
  }

  private release({ id }: PageCall): Promise<boolean> {
    return this.parts.tap.answer({ type: 'answer', call: id, verdict: 'release', reason: '' });
  }

  private refuse({ id }: PageCall, verdict: AnswerCommand['verdict'], notice: say.Notice): void {
    this.parts.tap
      .answer({ type: 'answer', call: id, verdict, reason: say.textOf(notice) })
      .catch(() => undefined);
  }
}
