import type { Standing } from '@/lib/approvals/standing';
import { readShelf } from '@/lib/ledger/database';
import type { Change, Ledger } from '@/lib/ledger/ledger';
import type { Ticket } from '@/lib/messages/ticket';
import { refundEvent } from '@/lib/policy/history';
import type { OutcomeEntry } from '@/lib/receipts/receipt';
import { type Case, sentEntry, type Subject, subjectOf, unansweredEntry } from '@/lib/receipts/entries';
import type { Chats } from '@/lib/webai/chats';
import type { Attempt } from './attempt';
import { type Call, isCall, type Outcome } from './call';
import type { Covers } from './covers';
import type { Holding } from './holding';
import { intentOf } from './intent';
import { refused } from './wording';

/** How long an answer is waited for; and how long once the page has gone, since a beacon outlives its page. */
const ANSWER_MS = 5 * 60_000;
const ORPHAN_MS = 5000;

const STOPPED = 'Stop was switched on before it left.';
const UNSEEN: Outcome = { outcome: 'unknown', reason: 'Ambit let it go, and did not see what became of it.' };

type Leaving = Case & Pick<Ticket, 'chat'>;

interface Flight {
  subject: Subject;
  tab: string | null;
  timer: ReturnType<typeof setTimeout>;
}

/** The one way out for a request that has a receipt: record, send, then record what became of it. */
export class Flights {
  private readonly flying = new Map<string, Flight>();

  constructor(
    private readonly ledger: Ledger,
    private readonly standing: Standing,
    private readonly holding: Holding,
    private readonly chats: Chats,
    private readonly covers: Covers,
  ) {}

  /** What an earlier worker had cleared to leave may or may not have left. */
  async recover(): Promise<void> {
    for (const { subject } of await readShelf('flights')) {
      this.record(unansweredEntry(subject, 'unknown', 'Ambit stopped before an answer came.'));
    }
  }

  /** Sends only once `decided` is on disk. Resolves to whether it left. */
  async send(request: Attempt, judged: Leaving, decided: Change): Promise<boolean> {
    const { requestId, tab } = request;
    const subject = subjectOf(judged);
    try {
      await this.ledger.commit({ ...decided, flights: { [subject.action_id]: { version: 1, subject } } });
    } catch (error) {
      this.refund(subject);
      throw error;
    }
    // A socket's message has no answer whose end the chat's page could watch for.
    const answeredAt = judged.action.channel === 'message' ? null : request.url;
    const withdrawal =
      (judged.chat && (await this.chats.leaving(judged.chat, answeredAt))) ??
      this.withdrawal(request, judged);
    if (withdrawal) {
      this.holding.refuse(request, refused(subject.summary, [withdrawal]));
      return this.abandon(subject, withdrawal);
    }
    if (isCall(request)) return this.release(request, judged, subject);
    this.covers.leaving(requestId, tab, intentOf(request), judged);
    this.flying.set(requestId, { subject, tab, timer: this.giveUpIn(requestId, ANSWER_MS) });
    return this.holding.send(request).then(
      () => true,
      () => {
        this.take(requestId);
        return this.abandon(subject, 'The page gave it up before it left.');
      },
    );
  }

  /** Whether this pause is the answer to a flight. A failure is no proof that the server did not act. */
  landed(requestId: string, status: number | null): boolean {
    const subject = this.take(requestId);
    if (!subject) return false;
    this.holding.pass(requestId);
    this.record(
      status === null
        ? unansweredEntry(subject, 'unknown', 'The connection failed.')
        : sentEntry(subject, status),
    );
    return true;
  }

  pageLeft(tab: string): void {
    for (const [requestId, flight] of this.flying) {
      if (flight.tab !== tab) continue;
      clearTimeout(flight.timer);
      flight.timer = this.giveUpIn(requestId, ORPHAN_MS);
    }
  }

  private async release(call: Call, judged: Leaving, subject: Subject): Promise<boolean> {
    const { outcome, reason } = await call.release(judged.action, judged).catch(() => UNSEEN);
    if (outcome === 'abandoned') return this.abandon(subject, reason);
    this.record({ ...unansweredEntry(subject, 'unknown', reason), outcome });
    return true;
  }

  /** Stop or Revoke can come while the decision is on its way to the disk. */
  private withdrawal({ agent }: Attempt, { action, verdict, chat }: Leaving): string | null {
    if (this.standing.stopped && this.standing.judge(action, 'person').cause === 'stop') return STOPPED;
    const lapsed = chat && this.chats.lapse(chat);
    if (lapsed) return lapsed;
    if (!verdict.delegations?.length) return null;
    const { decision, cause, reasons } = this.standing.judge(action, agent);
    return decision === 'deny' && cause === 'delegation' ? reasons.join(' ') : null;
  }

  private giveUpIn(requestId: string, delay: number): ReturnType<typeof setTimeout> {
    return setTimeout(() => {
      const subject = this.take(requestId);
      if (subject) this.record(unansweredEntry(subject, 'unknown', 'No answer was seen.'));
    }, delay);
  }

  private take(requestId: string): Subject | undefined {
    const flight = this.flying.get(requestId);
    clearTimeout(flight?.timer);
    this.flying.delete(requestId);
    return flight?.subject;
  }

  private refund(subject: Subject): Change {
    return { history: [this.standing.remember(refundEvent(subject.action_id, Date.now()))] };
  }

  private abandon(subject: Subject, reason: string): false {
    this.record(unansweredEntry(subject, 'abandoned', reason), this.refund(subject));
    return false;
  }

  private record(outcome: OutcomeEntry, along: Change = {}): void {
    this.ledger.note({ ...along, receipts: [outcome], flights: { [outcome.action_id]: null } });
  }
}
