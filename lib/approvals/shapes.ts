import type { Action } from '@/lib/action/action';
import type { Confirmation } from '@/lib/action/confirmation';
import { readShelf } from '@/lib/ledger/database';
import type { Ledger } from '@/lib/ledger/ledger';
import type { ConfirmedShape } from '@/lib/ledger/shape';
import { controlEntry } from '@/lib/receipts/entries';
import type { Entry } from '@/lib/receipts/receipt';

/** Past this the oldest approval is forgotten, which costs one more card. */
const MAX_SHAPES = 2000;

/** The request shapes that the person has approved or corrected. */
export class Shapes {
  private constructor(
    private readonly ledger: Ledger,
    private readonly known: Map<string, ConfirmedShape>,
  ) {}

  static async load(ledger: Ledger): Promise<Shapes> {
    const stored = (await readShelf('shapes')).sort((a, b) => a.at - b.at);
    return new Shapes(ledger, new Map(stored.map((record) => [record.shape, record])));
  }

  get(shape: string): Confirmation | undefined {
    return this.known.get(shape)?.confirmation;
  }

  /** Takes effect once it is on disk. */
  async confirm(
    { shape, site, summary }: Action,
    confirmation: Confirmation,
    receipts: Entry[] = [],
  ): Promise<void> {
    const record: ConfirmedShape = { version: 1, shape, site, summary, at: Date.now(), confirmation };
    const spare =
      this.known.size < MAX_SHAPES
        ? undefined
        : [...this.known.values()].find((each) => each.confirmation.type === 'approval');
    await this.ledger.commit({
      shapes: { ...(spare && { [spare.shape]: null }), [shape]: record },
      receipts,
    });
    if (spare) this.known.delete(spare.shape);
    this.known.set(shape, record);
  }

  async forget(shape: string): Promise<void> {
    const record = this.known.get(shape);
    if (!record) return;
    const summary = `Forgot the ${record.confirmation.type} of requests like “${record.summary}”`;
    const receipt = controlEntry('policy_changed', summary, { site: record.site });
    await this.ledger.commit({ shapes: { [shape]: null }, receipts: [receipt] });
    this.known.delete(shape);
  }
}
