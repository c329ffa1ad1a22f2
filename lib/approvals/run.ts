import { readValue } from '@/lib/ledger/database';
import type { Ledger } from '@/lib/ledger/ledger';
import type { Status } from '@/lib/messages/status';
import { runEndedEvent } from '@/lib/policy/history';
import { controlEntry } from '@/lib/receipts/entries';
import type { Standing } from './standing';

/** The count of passed reads is stored this often at most, since a page load makes hundreds. */
const SAVE_MS = 2000;

/** A run starts with the first guarded action, and ends when the person says so or the browser closes. */
export class Run {
  onChange: () => void = () => undefined;
  private saving: ReturnType<typeof setTimeout> | undefined;

  private constructor(
    private readonly ledger: Ledger,
    private readonly standing: Standing,
    public current: Status['run'],
  ) {
    ledger.run = current?.id ?? null;
  }

  static async load(ledger: Ledger, standing: Standing): Promise<Run> {
    return new Run(ledger, standing, (await readValue('run')) ?? null);
  }

  begin(): void {
    if (this.current) return;
    this.current = { id: `run_${crypto.randomUUID()}`, startedAt: Date.now(), passed: 0 };
    this.ledger.run = this.current.id;
    this.save();
  }

  countPassed(): void {
    if (this.current) this.current.passed++;
    this.saving ??= setTimeout(() => this.save(), SAVE_MS);
  }

  async end(why: string): Promise<void> {
    if (!this.current) return;
    const stored = this.ledger.insist({
      receipts: [controlEntry('run_ended', `${why}. ${this.current.passed} harmless requests had passed`)],
      history: [this.standing.remember(runEndedEvent(Date.now()))],
      values: { run: null },
    });
    this.current = this.ledger.run = null;
    this.standing.onChange();
    await stored;
  }

  private save(): void {
    clearTimeout(this.saving);
    this.saving = undefined;
    this.ledger.note({ values: { run: this.current } });
    this.onChange();
  }
}
