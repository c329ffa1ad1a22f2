import type { Amount } from '@/lib/action/action';

export const SECONDS_IN = { second: 1, minute: 60, hour: 3600, day: 86_400 };
export type Unit = keyof typeof SECONDS_IN;

const NUMBER = new Intl.NumberFormat('en');
const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: 'short' });
const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });

export function plural(count: number, noun: string): string {
  return `${NUMBER.format(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** Groups the digits of an exact decimal, without passing it through a float. */
export function formatDecimal(value: string): string {
  return value.replace(/\d+/, (whole) => NUMBER.format(BigInt(whole)));
}

export function formatAmount({ value, currency }: Amount): string {
  const digits = formatDecimal(value).replace(/\.\d$/, (tenths) => `${tenths}0`);
  return currency ? `${digits} ${currency}` : digits;
}

/** The largest unit that measures the span exactly. */
export function inLargestUnit(seconds: number): { count: number; unit: Unit } {
  const unit =
    (['day', 'hour', 'minute'] as const).find((name) => seconds % SECONDS_IN[name] === 0) ?? 'second';
  return { count: seconds / SECONDS_IN[unit], unit };
}

export function formatTimeLeft(ms: number): string {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  const minutes = Math.floor(seconds / 60);
  if (minutes >= 60) return `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
  return `${minutes}:${String(seconds % 60).padStart(2, '0')}`;
}

export function formatTime(at: number): string {
  return TIME.format(at);
}

export function formatDay(at: number): string {
  return DAY.format(at);
}

/** A term of the model, such as `change_privilege` or `blastRadius`, as plain words. */
export function words(term: string): string {
  return term.replaceAll('_', ' ').replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
}
