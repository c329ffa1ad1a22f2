import { Mutex } from 'async-mutex';
import { advance, openRecord } from '@/lib/delegation/advance';
import { isBinding } from '@/lib/delegation/authority';
import type { Delegation } from '@/lib/delegation/delegation';
import type { DelegationEvent } from '@/lib/delegation/event';
import { budgetLeft, type BudgetLeft } from '@/lib/delegation/health';
import { OPEN } from '@/lib/delegation/lifecycle';
import type { DelegationRecord, Records } from '@/lib/delegation/record';
import type { Outcome } from '@/lib/delegation/step';
import type { FinerTerms } from '@/lib/delegation/proposal';
import type { Target } from '@/lib/delegation/target';
import { readShelf } from '@/lib/ledger/database';
import type { Change, Ledger } from '@/lib/ledger/ledger';
import type { Hesitation, Offer } from '@/lib/messages/delegations';
import type { Proofs } from '@/lib/messages/step-up';
import { delegationEntry } from '@/lib/receipts/entries';
import { type Approver, BY_CLICK } from '@/lib/receipts/receipt';
import type { Standing } from './standing';
import type { StepUp } from './step-up/step-up';

type Made = Extract<Outcome, { ok: true }>;

/** These only take authority away, so they do not wait for the disk. */
const HALTS: DelegationEvent['type'][] = ['revoke', 'reject', 'suspend'];

function merged(records: Records, outcome: Outcome): Records {
  if (!outcome.ok) return records;
  return [...new Map([...records, ...outcome.changed].map((each) => [each.id, each])).values()];
}

function made(outcome: Outcome): Made {
  if (!outcome.ok) throw new Error(outcome.reason);
  return outcome;
}

/** The person's delegations: the only place where they change. */
export class Delegations {
  /** Changes run one at a time, so that each starts from what the last one stored. */
  private readonly mutex = new Mutex();
  /** Halts that are in force while they wait for their turn. */
  private readonly halting = new Set<{ id: string; event: DelegationEvent }>();

  private constructor(
    private readonly ledger: Ledger,
    private readonly standing: Standing,
    private readonly stepUp: StepUp,
    private stored: Records,
  ) {
    this.enforce();
  }

  static async load(ledger: Ledger, standing: Standing, stepUp: StepUp): Promise<Delegations> {
    return new Delegations(ledger, standing, stepUp, await readShelf('delegations'));
  }

  all(): Records {
    return this.standing.binding.records;
  }

  get(id: string): DelegationRecord | undefined {
    return this.all().find((record) => record.id === id);
  }

  budget(id: string): BudgetLeft[] {
    const record = this.get(id);
    return record ? budgetLeft(this.all(), record, this.standing.history, Date.now()) : [];
  }

  open(envelope: Delegation, target: Target, byAgent = false): Promise<Outcome> {
    return this.mutex.runExclusive(async () =>
      this.store(await openRecord(this.stored, envelope, target, Date.now(), byAgent)),
    );
  }

  /** Grants an agent's proposal in place of the delegations that bound it, all or nothing, so it is never unbound. */
  adopt(
    envelope: Delegation,
    finer: FinerTerms,
    target: Target,
    replaces: string[],
    approvers: Approver[],
  ): Promise<void> {
    return this.mutex.runExclusive(async () => {
      const now = Date.now();
      let all = made(await openRecord(this.stored, envelope, target, now, true));
      all = {
        ...all,
        changed: all.changed.map((each) => (each.id === envelope.id ? { ...each, finer } : each)),
      };
      const apply = (id: string, event: DelegationEvent): void => {
        const next = made(advance(merged(this.stored, all), id, event, now));
        all = { ...next, changed: [...all.changed, ...next.changed], due: [...all.due, ...next.due] };
      };
      for (const id of replaces) {
        const state = merged(this.stored, all).find((each) => each.id === id)?.state;
        if (state && OPEN.includes(state)) apply(id, { type: 'revoke' });
        apply(id, { type: 'close' });
      }
      apply(envelope.id, { type: 'offer', grant: true });
      await this.store(all, approvers);
    });
  }

