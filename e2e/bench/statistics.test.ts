import { expect, test } from 'vitest';
import { compare, interleave, median, quantile } from './statistics';

test('quantiles sort by value, and interpolate', () => {
  expect(median([100, 9, 20])).toBe(20);
  expect(median([4, 1, 3, 2])).toBe(2.5);
  expect([0, 0.25, 1].map((share) => quantile([10, 20, 30, 40], share))).toEqual([10, 17.5, 40]);
  expect(() => median([])).toThrow('Nothing was measured');
});

test('a load that falls on both arms of a round does not move the ratio, nor does one stall', () => {
  expect(compare([2, 20, 200, 6, 900], [1, 10, 100, 3, 1])).toEqual({ ratio: 2, low: 2, high: 2 });
});

test('arms take turns at going first, and warm-up rounds are left out', async () => {
  let order = '';
  const arm = (name: string, base: number) => (round: number) => ((order += name), base + round);
  const figures = await interleave([arm('a', 10), arm('b', 20), arm('c', 30)], { rounds: 2, warmUp: 1 });
  expect(order).toBe('abcbcacab');
  expect(figures).toEqual([
    [11, 12],
    [21, 22],
    [31, 32],
  ]);
});
