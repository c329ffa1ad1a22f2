import { destinationsIn, isStorage } from '@/lib/action/facts/destinations';
import { isRecipientField } from '@/lib/action/facts/recipients';
import { finding, type Finding } from '@/lib/action/finding';
import type { Field } from '@/lib/action/parse/fields';
import type { Context, Detector } from './detector';
import { isCondition } from './states';

const COPY = /^(export|dump|backup|takeout)s?$/;
/** In these, an address or a bucket may as well say what to fetch. */
const FETCHES = /^(download|copy|move|upload|sync|clone)$/;

/** An export is a read only while it comes back to the browser. */
export const delivery: Detector = {
  examines: ['read', 'write', 'unknown', 'high'],
  detect(field, context) {
    if (isCondition(field, context.named)) return null;
    const { word = '', noun = '', kind } = context.named;
    const mayDeliver =
      makesCopy(context) ||
      (kind === 'write' && noun === 'report') ||
      (FETCHES.test(word) && isPlainlyDestination(field) && (word === 'download' || isStorage(field.value)));
    return mayDeliver ? deliveryBy(field) : null;
  },
};

/** In a link, `email` and `bucket` only filter. */
export function deliveryInLink(field: Field, words: string[]): Finding | null {
  return words.includes('export') && isPlainlyDestination(field) ? deliveryBy(field) : null;
}

function deliveryBy(field: Field): Finding | null {
  return destinationsIn(field).length > 0
    ? finding('send', `The field ${field.key} names where to send a copy`, 'export')
    : null;
}

/** To list, restore or delete exports makes none. */
function makesCopy({ named: { word = '', kind, verbs }, words }: Context): boolean {
  if (kind === 'read') return word === 'export';
  return !/^(restore|import)$/.test(word) && verbs[0] !== 'delete' && words.some((each) => COPY.test(each));
}

function isPlainlyDestination(field: Field): boolean {
  return (
    (isRecipientField(field) && field.key !== 'emails') ||
    [field.key, field.parent].some((each) => /^(dest|destination|target|to|deliver)(_|$)/.test(each))
  );
}