  /** Resolves once the change and its receipts are on disk. A refusal changes nothing. */
  advance(id: string, event: DelegationEvent, approvers: Approver[] = []): Promise<Outcome> {
    if (!HALTS.includes(event.type))
      return this.mutex.runExclusive(() => this.store(this.attempt(id, event), approvers));
    const halt = { id, event };
    this.halting.add(halt);
    this.enforce();
    return this.mutex.runExclusive(async () => {
      const outcome = this.attempt(id, event);
      this.stored = merged(this.stored, outcome);
      this.halting.delete(halt);
      this.enforce();
      if (outcome.ok) await this.ledger.insist(await this.changeOf(outcome, approvers));
      return outcome;
    });
  }

  /** The person's offer. Throws if it is refused, or lacks its step-up. */
  offer({ id, grant = false, approved = false, proofs }: Offer): Promise<Hesitation> {
    return this.mutex.runExclusive(async () => {
      const unproved = this.attempt(id, { type: 'offer', grant });
      const needs = unproved.ok ? undefined : unproved.needs;
      if (!unproved.ok && needs && !approved) return { needs, reason: unproved.reason };
      const event = { type: 'offer', grant, proof: needs } as const;
      const { record } = made(this.attempt(id, event));
      const text = `Offer ${id} to ${record.target.name}${grant ? ', as a grant too' : ''}`;
      const approvers =
        grant || needs === 'step_up' ? await this.prove(record, text, event, proofs) : BY_CLICK;
      made(await this.store(this.attempt(id, event), approvers));
      return null;
    });
  }

  /** Any other act of the person's. Throws if it is refused. What can free a bound agent needs step-up. */
  async act(id: string, event: DelegationEvent, proofs?: Proofs): Promise<void> {
    if (event.type !== 'close' && event.type !== 'revise')
      return void made(await this.advance(id, event, event.type === 'reply' ? [] : BY_CLICK));
    await this.mutex.runExclusive(async () => {
      const { record } = made(this.attempt(id, event));
      const text =
        event.type === 'close'
          ? `Close ${id}, so that it no longer binds ${record.target.name}`
          : `Change the terms of ${id}, which binds ${record.target.name}`;
      const binds = this.stored.some((each) => each.id === id && isBinding(each));
      const approvers = binds ? await this.prove(record, text, event, proofs) : BY_CLICK;
      made(await this.store(this.attempt(id, event), approvers));
    });
  }

  /** The person's word that a connection is not a bound agent under another name. */
  async recognise(id: string, proofs?: Proofs): Promise<void> {
    const { binding } = this.standing;
    const text = `Recognise ${binding.nameOf(id)}, so that only its own delegations bind it`;
    await binding.recognise(id, await this.stepUp.verify({ id: 'agent', text, terms: id }, proofs));
    this.standing.onChange();
  }

  private attempt(id: string, event: DelegationEvent): Outcome {
    return advance(this.stored, id, event, Date.now());
  }

  private prove(
    { id, envelope, target }: DelegationRecord,
    text: string,
    event: DelegationEvent,
    proofs?: Proofs,
  ): Promise<Approver[]> {
    return this.stepUp.verify({ id: `delegation ${id}`, text, terms: { envelope, target, event } }, proofs);
  }

  private async changeOf({ changed, due }: Made, approvers: Approver[]): Promise<Change> {
    const receipts = await Promise.all(
      due.map(async ({ facts, content }) =>
        delegationEntry(facts, await this.ledger.digest(content), approvers),
      ),
    );
    return { receipts, delegations: Object.fromEntries(changed.map((each) => [each.id, each])) };
  }

  private async store(outcome: Outcome, approvers: Approver[] = []): Promise<Outcome> {
    if (!outcome.ok) return outcome;
    await this.ledger.commit(await this.changeOf(outcome, approvers));
    if (outcome.due.some(({ facts }) => facts.stage === 'delegation'))
      this.standing.binding.offered(outcome.record.target);
    this.stored = merged(this.stored, outcome);
    this.enforce();
    return outcome;
  }

  private enforce(): void {
    let records = this.stored;
    for (const { id, event } of this.halting)
      records = merged(records, advance(records, id, event, Date.now()));
    this.standing.binding.records = records;
    this.standing.onChange();
  }
}
