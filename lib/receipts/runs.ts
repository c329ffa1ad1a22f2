import Big from 'big.js';
import { z } from 'zod';
import { Amount } from '@/lib/action/action';
import { sayAmount } from '@/lib/action/summary/spoken';
import type { Receipt } from './receipt';

/** A summary is stored again with each receipt, so its lists have an end. */
const MAX_LISTED = 50;

/** What one run came to. It is worked out from the receipts, and kept so that nobody has to read them all. */
export const RunSummary = z.object({
  version: z.literal(1),
  id: z.string(),
  firstSeq: z.number(),
  lastSeq: z.number(),
  startedAt: z.number(),
  lastAt: z.number(),
  /** Actions that reached their server, and those that may have. */
  done: z.number(),
  unknown: z.number(),
  asked: z.number(),
  denied: z.number(),
  /** By both of those kinds of action. */
  spent: z.array(Amount),
  unpriced: z.number(),
  recipients: z.array(z.string()),
  moreRecipients: z.boolean(),
});
export type RunSummary = z.infer<typeof RunSummary>;

type Decided = Extract<Receipt, { type: 'decision' }>;

function charge(run: RunSummary, { verbs, kind, amount, recipients }: Decided): void {
  if (kind !== 'high') return;
  if (verbs.includes('transact')) {
    const sum = run.spent.find(({ currency }) => currency === amount?.currency);
    if (amount && sum) sum.value = new Big(sum.value).plus(amount.value).toFixed();
    else if (amount && run.spent.length < MAX_LISTED) run.spent.push({ ...amount });
    else run.unpriced++;
  }
  const all = [...new Set([...run.recipients, ...(recipients ?? [])])];
  run.recipients = all.slice(0, MAX_LISTED);
  run.moreRecipients ||= all.length > MAX_LISTED;
}

/** Adds receipts up, in their order. An action counts for the run in which it was decided. */
export class Runs {
  readonly summaries = new Map<string, RunSummary>();
  /** The latest decision on each action that has neither been refused nor come to an end. */
  readonly open = new Map<string, Decided>();

  add(receipt: Receipt): void {
    if (receipt.type === 'decision') {
      if (receipt.decision === 'deny') this.open.delete(receipt.action_id);
      else this.open.set(receipt.action_id, receipt);
      const run = this.touch(receipt.run, receipt);
      if (run && receipt.decision !== 'allow') run[receipt.decision === 'deny' ? 'denied' : 'asked']++;
    } else if (receipt.type === 'outcome') {
      const decided = this.open.get(receipt.action_id);
      this.open.delete(receipt.action_id);
      if (!decided || receipt.outcome === 'abandoned') return;
      const run = this.touch(decided.run, receipt);
      if (!run) return;
      run[receipt.outcome === 'sent' ? 'done' : 'unknown']++;
      charge(run, decided);
    }
  }

  private touch(id: string | null, { type, seq, timestamp }: Receipt): RunSummary | undefined {
    if (id === null) return;
    const at = Date.parse(timestamp);
    const counts = { done: 0, unknown: 0, asked: 0, denied: 0, unpriced: 0, moreRecipients: false };
    const span = { firstSeq: seq, lastSeq: seq, startedAt: at, lastAt: at };
    const run = this.summaries.get(id) ?? { version: 1, id, ...span, ...counts, spent: [], recipients: [] };
    this.summaries.set(id, run);
    run.lastSeq = seq;
    // An outcome can be recorded days later, when the browser next starts.
    if (type === 'decision') run.lastAt = at;
    return run;
  }
}

export function describeSpent(
  { spent, unpriced }: RunSummary,
  say: (amount: Amount) => string = sayAmount,
): string {
  const unknown = unpriced === 1 ? 'an unknown amount' : `${unpriced} unknown amounts`;
  return [...spent.map(say), ...(unpriced ? [unknown] : [])].join(', ');
}

export function describeRecipients({ recipients, moreRecipients }: RunSummary): string {
  return recipients.join(', ') + (moreRecipients ? ' and more' : '');
}
