import { Mutex } from 'async-mutex';
import { z } from 'zod';
import { HistoryEvent } from '@/lib/policy/history';
import { checkpointOf, nextReceipt, type Span, spanOf } from '@/lib/receipts/chain';
import type { Checkpoint } from '@/lib/receipts/checkpoint';
import type { Entry, Receipt } from '@/lib/receipts/receipt';
import { brokenPart, generateKeys, keyedDigest, type Keys } from '@/lib/receipts/signing';
import type { Narrowing } from '@/lib/receipts/source';
import { database, readValue, table } from './database';
import { readSpan } from './receipt-queries';
import type { Shelf, Shelved, Value, ValueName } from './records';
import { RunSummaries } from './run-summaries';

/** Writes that succeed or fail together. On a shelf, `null` removes the record of that name. */
export type Change = { [S in Shelf]?: Record<string, Shelved<S> | null> } & {
  receipts?: Entry[];
  history?: (HistoryEvent | null)[];
  values?: { [N in ValueName]?: Value<N> };
};

interface Queued {
  change: Change;
  at: number;
  run: string | null;
  /** Whether it is tried again after a failure. */
  insistent: boolean;
  resolve: () => void;
  reject: (error: unknown) => void;
}

/** While the disk fails: how many changes are kept for it, and how often they are tried. */
const MAX_OWED = 10_000;
const RETRY_MS = 5000;

/** The only writer. Changes are stored in order, and those that queue up share one wait for the disk. */
export class Ledger {
  /** The run that new receipts belong to. */
  run: string | null = null;
  /** Why the last write failed, until a receipt is stored. */
  fault: string | null = null;
  onFault: () => void = () => undefined;

  private queue: Queued[] = [];
  private owed: Queued[] = [];
  private retry: ReturnType<typeof setTimeout> | undefined;
  private writing = false;
  private readonly mutex = new Mutex();
  private readonly summaries = new RunSummaries();

  private constructor(
    private readonly keys: Keys,
    public span: Span,
  ) {}

  static async open(): Promise<Ledger> {
    let keys = await readValue('keys');
    if (!keys) await table('values').add((keys = await generateKeys()), 'keys');
    return new Ledger(keys, await readSpan());
  }

  /** For what may happen only once it is on disk. If this rejects, the change is never stored. */
  commit(change: Change): Promise<void> {
    return this.enqueue(change, false);
  }

  /** For what has happened already. If this rejects, the change is stored as soon as the disk works again. */
  insist(change: Change): Promise<void> {
    return this.enqueue(change, true);
  }

  /** As `insist`, where nothing waits on it. A failure shows as `fault`. */
  note(change: Change): void {
    this.insist(change).catch(() => undefined);
  }

  digest(text: string): Promise<string> {
    return keyedDigest(this.keys, text);
  }

  /** Signs the chain as it stands, or an earlier checkpoint again with what its file holds. */
  async checkpoint(narrowing?: Narrowing): Promise<Checkpoint> {
    if (narrowing) {
      const { checkpoint, ...contents } = narrowing;
      if (checkpoint.key !== this.keys.publicKey || (await brokenPart(checkpoint)))
        throw new Error("That is not this ledger's checkpoint.");
      if (checkpoint.after_seq !== (await this.mutex.runExclusive(() => this.span.after.seq)))
        throw new Error('The ledger was pruned meanwhile. Export it again.');
      return checkpointOf(spanOf(checkpoint), Date.parse(checkpoint.timestamp), this.keys, contents);
    }
    // An export must work when the disk is full, so a failed write only means that there is less to cover.
    if (this.writing) await this.commit({}).catch(() => undefined);
    return checkpointOf(this.span, Date.now(), this.keys);
  }

  /** For pruning and restoring. `step` has the database to itself, and returns the chain that it leaves. */
  async rewrite(step: (span: Span, keys: Keys) => Promise<Span>): Promise<void> {
    await this.commit({});
    await this.mutex.runExclusive(async () => {
      this.summaries.forget();
      this.span = await step(this.span, this.keys);
    });
  }

  /** In the order in which they happened, less those that no longer matter. */
  async history(now: number): Promise<HistoryEvent[]> {
    await table('history').where('keepUntil').below(now).delete();
    return (await table('history').toArray()).map((row) => HistoryEvent.parse(row));
  }

  private enqueue(change: Change, insistent: boolean): Promise<void> {
    return new Promise((resolve, reject) => {
      this.queue.push({ change, at: Date.now(), run: this.run, insistent, resolve, reject });
      if (!this.writing) void this.drain();
    });
  }

  private async drain(): Promise<void> {
    this.writing = true;
    while (this.queue.length > 0) {
      clearTimeout(this.retry);
      const batch = [...this.owed.splice(0), ...this.queue.splice(0)];
      try {
        await this.mutex.runExclusive(() => this.write(batch));
        // An empty or smaller write can succeed on a disk that still takes no receipt.
        if (batch.some(({ change }) => change.receipts?.length)) this.setFault(null);
        for (const { resolve } of batch) resolve();
      } catch (error) {
        this.summaries.forget();
        this.setFault(`Ambit cannot write its record, so it refuses every effect. ${String(error)}`);
        for (const { reject } of batch) reject(error);
        // A change that is itself invalid would fail every later one with it.
        if (!(error instanceof z.ZodError))
          this.owed = batch.filter(({ insistent }) => insistent).slice(0, MAX_OWED);
        this.retry = setTimeout(() => void this.commit({}).catch(() => undefined), RETRY_MS);
      }
    }
    this.writing = false;
  }

  private async write(batch: Queued[]): Promise<void> {
    // Signing comes first: a transaction does not stay open across WebCrypto.
    const receipts: Receipt[] = [];
    for (const queued of batch) {
      for (const entry of queued.change.receipts ?? []) {
        receipts.push(await nextReceipt(receipts.at(-1) ?? this.span.last, entry, queued, this.keys));
      }
    }
    const events = batch.flatMap(({ change }) => change.history ?? []).filter((event) => event !== null);
    const named = batch.flatMap(({ change }) =>
      Object.entries(change).filter(([name]) => name !== 'receipts' && name !== 'history'),
    );
    const runs = await this.summaries.after(receipts);
    // The panel's reads of other tables then go on meanwhile.
    const tables = ['receipts', 'runs', 'history', ...new Set(named.map(([name]) => name))];
    await database.transaction('rw', tables, () =>
      Promise.all([
        table('receipts').bulkAdd(receipts),
        table('runs').bulkPut(runs),
        table('history').bulkAdd(events),
        ...named.flatMap(([name, records]) =>
          Object.entries(records as Record<string, unknown>).map(([key, record]) =>
            record === null ? table(name as Shelf).delete(key) : table(name as Shelf).put(record, key),
          ),
        ),
      ]),
    );
    this.span = { ...this.span, last: receipts.at(-1) ?? this.span.last };
  }

  private setFault(fault: string | null): void {
    if (fault === this.fault) return;
    this.fault = fault;
    this.onFault();
  }
}
