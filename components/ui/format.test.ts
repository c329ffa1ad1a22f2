import { expect, test } from 'vitest';
import { formatAmount, formatGivenTime, formatList, formatTimeLeft, inLargestUnit } from './format';

test('an amount keeps every digit', () => {
  expect(formatAmount({ value: '9007199254740993.1050', currency: 'USD' })).toBe(
    '9,007,199,254,740,993.1050 USD',
  );
  expect(formatAmount({ value: '0.5', currency: null })).toBe('0.50');
});

test('a time with a zone is shown in the person’s own', () => {
  const shown = formatGivenTime('2027-03-02T12:00:00+02:00');
  expect(shown).toBe(formatGivenTime('2027-03-02T10:00:00Z'));
  expect(shown).not.toBe(formatGivenTime('2027-03-02T12:00:00Z'));
});

test.each([
  ['2027-03-02T12:00:00', '2027-03-02 12:00:00, in the site’s time'],
  ['2027-03-02', '2027-03-02'],
])('the time %s names no zone, and stays as written', (given, shown) => {
  expect(formatGivenTime(given)).toBe(shown);
});

test('a list has a space after each comma', () => expect(formatList(['a', 'b'])).toBe('a, b'));

test.each([
  [-5000, '0:00'],
  [65_900, '1:05'],
  [3_599_000, '59:59'],
  [86_400_000, '24 h 0 min'],
])('%i ms left reads %s', (ms, text) => expect(formatTimeLeft(ms)).toBe(text));

test.each([
  [90, 90, 'second'],
  [600, 10, 'minute'],
  [86_400, 1, 'day'],
])('%i seconds are %i of the unit %s', (seconds, count, unit) => {
  expect(inLargestUnit(seconds)).toEqual({ count, unit });
});
