import { useEffect, useMemo, useState } from 'react';
import { readChosen } from '@/lib/ledger/receipt-queries';
import type { Span } from '@/lib/receipts/chain';
import { type Filter, groupOf, isFiltering } from '@/lib/receipts/filter';
import type { Receipt } from '@/lib/receipts/receipt';
import { PAGE_SIZE } from '@/lib/receipts/source';

export const TIMELINE_PAGE = 60;

/** What was found among the receipts that follow `after`, up to `last`. */
interface Found {
  /** The filter, and the start of the chain. A change of either starts afresh. */
  of: string;
  after: number;
  last: number;
  receipts: Map<number, Receipt>;
}

/**
 * The chosen receipts, newest first, read backwards until there are `wanted` of them. Receipts never change, so each
 * stretch is read once. `done` says that there are no older ones.
 */
export function useReceipts(
  span: Span,
  filter: Filter,
  wanted: number,
): { receipts: Receipt[]; done: boolean } {
  const [start, end] = [span.after.seq, span.last.seq];
  const of = JSON.stringify([filter, start]);
  const [state, setState] = useState<Found | Error>({ of, after: end, last: end, receipts: new Map() });
  if (state instanceof Error) throw state;
  if (state.of !== of) setState({ of, after: end, last: end, receipts: new Map() });

  const { after, last, receipts } = state;
  const newer = last < end;
  const older = after > start && receipts.size < wanted;
  useEffect(() => {
    if (state.of !== of || !(newer || older)) return;
    const size = isFiltering(filter) ? PAGE_SIZE : TIMELINE_PAGE;
    const [from, to] = newer
      ? [last, Math.min(end, last + PAGE_SIZE)]
      : [Math.max(start, after - size), after];
    const shown = new Set(newer ? [...receipts.values()].map(groupOf) : []);
    readChosen(from, to, filter, (group) => shown.has(group)).then(
      (page) => {
        const all = new Map([...receipts, ...page.map((receipt) => [receipt.seq, receipt] as const)]);
        const next = { of, after: Math.min(after, from), last: Math.max(last, to), receipts: all };
        setState((now) => (now === state ? next : now));
      },
      (error: Error) => setState(error),
    );
  }, [state, of, newer, older, filter, start, end, after, last, receipts]);

  const sorted = useMemo(() => [...receipts.values()].sort((a, b) => b.seq - a.seq), [receipts]);
  return { receipts: sorted, done: after <= start && !newer };
}
