import { Mutex } from 'async-mutex';
import { readShelf, readValue } from '@/lib/ledger/database';
import type { Change as Writes, Ledger } from '@/lib/ledger/ledger';
import { editsFor } from '@/lib/messages/envelope-edits';
import type { EnvelopeEdit, EnvelopeVersion, StoredEnvelope } from '@/lib/messages/envelopes';
import type { Proofs } from '@/lib/messages/step-up';
import { keyOf } from '@/lib/policy/changes/difference';
import type { Envelope } from '@/lib/policy/envelope';
import { type Approver, BY_CLICK } from '@/lib/receipts/receipt';
import { type Plan, planOf, receiptsFor } from './envelopes-plan';
import type { Standing } from './standing';
import type { StepUp } from './step-up/step-up';

/** Past this, an envelope's oldest version is dropped. Its receipt stays. */
const VERSIONS_KEPT = 100;

/** The person's envelopes: the only place where they change. */
export class Envelopes {
  /** Changes run one at a time, so that each is classed against what it really replaces. */
  private readonly mutex = new Mutex();

  private constructor(
    private readonly ledger: Ledger,
    private readonly standing: Standing,
    private readonly stepUp: StepUp,
    private stored: StoredEnvelope[],
    /** Given at launch, and waiting for step-up. */
    private waiting: Envelope[],
  ) {
    this.enforce();
  }

  static async load(ledger: Ledger, standing: Standing, stepUp: StepUp): Promise<Envelopes> {
    const waiting = (await readValue('waitingEnvelopes')) ?? [];
    return new Envelopes(ledger, standing, stepUp, await readShelf('envelopes'), waiting);
  }

  find(id: string): Envelope | undefined {
    return this.stored.find((each) => each.id === id)?.envelope;
  }

  /** Throws if an edit is stale or a name is taken. */
  async plan(edits: EnvelopeEdit[]): Promise<Plan & { digest: string; needsStepUp: boolean }> {
    const plan = planOf(this.stored, edits);
    const digest = await this.ledger.digest(keyOf(['envelopes', plan.before, plan.after]));
    return {
      ...plan,
      digest,
      needsStepUp: plan.change.widens && (await readShelf('credentials')).length > 0,
    };
  }

  /** `digest` is that of the preview which the person saw. */
  save(edits: EnvelopeEdit[], digest: string, proofs?: Proofs): Promise<void> {
    return this.mutex.runExclusive(async () => {
      const plan = await this.plan(edits);
      if (plan.digest !== digest)
        throw new Error('The envelopes have changed since you reviewed this. Review it again.');
      const text = `Widen ${plan.steps.map(({ old, next }) => `“${(next ?? old!.envelope).name}”`).join(', ')}`;
      const approvers: Approver[] = plan.change.widens
        ? await this.stepUp.verify({ id: 'policy', text, terms: digest }, proofs, {
            passkeyOnly: await this.needsPasskey(plan),
          })
        : BY_CLICK;
      const saved = new Set(plan.after.map(keyOf));
      const waiting = this.waiting.filter((each) => !saved.has(keyOf(each)));
      await this.apply(plan, 'panel', approvers, { waitingEnvelopes: waiting });
    });
  }

  /** Takes the envelopes of `ambit launch`, once for each launch. Resolves to the names of those that wait. */
  adopt(launch: string, given: Envelope[]): Promise<string[]> {
    return this.mutex.runExclusive(async () => {
      // A worker that restarts is told again, and must not undo what the person has changed since.
      if (given.length > 0 && (await readValue('envelopesLaunch')) !== launch) {
        const edits = editsFor(this.stored, given);
        const plan = await this.plan(edits);
        const names = new Set([...given, ...plan.steps.map(({ next }) => next)].map((each) => each?.name));
        const earlier = this.waiting.filter(({ name }) => !names.has(name));
        const held = plan.needsStepUp ? edits.flatMap(({ envelope }) => envelope ?? []) : [];
        const values = { envelopesLaunch: launch, waitingEnvelopes: [...earlier, ...held] };
        await this.apply(plan.needsStepUp ? planOf(this.stored, []) : plan, 'launch', [], values);
      }
      return this.waiting.map(({ name }) => name);
    });
  }

  /** Drops the envelopes that wait, and with them their restrictions. What was saved stays as it is. */
  discardWaiting(): Promise<void> {
    return this.mutex.runExclusive(() =>
      this.apply(planOf(this.stored, []), 'panel', [], { waitingEnvelopes: [] }),
    );
  }

  /** A passphrase must not be able to switch off the demand for a passkey. */
  private async needsPasskey({ steps }: Plan): Promise<boolean> {
    const demanded = steps.some(({ old }) => old?.envelope.passkey_only);
    return demanded && (await readShelf('credentials')).some(({ type }) => type === 'passkey');
  }

  private async apply(
    plan: Plan,
    source: EnvelopeVersion['source'],
    approvers: Approver[],
    values: NonNullable<Writes['values']> & { waitingEnvelopes: Envelope[] },
  ): Promise<void> {
    const envelopes: Record<string, StoredEnvelope | null> = {};
    const envelopeVersions: Record<string, EnvelopeVersion | null> = {};
    // A deleted envelope that is restored goes on from its last number.
    const returning = plan.steps.some(({ old }) => !old) ? await readShelf('envelopeVersions') : [];
    for (const { id, old, next, kind } of plan.steps) {
      const earlier = returning.filter((each) => each.id === id).map((each) => each.revision);
      const revision = (old?.revision ?? Math.max(0, ...earlier)) + 1;
      const record = { version: 1, id, revision, envelope: next ?? old!.envelope } as const;
      envelopes[id] = next && record;
      envelopeVersions[`${id} ${revision}`] = { ...record, at: Date.now(), deleted: !next, kind, source };
      envelopeVersions[`${id} ${revision - VERSIONS_KEPT}`] = null;
    }
    const waiting = { before: this.waiting, after: values.waitingEnvelopes };
    const receipts = receiptsFor(plan, source, approvers, waiting);
    await this.ledger.commit({ envelopes, envelopeVersions, values, receipts });
    this.stored = await readShelf('envelopes');
    this.waiting = waiting.after;
    this.enforce();
  }

  private enforce(): void {
    this.standing.setEnvelopes(
      this.stored.map(({ envelope }) => envelope),
      this.waiting,
    );
  }
}
