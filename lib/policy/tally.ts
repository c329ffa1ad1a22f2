import Big from 'big.js';

export interface Charge {
  at: number;
  summary: string;
  cost: string;
}

const ZERO = new Big(0);

/**
 * Charges in order of time, with running totals, so that the sum of any window is one binary search.
 * With charges of 5, 1 and 2 the totals are 5, 6 and 8, and the last two charges sum to 8 − 5.
 */
export class Tally {
  private readonly charges: Charge[] = [];
  private readonly totals: Big[] = [];

  add(charge: Charge): void {
    // A charge stamped by a clock set back counts from the latest time seen, so it never leaves early.
    this.charges.push({ ...charge, at: Math.max(charge.at, this.charges.at(-1)?.at ?? -Infinity) });
    this.totals.push(this.total.plus(charge.cost));
  }

  /** The sum of every charge after `time`, including any that lie in the future. */
  since(time: number): Big {
    return this.total.minus(this.totals[this.firstAfter(time) - 1] ?? ZERO);
  }

  /** The latest charges after `time`, newest first. */
  latest(time: number, count: number): Charge[] {
    return this.charges.slice(Math.max(this.firstAfter(time), this.charges.length - count)).reverse();
  }

  /** The time of the charge that must leave the window for the later ones to sum to at most `room`. */
  lastToLeave(room: Big): number | null {
    const mustLeave = this.total.minus(room);
    return this.charges[this.search((index) => this.totals[index]!.gte(mustLeave))]?.at ?? null;
  }

  private get total(): Big {
    return this.totals.at(-1) ?? ZERO;
  }

  private firstAfter(time: number): number {
    return this.search((index) => this.charges[index]!.at > time);
  }

  private search(reached: (index: number) => boolean): number {
    let [low, high] = [0, this.charges.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (reached(middle)) high = middle;
      else low = middle + 1;
    }
    return low;
  }
}
