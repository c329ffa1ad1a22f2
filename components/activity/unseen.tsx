import { useEffect, useState, type ReactNode } from 'react';
import { z } from 'zod';
import { create } from 'zustand';
import { Badge } from '@/components/ui/Badge';
import { t } from '@/lib/language/messages';
import { latestReceipts, watchReceipts } from '@/lib/ledger/queries';
import type { Receipt } from '@/lib/receipts/receipt';
import { isNotice } from './rows';

const STORAGE_KEY = 'activity-seen-v1';
const LOOK_BACK = 60;
const REREAD_MS = 500;

/** The number of the last receipt that Activity has shown. */
const useSeen = create<number>(() => z.coerce.number().catch(0).parse(localStorage.getItem(STORAGE_KEY)));

/** Marks receipts up to `seq` as seen. Returns how far the person had seen when the screen opened. */
export function useMarkSeen(seq: number | undefined): number {
  const [before] = useState(useSeen.getState);
  useEffect(() => {
    if (seq === undefined) return;
    localStorage.setItem(STORAGE_KEY, String(seq));
    useSeen.setState(seq, true);
  }, [seq]);
  return before;
}

/** Read a moment after they change. Reading at each change would keep the next write from the database. */
function useLatestReceipts(): Receipt[] {
  const [receipts, setReceipts] = useState<Receipt[]>([]);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const read = (): void => {
      timer = undefined;
      // Activity itself says why receipts cannot be read. A count must not take the Inbox down.
      latestReceipts(LOOK_BACK).then(setReceipts, () => setReceipts([]));
    };
    read();
    const stop = watchReceipts(() => (timer ??= setTimeout(read, REREAD_MS)));
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, []);
  return receipts;
}

export function UnseenCount(): ReactNode {
  const seen = useSeen();
  const receipts = useLatestReceipts();
  const unseen = receipts.filter(({ seq }) => seq > seen);
  const count = unseen.filter(isNotice).length;
  if (!count) return null;
  return (
    <Badge tone="plain">
      {count}
      {unseen.length === LOOK_BACK && '+'}
      <span className="sr-only"> {t('new')}</span>
    </Badge>
  );
}
