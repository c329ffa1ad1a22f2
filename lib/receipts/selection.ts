import type { Selection } from './checkpoint';
import type { Receipt } from './receipt';
import { GENESIS } from './seal';
import { fold } from './signing';

/** The receipts of a file so far, in the form in which a partial export's checkpoint names them. */
export class Selected {
  readonly ranges: Selection['ranges'] = [];
  digest = GENESIS;

  async add({ seq, hash }: Receipt): Promise<void> {
    const last = this.ranges.at(-1);
    if (last?.[1] === seq - 1) last[1] = seq;
    else this.ranges.push([seq, seq]);
    this.digest = await fold(this.digest, hash);
  }
}

export function* numbersIn(ranges: Selection['ranges']): Generator<number, undefined> {
  for (const [first, last] of ranges) for (let seq = first; seq <= last; seq++) yield seq;
}
