import type { Action, Amount } from '@/lib/action/action';
import { NO_AUTHORITY, type Authority } from '../authority';
import { decide } from '../decide';
import type { Envelope } from '../envelope';
import { indexEnvelopes, type EnvelopeSet } from '../envelope-set';
import { answerEvent, History, HistoryEvent, sentEvent } from '../history';
import { readEnvelope } from '../read-envelope';
import type { Verdict } from '../verdict';

export const START = Date.parse('2027-01-04T09:00:00Z');

/** Uses the policy as the gate does: decide, then record what is sent. */
export class Bench {
  now = START;
  authority: Authority = NO_AUTHORITY;
  history = new History();
  events: HistoryEvent[] = [];
  envelopes!: EnvelopeSet;
  private actions = 0;

  constructor(...envelopes: (string | Envelope)[]) {
    this.use(...envelopes);
  }

  use(...envelopes: (string | Envelope)[]): void {
    this.envelopes = indexEnvelopes(
      envelopes.flatMap((item) => (typeof item === 'string' ? readEnvelope(item).envelopes : item)),
    );
  }

  get lastId(): string {
    return `A-${this.actions}`;
  }

  add(event: HistoryEvent | null): void {
    if (!event) return;
    this.events.push(event);
    this.history.add(event);
  }

  /** Replays the events as the worker does when it starts. */
  restart(): void {
    this.history = new History(
      this.events.map((event) => HistoryEvent.parse(JSON.parse(JSON.stringify(event)))),
    );
  }

  judge(action: Action): Verdict {
    return decide(action, this.envelopes, this.authority, this.history, this.now);
  }

  /** Sends the action if it is allowed or, when it asks, if `answer` approves it. */
  attempt(action: Action, answer?: boolean, stated?: Amount): Verdict {
    this.actions++;
    const verdict = this.judge(action);
    const answered = answer !== undefined && verdict.decision !== 'allow' && verdict.decision !== 'deny';
    if (answered) this.add(answerEvent(this.lastId, action, answer, this.now));
    if (verdict.decision === 'allow' || (answered && answer)) {
      this.add(sentEvent(this.lastId, action, verdict, this.history, this.now, stated));
    }
    return verdict;
  }

  /** The decision and its cause, such as `deny/rule`. */
  outcome(action: Action, answer?: boolean): string {
    const { decision, cause } = this.attempt(action, answer);
    return `${decision}/${cause}`;
  }

  allowedOf(count: number, action: Action): number {
    return Array.from({ length: count }, () => this.attempt(action)).filter(
      ({ decision }) => decision === 'allow',
    ).length;
  }
}
