import type { Amount } from '@/lib/action/action';
import { chooseLanguage } from '@/lib/language/languages';
import { currentLanguage, t } from '@/lib/language/messages';
import { worded } from '@/lib/language/worded';

export const SECONDS_IN = { second: 1, minute: 60, hour: 3600, day: 86_400 };
export type Unit = keyof typeof SECONDS_IN;

/** The browser's own region, such as en-GB, if it is one of the panel's language. */
const { locale: regional } = new Intl.DateTimeFormat().resolvedOptions();
const LOCALE =
  chooseLanguage('auto', [regional]) === currentLanguage() &&
  regional.startsWith(currentLanguage().slice(0, 2))
    ? regional
    : currentLanguage();

const NUMBER = new Intl.NumberFormat(currentLanguage());
const TIME = new Intl.DateTimeFormat(LOCALE, { timeStyle: 'short' });
const ZONED_TIME = new Intl.DateTimeFormat(LOCALE, {
  hour: 'numeric',
  minute: '2-digit',
  timeZoneName: 'short',
});
const DAY = new Intl.DateTimeFormat(LOCALE, { dateStyle: 'medium' });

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

export function formatSpan(seconds: number): string {
  const { count, unit } = inLargestUnit(seconds);
  return new Intl.NumberFormat(currentLanguage(), {
    style: 'unit',
    unit,
    unitDisplay: 'long',
    useGrouping: false,
  }).format(count);
}

/** "per hour", "per 2 days". */
export function formatWindow(ms: number): string {
  return t('per {span}', { span: formatSpan(ms / 1000).replace(/^1 /, '') });
}

export function formatEither(choices: string[]): string {
  return choices.reduce((first, second) => t('{first} or {second}', { first, second }));
}

export function formatList(items: readonly string[]): string {
  return items.join(t(',  @@between the items of a list'));
}

export function formatTimeLeft(ms: number): string {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  const minutes = Math.floor(seconds / 60);
  if (minutes >= 60)
    return t('{hours} h {minutes} min', { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
  return `${minutes}:${String(seconds % 60).padStart(2, '0')}`;
}

export function formatTime(at: number): string {
  return TIME.format(at);
}

export function formatDay(at: number): string {
  return DAY.format(at);
}

export function formatMoment(at: number): string {
  return t('{day}, {time}', { day: formatDay(at), time: formatTime(at) });
}

/** A time from a request. Without a zone it is the site's, which Ambit does not know, so it stays as written. */
export function formatGivenTime(text: string): string {
  const at = /:\d\d(\.\d+)?(Z|[+-]\d\d:?\d\d)$/.test(text) ? Date.parse(text) : NaN;
  if (!Number.isNaN(at)) return t('{day}, {time}', { day: formatDay(at), time: ZONED_TIME.format(at) });
  return text.includes(':') ? t('{time}, in the site’s time', { time: text.replace('T', ' ') }) : text;
}

/** A term of the model, such as `change_privilege` or `blastRadius`, in the person's language. */
export function term(name: string): string {
  return worded(words(name), 'term');
}

/** Anybody's name for something, with spaces between its words. */
export function words(name: string): string {
  return name.replaceAll('_', ' ').replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
}
