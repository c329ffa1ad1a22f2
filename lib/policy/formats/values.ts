import Big from 'big.js';
import parseDuration from 'parse-duration';
import { DAY, perOf } from '@/lib/policy/envelope';
import { EVERY_SITE, SITE_PATTERN } from '@/lib/policy/sites';
import { fail, quote, type Node } from './document';
import { lookUp, text } from './fields';

const SYMBOLS = new Map(
  Object.entries({
    ...{ $: 'USD', US$: 'USD', '€': 'EUR', EURO: 'EUR', EUROS: 'EUR', '£': 'GBP', '₹': 'INR', '₩': 'KRW' },
    ...{ NT$: 'TWD', HK$: 'HKD', CA$: 'CAD', A$: 'AUD', AU$: 'AUD', NZ$: 'NZD', R$: 'BRL' },
  }),
);
const CURRENCIES = new Set([...Intl.supportedValuesOf('currency'), 'BTC', 'ETH']);
/** Where these are written, a comma only ever groups thousands. */
const COMMA_GROUPS = ['USD', 'GBP', 'JPY', 'CNY', 'TWD', 'HKD', 'KRW', 'INR', 'AUD'];

/** Full-width digits and no-break spaces become plain ones. */
function plain(node: Node): string {
  const typed = text(node).normalize('NFKC');
  return typed.length > 300 ? fail(node, `${quote(typed)} is too long`) : typed;
}

