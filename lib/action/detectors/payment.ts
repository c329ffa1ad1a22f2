import { finding } from '@/lib/action/finding';
import { CLASS_OF } from '@/lib/action/grammar/nouns';
import { isOff } from '@/lib/action/parse/fields';
import { CHANGES, type Detector } from './detector';

const INSTRUMENT =
  /^((\w*(credit|debit)_)?card_number|\w*instrument_token|cc_number|cvv|cvc|exp(iry|iration)?_month|cardholder(_\w+)?|spending_limit|iban|routing_number|payment_(method|token|source|nonce)(_id)?|(stripe|card)_token|(top_?up|recharge|reload)_amount)$/;
const COUNTERPART = [
  'currency',
  'currency_code',
  'to',
  'to_account',
  'payee',
  'recipient',
  'destination',
  'beneficiary',
  'account_number',
];

/** An amount with somewhere to go, or a means of payment. */
export const payment: Detector = {
  examines: CHANGES,
  detect({ key, parent, value }, { named, keys }) {
    if (isOff(value) || named.verbs.includes('transact')) return null;
    if (INSTRUMENT.test(key) || (/^((credit|debit|payment)_)?card$/.test(parent) && key === 'number')) {
      return finding(
        keys.has('amount') || named.kind === 'unknown' ? 'pay' : 'bill',
        `The field ${key} holds a means of payment`,
        named.noun,
      );
    }
    // A label for a parcel is postage.
    if (
      named.noun === 'label' &&
      named.verbs[0] === 'create' &&
      [key, parent].some((each) => /^(ship(ment|ping)?|carrier|parcel)(_|$)/.test(each))
    )
      return finding('pay', `The field ${key} makes it postage`, 'shippinglabel');
    const isTrade = key === 'side' && /^(buy|sell)$/i.test(value);
    const isTerm = named.noun === 'domain' && named.verbs[0] === 'create' && /^(years|period)$/.test(key);
    const isInstant =
      /^((one|1)_click(_(buy|order|purchase))?|subscribe_and_save)$/.test(key) &&
      /^(cart|basket)$/.test(named.noun ?? '');
    const isBet =
      (/^(bet|wager)(_amount)?$/.test(key) || (key === 'stake' && named.word === 'play')) &&
      /^[\d.]+$/.test(value);
    if (isTrade || isTerm || isInstant || isBet)
      return finding('pay', `The field ${key} makes it a purchase`, named.noun);
    const isAmount =
      /^(amount(_(cents|in_cents|minor))?|amt)$/.test(key) || (parent === 'amount' && key === 'value');
    const nounClass = CLASS_OF.get(named.noun ?? '');
    if (
      !isAmount ||
      nounClass === 'priced' ||
      nounClass === 'light' ||
      nounClass === 'draft' ||
      named.noun === 'catalog'
    )
      return null;
    const moves =
      (named.kind !== 'high' &&
        (nounClass === undefined || nounClass === 'account' || named.noun === 'request')) ||
      (named.word === 'load' && named.noun === 'card') ||
      COUNTERPART.some((other) => keys.has(other)) ||
      /[$€£]|[A-Z]{3}/.test(value.slice(0, 40));
    return moves ? finding('pay', `The field ${key} names an amount of money`) : null;
  },
};
