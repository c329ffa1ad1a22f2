export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** Between two neighbours, it lies on the line that joins them. */
export function quantile(values: number[], share: number): number {
  if (values.length === 0) throw new RangeError('Nothing was measured.');
  const sorted = values.toSorted((a, b) => a - b);
  const place = share * (sorted.length - 1);
  const [below, above] = [sorted[Math.floor(place)], sorted[Math.ceil(place)]];
  return below + (above - below) * (place % 1);
}

export const median = (values: number[]): number => quantile(values, 0.5);

/** Each round is compared with itself, so a change in the machine's load between rounds cancels out. */
export function compare(work: number[], against: number[]) {
  const ratios = work.map((value, round) => value / against[round]);
  return { ratio: median(ratios), low: quantile(ratios, 0.25), high: quantile(ratios, 0.75) };
}

/** Runs every arm once a round, and a different one first each time. Returns each arm's figures, by round. */
export async function interleave(
  arms: ((round: number) => number | Promise<number>)[],
  { rounds, warmUp }: { rounds: number; warmUp: number },
): Promise<number[][]> {
  const figures = arms.map((): number[] => []);
  for (let round = 0; round < warmUp + rounds; round++) {
    for (let turn = 0; turn < arms.length; turn++) {
      const arm = (round + turn) % arms.length;
      const figure = await arms[arm](round);
      if (round >= warmUp) figures[arm].push(figure);
    }
  }
  return figures;
}

export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}