function decimal(node: Node, typed: string, commaGroups: boolean): Big {
  const digits = typed.replace(/(?<=\d)[ '’_](?=\d{3}(\D|$))/g, '');
  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(digits)) {
    const whole = digits.replace(/[.,]/, '');
    if (commaGroups && digits.includes(',')) return new Big(whole);
    fail(
      node,
      `${quote(typed)} could mean ${whole} or ${+digits.replace(',', '.')}. Write it without a thousands separator.`,
    );
  }
  if (/^\d*[.,]?\d+$/.test(digits)) return new Big(digits.replace(',', '.'));
  if (/^\d{1,3}(,\d{2,3})*,\d{3}(\.\d+)?$/.test(digits)) return new Big(digits.replaceAll(',', ''));
  if (/^\d{1,3}(\.\d{3})+(,\d+)?$/.test(digits)) return new Big(digits.replaceAll('.', '').replace(',', '.'));
  return fail(node, `${quote(text(node))} is not a number of zero or more`);
}

/** `$20`, `20,00 €` and `usd 20` become `20 USD` or `20 EUR`. */
export function money(node: Node): string {
  const typed = plain(node);
  const [, before = '', number, after = ''] = /^([^\d.,-]*)([\d.,][\d.,'’_ ]*)([^\d]*)$/.exec(typed) ?? [];
  if (!number) return fail(node, `${quote(typed)} is not an amount of zero or more, such as 20 USD`);
  const names = [before, after].map((name) => name.trim().toUpperCase()).filter(Boolean);
  // In `$20 CAD` the code says which dollar it is.
  const named = names.length === 2 ? names.filter((name) => name !== '$') : names;
  const [currency, ...others] = new Set(named.map((name) => SYMBOLS.get(name) ?? name));
  if (!currency) return fail(node, `${quote(typed)} needs a currency, as in ${number.trim()} USD`);
  if (others.length > 0 || !CURRENCIES.has(currency)) {
    fail(node, `${quote(typed)} does not name one currency. Use its three-letter code, such as USD or JPY.`);
  }
  return `${decimal(node, number.trim(), COMMA_GROUPS.includes(currency)).toFixed()} ${currency}`;
}

export function count(node: Node): number {
  const value = decimal(node, plain(node), true).toNumber();
  return Number.isSafeInteger(value) ? value : fail(node, `${quote(text(node))} is not a whole number`);
}

export function bytes(node: Node): number {
  const [, number, prefix = '', binary] =
    /^([\d.,'’_ ]+?) ?(?:([kmgt])(i)?b|b|bytes?)?$/i.exec(plain(node)) ?? [];
  if (!number) return fail(node, `${quote(text(node))} is not a size, such as 500 MB`);
  const unit = (binary ? 1024 : 1000) ** (prefix ? 'kmgt'.indexOf(prefix.toLowerCase()) + 1 : 0);
  return decimal(node, number, true).times(unit).round().toNumber();
}

const ADVERBS = new Map(Object.entries({ hourly: '1h', daily: '1d', weekly: '7d', monthly: '1 month' }));
/** The panel's form shows a length of time in the person's language, and reads it back. */
const CHINESE_UNITS: Record<string, string> = {
  秒: 's',
  分: 'min',
  分鐘: 'min',
  小時: 'hour',
  天: 'day',
  日: 'day',
  週: 'week',
  周: 'week',
  個月: 'month',
  年: 'year',
};
const DURATION =
  /^(\d+(\.\d{1,2})? ?(s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?|d|days?|w|wks?|weeks?|months?|years?) ?)+$/;

/** `1 day`, `day` and `24 H` become `1d`. */
export function duration(node: Node): string {
  const typed = plain(node)
    .toLowerCase()
    .replace(/\p{sc=Han}+/gu, (unit) => CHINESE_UNITS[unit] ?? unit);
  const spelled = ADVERBS.get(typed) ?? typed.replace(/^(an? |one )?(?=[a-z]{3})/, '1 ');
  // The library skips words that it does not know, so the whole text is checked first.
  const ms = DURATION.test(spelled) ? parseDuration(spelled) : null;
  if (!ms) return fail(node, `${quote(text(node))} is not a length of time, such as 30 min, 24h or 7 days`);
  const whole = spelled.includes('month') ? Math.ceil(ms / DAY) * DAY : Math.ceil(ms / 1000) * 1000;
  return perOf(whole);
}

const MONTHS = 'JANUARY FEBRUARY MARCH APRIL MAY JUNE JULY AUGUST SEPTEMBER OCTOBER NOVEMBER DECEMBER'.split(
  ' ',
);

/** `31 Jan 2030` and `1/31/2030` with the year first. `01/02/2030` could be either month, and is refused. */
function yearFirst(node: Node): string {
  const typed = plain(node).toUpperCase();
  const [, first = '', second = '', year] =
    /^(\d\d?|[A-Z]{3,})[-/. ]+(\d\d?|[A-Z]{3,})[-/., ]+(\d{4})$/.exec(typed) ?? [];
  if (!year) return typed;
  const monthOf = (part: string): number => MONTHS.findIndex((name) => name.startsWith(part)) + 1;
  if (monthOf(first) || +second > 12) return `${year}-${monthOf(first) || first}-${second}`;
  if (monthOf(second) || +first > 12 || +first === +second)
    return `${year}-${monthOf(second) || second}-${first}`;
  return fail(
    node,
    `${quote(text(node))} could have its day or its month first. Write it as year-month-day.`,
  );
}

export function date(node: Node): string {
  const typed = yearFirst(node);
  const [, year, month = '', day = '', time] =
    /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:[T ](.+))?$/.exec(typed) ?? [];
  if (!year) return fail(node, `write ${quote(text(node))} as year-month-day, such as 2030-01-31`);
  const calendarDay = `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  if (time === undefined) return calendarDay;
  const [, clock, seconds = ':00', zone] =
    /^(\d\d:\d\d)(:\d\d(?:\.\d+)?)? ?(Z|[+-]\d\d:?\d\d)$/.exec(time) ?? [];
  if (!zone) fail(node, `${quote(text(node))} needs a time zone, as in ${calendarDay}T18:00Z`);
  return `${calendarDay}T${clock}${seconds}${zone.replace(/(\d\d)(\d\d)/, '$1:$2')}`;
}

export function flag(node: Node): boolean {
  if (lookUp(text(node), ['true', 'yes', 'on'])) return true;
  return lookUp(text(node), ['false', 'no', 'off'])
    ? false
    : fail(node, `write true or false, not ${quote(text(node))}`);
}

/** The site pattern in a host or pasted web address, or `null` if it has none. */
export function sitePattern(written: string): string | null {
  // A word processor's quotes are not YAML's, and a URL would fold them into the host's name.
  const typed = written.replace(/^[“‘„«](.*)[”’“»]$/s, '$1');
  if (typed === EVERY_SITE) return typed;
  const [, scheme, wildcard = '', rest = ''] = /^(?:([a-z][\w+.-]*):\/\/)?(\*\.)?(.*)$/is.exec(typed) ?? [];
  // `a.example@b.example` and `urn:x` would be read as another host than they seem to name.
  if (!/^(https?|wss?)$/i.test(scheme ?? 'http') || /^[^/?#]*[^\p{L}\p{M}\p{N}/?#.:_[\]-]|^\/|\s/u.test(rest))
    return null;
  const address = `${scheme ?? 'http'}://${rest}`;
  if (!URL.canParse(address)) return null;
  const { hostname, port } = new URL(address);
  // A URL drops `:80`, which a bare host means to keep.
  const kept = port || (!scheme && /^[^/?#]*:80([/?#]|$)/.test(rest) ? '80' : '');
  const pattern = `${wildcard}${hostname.replace(/\.$/, '')}${kept && `:${kept}`}`;
  return SITE_PATTERN.test(pattern) ? pattern : null;
}

export function site(node: Node): string {
  return (
    sitePattern(text(node)) ??
    fail(node, `${quote(text(node))} is not a web host, such as mail.example.com or "*.example.com"`)
  );
}

export function mailDomain(node: Node): string {
  const pattern = sitePattern(text(node).replace(/^\*?@/, ''));
  return pattern ?? fail(node, `${quote(text(node))} is not a domain, such as example.com`);
}
