import Big from 'big.js';
import type { Amount } from '@/lib/action/action';
import type { Field } from '@/lib/action/parse/fields';

const AMOUNT_KEY =
  /^((total|payment|transfer|charge|order|grand|refund|send|donation)_)?(amount|amt|total|sum)(_(in_)?(cents|minor|minor_units|usd|eur|gbp|value))?$/;
const EXTRA_KEY = /^(tip|gratuity|fee|surcharge|shipping|tax|value)(_(amount|cents))?$/;
const PRICE_KEY = /^(total_)?(price|cost)(_(in_)?cents)?$/;
/** `$` alone is read as US dollars, and `¥` names no one currency. */
const SYMBOLS: Record<string, string> = {
  $: 'USD',
  US$: 'USD',
  CA$: 'CAD',
  C$: 'CAD',
  A$: 'AUD',
  AU$: 'AUD',
  NZ$: 'NZD',
  HK$: 'HKD',
  NT$: 'TWD',
  R$: 'BRL',
  '€': 'EUR',
  '£': 'GBP',
  '₹': 'INR',
  '₩': 'KRW',
};
const WORDS: Record<string, string> = {
  DOLLAR: 'USD',
  DOLLARS: 'USD',
  EURO: 'EUR',
  EUROS: 'EUR',
  POUND: 'GBP',
  POUNDS: 'GBP',
  YEN: 'JPY',
};
const NO_MINOR_UNIT = /^(JPY|KRW|VND|CLP|ISK|PYG|UGX|XAF|XOF|XPF|RWF|BIF|DJF|GNF|KMF|VUV)$/;

/** The one amount that the fields agree on. Missing, negative or given twice with different values is `null`. */
export function amountOf(fields: Field[]): Amount | null {
  const amounts = fields.filter(
    ({ key, parent }) =>
      AMOUNT_KEY.test(key) || (/^(value|minor_units)$/.test(key) && AMOUNT_KEY.test(parent)),
  );
  const prices = fields.filter(({ key }) => PRICE_KEY.test(key));
  // The price of one says nothing of the price of several.
  const several =
    fields.some(({ key, value }) => /^(quantity|qty)$/.test(key) && value !== '1') || prices.length > 1;
  if (amounts.length === 0 && several) return null;
  // Only a total is sure to include a quantity or a charge on top.
  const more = fields.some(
    ({ key, parent, value }) =>
      (/^(quantity|qty)$/.test(key) && value !== '1') ||
      (EXTRA_KEY.test(key) && !AMOUNT_KEY.test(parent) && /^\W?0*[.,]?0*[1-9]/.test(value)),
  );
  if (more && !amounts.some(({ key, parent }) => `${parent} ${key}`.includes('total'))) return null;
  const currencies = fields.filter(({ key }) => /^((iso_)?currency(_(code|iso))?|ccy)$/.test(key));
  return agreedAmount([...amounts, ...(several ? [] : prices)], currencies);
}

export function agreedAmount(amounts: Field[], currencyFields: Field[]): Amount | null {
  const read = amounts.map(({ value }) => parseAmount(value));
  const currencies = new Set([
    ...currencyFields.map(({ value }) => value.trim().toUpperCase()),
    ...amounts.map(({ key }) => /_(usd|eur|gbp)$/.exec(key)?.[1]?.toUpperCase() ?? ''),
    ...read.map((amount) => amount?.currency ?? ''),
  ]);
  currencies.delete('');
  const [currency = null, otherCurrency] = currencies;
  if (otherCurrency !== undefined || (currency !== null && !/^[A-Z]{3,4}$/.test(currency))) return null;
  const values = new Set(
    read.map((amount, at) => {
      if (amount === null) return null;
      // A bare 2500 may be cents or units, and is read as the larger. Only the field's name can say cents.
      const inCents = /cents|minor/.test(amounts[at]?.key ?? '') && !NO_MINOR_UNIT.test(currency ?? '');
      return new Big(amount.value).div(inCents ? 100 : 1).toFixed();
    }),
  );
  const [value = null] = values;
  if (value === null || values.size > 1) return null;
  // The same field again is another payment of a list, where `amount` beside `total` is the same one.
  const repeats = mostRepeats(amounts.map(({ parent, key }) => `${parent}.${key}`));
  return { value: new Big(value).times(repeats).toFixed(), currency };
}

function mostRepeats(names: string[]): number {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return Math.max(...counts.values());
}

/** An amount as people write it: `$1,234.50`, `1.234,50 €`, `USD 12`. */
function parseAmount(written: string): Amount | null {
  if (written.length > 60) return null;
  const match = /^([^\d\s.,()+−-]*)\s*(\.\d+|\d(?:[\d.,'’\s]*\d)?)\s*([^\d\s.,()+−-]*)$/.exec(written.trim());
  if (!match) return null;
  const [, before = '', digits = '', after = ''] = match;
  const marks = [before, after]
    .filter((mark) => mark !== '' && mark !== '¥')
    .map((mark) => mark.toUpperCase());
  const currencies = marks.map(
    (mark) => SYMBOLS[mark] ?? WORDS[mark] ?? (/^[A-Z]{3}$/.test(mark) ? mark : null),
  );
  const value = parseNumber(digits.replace(/['’\s]/g, ''));
  if (value === null || currencies.includes(null)) return null;
  return { value, currency: currencies.at(-1) ?? null };
}

function parseNumber(digits: string): string | null {
  if (/^\d+$/.test(digits)) return digits;
  // `1.500` may be one and a half or fifteen hundred, and is read as the larger.
  if (/^[1-9]\d{0,2}([.,])(\d{2,3}\1)*\d{3}$/.test(digits)) return digits.replace(/\D/g, '');
  const match = /^(\d*|\d{1,3}(?:([.,])\d{2,3})+)([.,])(\d+)$/.exec(digits);
  return match && match[2] !== match[3] ? `${match[1]?.replace(/\D/g, '') || '0'}.${match[4]}` : null;
}
