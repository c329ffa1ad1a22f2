import { useVirtualizer } from '@tanstack/react-virtual';
import { type ReactNode, useEffect, useLayoutEffect, useMemo, useState } from 'react';
import { formatDay } from '@/components/ui/format';
import { t } from '@/lib/language/messages';
import type { Span } from '@/lib/receipts/chain';
import type { Filter } from '@/lib/receipts/filter';
import { ActivityRow } from './ActivityRow';
import { isNotice, type Row, rowsOf } from './rows';
import { TIMELINE_PAGE, useReceipts } from './useReceipts';

const ROW_PX = 56;
const SPARE_ROWS = 8;

const dayOf = (row: Row | undefined): string | undefined =>
  row && formatDay(Date.parse(row.receipts[0].timestamp));

/** How far down its scrolling screen the list starts, which changes as what is above it opens and closes. */
function useOffset(list: HTMLElement | null): number {
  const [offset, setOffset] = useState(0);
  useLayoutEffect(() => {
    if (!list?.parentElement) return;
    const observer = new ResizeObserver(() => setOffset(list.offsetTop));
    observer.observe(list.parentElement);
    return () => observer.disconnect();
  }, [list]);
  return offset;
}

interface Props {
  span: Span;
  filter: Filter;
  /** The last receipt that the person had seen before. */
  seen: number;
}

/** Draws only the rows in view, and reads older ones as the end comes near. */
export function Timeline({ span, filter, seen }: Props): ReactNode {
  const [wanted, setWanted] = useState(TIMELINE_PAGE);
  const [opened, setOpened] = useState<string[]>([]);
  const [list, setList] = useState<HTMLElement | null>(null);
  const { receipts, done } = useReceipts(span, filter, wanted);
  const rows = useMemo(() => rowsOf(receipts), [receipts]);
  const scrollMargin = useOffset(list);
  // eslint-disable-next-line react-hooks/incompatible-library -- Nothing of the virtualiser's is memoised here.
  const virtual = useVirtualizer({
    count: rows.length,
    getScrollElement: () => list?.closest<HTMLElement>('[role=tabpanel]') ?? null,
    getItemKey: (index) => rows[index]!.key,
    estimateSize: () => ROW_PX,
    overscan: SPARE_ROWS,
    scrollMargin,
  });
  const items = virtual.getVirtualItems();
  const nearEnd = items.at(-1)?.index === rows.length - 1;
  useEffect(() => {
    if (nearEnd) setWanted(receipts.length + TIMELINE_PAGE);
  }, [nearEnd, receipts.length]);

  const toggle = (key: string): void =>
    setOpened((keys) => (keys.includes(key) ? keys.filter((other) => other !== key) : [...keys, key]));
  return (
    <>
      <ul
        ref={setList}
        aria-label={t('Timeline')}
        className="relative"
        style={{ height: virtual.getTotalSize() }}
      >
        {items.map(({ index, key, start }) => {
          const row = rows[index]!;
          const day = dayOf(row);
          const [first, last] = [dayOf(rows[index - 1]) !== day, dayOf(rows[index + 1]) !== day];
          return (
            <li
              key={key}
              ref={virtual.measureElement}
              data-index={index}
              aria-posinset={index + 1}
              aria-setsize={done ? rows.length : -1}
              className={`absolute inset-x-0 ${last ? 'pb-3' : ''}`}
              style={{ top: start - scrollMargin }}
            >
              {first && <h3 className="pb-1 text-xs font-medium text-muted">{day}</h3>}
              <div
                className={`overflow-clip border bg-surface ${first ? 'rounded-t-lg' : 'border-t-0'} ${last ? 'rounded-b-lg' : ''}`}
              >
                <ActivityRow
                  row={row}
                  fresh={row.receipts.some((receipt) => receipt.seq > seen && isNotice(receipt))}
                  open={opened.includes(row.key)}
                  onToggle={toggle}
                />
              </div>
            </li>
          );
        })}
      </ul>
      <p role="status" className="text-center text-xs text-muted">
        {!done ? t('Looking further back…') : rows.length === 0 && t('Nothing matches.')}
      </p>
    </>
  );
}
