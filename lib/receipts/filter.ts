import { z } from 'zod';
import type { Receipt } from './receipt';

const Text = z.string().min(1).max(200);

/** Chooses actions. One is chosen, with all its receipts, if any of them meets every condition. */
export const Filter = z
  .strictObject({
    /** Words that must all appear, in any case. */
    text: Text,
    /** A part of the site's name. */
    site: Text,
    verb: Text,
    decision: z.enum(['allowed', 'asked', 'denied', 'unknown']),
    delegation: Text,
    run: Text,
    from: z.iso.datetime(),
    before: z.iso.datetime(),
  })
  .partial();
export type Filter = z.infer<typeof Filter>;

const DECIDED = { allow: 'allowed', approval_required: 'asked', step_up_required: 'asked', deny: 'denied' };

export const isFiltering = (filter: Filter): boolean => Object.values(filter).some(Boolean);

/** What the receipts of one action share. Any other receipt stands alone. */
export const groupOf = (receipt: Receipt): string =>
  'action_id' in receipt ? receipt.action_id : `receipt ${receipt.seq}`;

export const delegationOf = (receipt: Receipt): string | null =>
  'delegation' in receipt ? receipt.delegation : null;

export const siteOf = (receipt: Receipt): string | null => ('site' in receipt ? receipt.site : null);

/** A receipt's decision in a word, or `unknown` for that outcome. */
export function decidedOf(receipt: Receipt): string | null {
  if (receipt.type === 'decision') return DECIDED[receipt.decision];
  return receipt.type === 'outcome' && receipt.outcome === 'unknown' ? 'unknown' : null;
}

export function fileNamesOf(receipt: Receipt): string[] {
  return receipt.type === 'decision' ? (receipt.files?.map(({ name }) => name ?? '(unnamed)') ?? []) : [];
}

export function verbsOf(receipt: Receipt): string[] {
  if (receipt.type === 'decision' && receipt.verbs.length > 0) return receipt.verbs;
  return 'action' in receipt ? [receipt.action] : [];
}

const folded = (text: string): string => text.normalize('NFKC').toLowerCase();

function wordsOf(receipt: Receipt): string {
  const more =
    receipt.type === 'decision'
      ? [
          receipt.ticket,
          receipt.agent,
          receipt.note,
          ...receipt.reasons,
          ...(receipt.recipients ?? []),
          ...fileNamesOf(receipt),
        ]
      : [];
  return folded([receipt.summary, siteOf(receipt), ...more].join(' '));
}

export function matcher(filter: Filter): (receipt: Receipt) => boolean {
  const { verb, decision, delegation, run, from, before } = filter;
  const words = filter.text ? folded(filter.text).split(/\s+/) : [];
  const site = folded(filter.site ?? '').trim();
  return (receipt) => {
    if (run && receipt.run !== run) return false;
    if (from && Date.parse(receipt.timestamp) < Date.parse(from)) return false;
    if (before && Date.parse(receipt.timestamp) >= Date.parse(before)) return false;
    if (site && !siteOf(receipt)?.includes(site)) return false;
    if (verb && !verbsOf(receipt).includes(verb)) return false;
    if (decision && decidedOf(receipt) !== decision) return false;
    if (delegation && !delegationOf(receipt)?.includes(delegation)) return false;
    const text = words.length > 0 ? wordsOf(receipt) : '';
    return words.every((word) => text.includes(word));
  };
}

export function describeFilter(filter: Filter): string {
  return Object.entries(filter)
    .map(([name, value]) => `${name} ${JSON.stringify(value)}`)
    .join(', ');
}
