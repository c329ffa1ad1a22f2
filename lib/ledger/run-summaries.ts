import type { Receipt } from '@/lib/receipts/receipt';
import { Runs, RunSummary } from '@/lib/receipts/runs';
import { table } from './database';
import { receiptsOfAll } from './receipt-queries';

/** Of runs and of open actions together. What is forgotten is read again when it is needed. */
const MAX_REMEMBERED = 500;

/** Keeps the runs' summaries up to date. It remembers what it has added up, so that a write seldom waits for a read. */
export class RunSummaries {
  private runs = new Runs();

  /** For when the database is no longer as the last call to `after` left it. */
  forget(): void {
    this.runs = new Runs();
  }

  /** The summaries that these receipts change, as they will be once the receipts are stored. */
  async after(receipts: Receipt[]): Promise<RunSummary[]> {
    if (this.runs.open.size + this.runs.summaries.size > MAX_REMEMBERED) this.forget();
    const { open, summaries } = this.runs;
    const ended = receipts.flatMap((receipt) => (receipt.type === 'outcome' ? receipt.action_id : []));
    const earlier = new Runs();
    // A summary is a convenience, so damage to what it is made from must not stop the ledger.
    for (const receipt of await receiptsOfAll(ended.filter((id) => !open.has(id))).catch(() => []))
      earlier.add(receipt);
    for (const [id, decided] of earlier.open) open.set(id, decided);

    const involved = [...receipts, ...ended.flatMap((id) => open.get(id) ?? [])];
    const ids = [...new Set(involved.flatMap(({ run }) => run ?? []))];
    for (const id of ids.filter((each) => !summaries.has(each))) {
      const stored = RunSummary.safeParse(await table('runs').get(id)).data;
      if (stored) summaries.set(id, stored);
    }
    for (const receipt of receipts) this.runs.add(receipt);
    return ids.flatMap((id) => summaries.get(id) ?? []);
  }
}
