import { duration, load, machine, printTable } from '../report';
import { compare, median } from '../statistics';

const SCALE = Number(process.env.AMBIT_SCALE ?? 1);
if (!(SCALE > 0)) throw new Error('AMBIT_SCALE must be a number above 0, such as 0.1.');

/** A count of rounds or requests. A trial run makes them all smaller. */
export const scaled = (count: number): number => Math.max(1, Math.round(count * SCALE));

const HEAD = ['Work', 'Time', 'Against', 'Its time', 'Ratio', 'Middle half', 'Target', 'Load'];

export const judged = (ratio: number, target: number): string =>
  `${target}×, ${ratio > target ? 'missed' : 'met'}`;

/** Collects the figures of a run, to print them together at its end. */
export class Sheet {
  private readonly tables = new Map<string[], string[][]>([[HEAD, []]]);

  pair([work, times]: [string, number[]], [against, theirs]: [string, number[]], target?: number): void {
    const { ratio, low, high } = compare(times, theirs);
    this.row(HEAD, [
      work,
      duration(median(times)),
      against,
      duration(median(theirs)),
      `${ratio.toFixed(2)}×`,
      `${low.toFixed(2)}–${high.toFixed(2)}`,
      target === undefined ? '' : judged(ratio, target),
      load(),
    ]);
  }

  row(head: string[], cells: string[]): void {
    this.tables.set(head, [...(this.tables.get(head) ?? []), cells]);
  }

  print(): void {
    console.log(`\n${machine()}${SCALE === 1 ? '' : `. A trial at scale ${SCALE}`}`);
    for (const [head, rows] of this.tables) if (rows.length > 0) printTable(head, rows);
  }
}
