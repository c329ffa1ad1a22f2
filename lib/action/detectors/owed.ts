import { doubtedFor } from '@/lib/action/finding';
import { isOff } from '@/lib/action/parse/fields';
import type { Detector } from './detector';

const OWED: [noun: RegExp, key: RegExp][] = [
  [/^(customer|user|account)$/, /^((account|credit|wallet)_)?balance$|^(store_)?credits?$/],
  [/^(employee|contractor)$/, /^(pay|hourly|daily)_rate$|^(wage|compensation|bonus)(_amount)?$/],
  [/^(invoice|bill)$/, /^(amount_paid|paid_amount|payment_(details|instructions))$/],
];

/** An edit of a record that changes what somebody is owed, or where it is to be paid. No money moves yet. */
export const owed: Detector = {
  examines: ['write'],
  detect(field, { named }) {
    const { key, parent, value, depth } = field;
    if (named.verbs[0] !== 'update' || depth > 1 || isOff(value) || Number(value) === 0) return null;
    return OWED.some(([noun, name]) => noun.test(named.noun ?? '') && (name.test(key) || name.test(parent)))
      ? doubtedFor(named, field, 'may change what is owed or where it is paid')
      : null;
  },
};
