import { isStorage, namesDestination } from '@/lib/action/facts/destinations';
import { doubtedFor, finding, type Finding } from '@/lib/action/finding';
import type { Field } from '@/lib/action/parse/fields';
import type { Detector } from './detector';
import { isCondition } from './states';

const COPY = /^(export|dump|backup|takeout)s?$/;
/** Making one of these for an address mails it there. */
const PAPER = /^(pdf|csv|statements?|receipts?|transcripts?)$/;
/** In a link or a download, `email` and `bucket` only say what to fetch. */
const PLAIN_DESTINATION = /^(dest|destination|(send|mail|email|deliver)_to)(_|$)/;

/** An export is a read only while it comes back to the browser. */
export const delivery: Detector = {
  examines: ['read', 'write', 'high'],
  detect(field, { named, words }) {
    const { word = '', noun = '', kind, verbs, doubt } = named;
    if (isCondition(field, named) || !namesDestination(field)) return null;
    const isAboutCopy = words.some((each) => COPY.test(each));
    const isNew = verbs[0] === 'create';
    const delivers =
      word === 'export' ||
      (isAboutCopy && verbs[0] === 'communicate') ||
      (isNew && noun === 'export') ||
      (isPlain(field) && (word === 'download' || (/^(copy|upload)$/.test(word) && isStorage(field.value))));
    // What may be more than an export stays unknown, which no rule about messages can allow.
    if (delivers && doubt === undefined) return deliveryBy(field);
    const isPaper =
      isNew &&
      (noun === 'report' || PAPER.test(words.findLast((each) => !/^(generate|create)$/.test(each)) ?? ''));
    const mayDeliver = isAboutCopy || isPaper || isStorage(field.value);
    return kind === 'write' && mayDeliver && !/^(restore|import)$/.test(word)
      ? doubtedFor(named, field, 'may name where to send a copy')
      : null;
  },
};

export function deliveryInLink(field: Field, words: string[]): Finding | null {
  return words.includes('export') && isPlain(field) && namesDestination(field) ? deliveryBy(field) : null;
}

function deliveryBy({ key }: Field): Finding {
  return finding('send', `The field ${key} names where to send a copy`, 'export');
}

function isPlain({ key, parent }: Field): boolean {
  return PLAIN_DESTINATION.test(key) || PLAIN_DESTINATION.test(parent);
}
