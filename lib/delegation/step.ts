import type { Excess } from './attenuation';
import { handoffQuality, QUALITY_THRESHOLD } from './health';
import { canMove, OPEN, TRANSITIONS, type Move } from './lifecycle';
import { measureLoss, type LossReport } from './loss';
import type { Field } from './delegation';
import { dueOf, type DelegationFacts, type Due } from './receipts';
import {
  descendantsOf,
  isStale,
  lapse,
  latestLoss,
  lineageOf,
  parentOf,
  type DelegationRecord,
  type Records,
} from './record';
import { render } from './render';

export type Outcome =
  /** Store every one of `changed` with the receipts that are `due`, all or nothing. */
  | { ok: true; record: DelegationRecord; changed: DelegationRecord[]; due: Due[] }
  /** `needs` is the proof with which the same event would pass. */
  | { ok: false; reason: string; needs?: 'approval' | 'step_up' };

export class Refusal extends Error {
  constructor(
    reason: string,
    readonly needs?: 'approval' | 'step_up',
  ) {
    super(reason);
  }
}

export function refuseMisfits(found: readonly Excess[]): void {
  if (found.length > 0)
    throw new Refusal(found.map(({ field, problem }) => `${field}: ${problem}.`).join(' '));
}

/** One event's changes, made on copies, so that a refusal leaves nothing half done. */
export class Step {
  readonly record: DelegationRecord;
  private readonly changed = new Map<string, DelegationRecord>();
  private readonly due: Due[] = [];

  constructor(
    readonly records: Records,
    record: DelegationRecord,
    readonly now: number,
  ) {
    this.record = this.edit(record);
  }

  run(change: (step: Step) => void): Outcome {
    try {
      change(this);
      return { ok: true, record: this.record, changed: [...this.changed.values()], due: this.due };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { ok: false, reason: error.message, ...(error.needs && { needs: error.needs }) };
    }
  }

  edit(record: DelegationRecord): DelegationRecord {
    const copy = this.changed.get(record.id) ?? structuredClone(record);
    this.changed.set(record.id, copy);
    return copy;
  }

  move(move: Move, record = this.record, to = TRANSITIONS[move].to): void {
    if (!canMove(record.state, move))
      throw new Refusal(
        `The delegation ${record.id} is ${record.state}, which does not allow "${move.replace('_', ' ')}".`,
      );
    record.state = to ?? record.state;
    record.moves.push({ at: this.now, move, state: record.state });
  }

  receipt(stage: DelegationFacts['stage'], record = this.record): void {
    const due = dueOf(record, stage, parentOf(this.records, record));
    record.receipts.push(due.facts.receipt_id);
    this.due.push(due);
  }

  revokeDescendants(): void {
    for (const below of descendantsOf(this.records, this.record.id)) {
      if (!OPEN.includes(below.state)) continue;
      this.move('revoke', this.edit(below));
      this.receipt('revocation', this.edit(below));
    }
  }

  /** A child's spending is its ancestors' too. Tokens are estimated at four characters each. */
  charge(turns: number, chars: number): void {
    for (const { spent } of lineageOf(this.records, this.record).map((each) => this.edit(each))) {
      spent.turns += turns;
      spent.tokens += Math.ceil(chars / 4);
    }
  }

  measure(turns: readonly string[], repeated: Field[] = []): LossReport {
    const { envelope, target } = this.record;
    const parent = parentOf(this.records, this.record);
    const inherited = (parent && latestLoss(parent)?.accumulated) ?? 0;
    return measureLoss(envelope, target.kind === 'agent' ? null : turns.join('\n'), target.kind, {
      repeated,
      inherited,
    });
  }

  /** Renders the envelope afresh, and forgets what was done under the old one. */
  prepare(): void {
    const { record } = this;
    const { kind, name, maxChars } = record.target;
    const prompt = kind === 'agent' ? [] : render(record.envelope, maxChars)?.turns;
    if (!prompt)
      throw new Refusal(`The prompt cannot be fitted into the ${maxChars} characters that ${name} takes.`);
    Object.assign(record, { prompt, seen: {}, delivery: null, verification: null, granted: false });
    record.loss = { rendered: this.measure(prompt) };
  }

  requireAuthority(): void {
    const reason = lapse(this.records, this.record, this.now);
    if (reason !== null) throw new Refusal(reason);
  }

  /** What offering, handing on and committing all need: valid authority, current state and a sound handoff. */
  requireSound(record = this.record): void {
    this.requireAuthority();
    if (isStale(record)) {
      const versions = `from ${record.envelope.state.version} to ${record.currentVersion}`;
      throw new Refusal(
        `The state of ${record.id} has changed ${versions}. Refresh, rebase, reject or escalate.`,
      );
    }
    const { score, weakest } = handoffQuality(this.records, record);
    if (score < QUALITY_THRESHOLD)
      throw new Refusal(
        `The handoff of ${record.id} is too weak in its ${weakest}: too much of that was lost on the way, or masked as a credential.`,
      );
  }
}
