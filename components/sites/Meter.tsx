import { type ReactNode, useEffect, useState } from 'react';
import { useClock } from '@/components/state/clock';
import { request } from '@/components/state/request';
import { formatDecimal, formatWindow } from '@/components/ui/format';
import { t } from '@/lib/language/messages';
import { worded } from '@/lib/language/worded';
import { describeBytes, describeQuantity } from '@/lib/policy/describe';
import type { BudgetStatus } from '@/lib/policy/verdict';

/** Read again every second, since a window slides with no event to say so. */
export function useMeters(by: 'url' | 'envelope', value: string | undefined): BudgetStatus[] {
  const now = useClock((clock) => clock.now);
  const [read, setRead] = useState<{ value: string; meters: BudgetStatus[] }>();
  useEffect(() => {
    if (value === undefined) return;
    request('meters', by === 'url' ? { url: value } : { envelope: value }).then(
      (meters) => setRead({ value, meters }),
      () => setRead(undefined),
    );
  }, [by, value, now]);
  return read && read.value === value ? read.meters : [];
}

export function Meter({ budget }: { budget: BudgetStatus }): ReactNode {
  const { counts, currency, limit, spent, windowMs } = budget;
  const bytes = counts === 'egress';
  const used = bytes ? describeBytes(+spent) : formatDecimal(spent);
  const allowed = bytes
    ? t('{size} sent', { size: describeBytes(+limit) })
    : worded(formatDecimal(describeQuantity(counts, limit, currency)), 'quantity');
  const share = +limit > 0 ? Math.min(1, +spent / +limit) : 1;
  return (
    <div className="text-xs">
      <p className="flex justify-between gap-2 tabular-nums">
        <span>{t('{used} of {allowed}', { used, allowed })}</span>
        <span className="shrink-0 text-muted">{formatWindow(windowMs)}</span>
      </p>
      <div aria-hidden className="mt-0.5 h-1 overflow-clip rounded-full bg-line">
        <div
          className={`h-full ${share < 1 ? 'bg-accent' : 'bg-warn'}`}
          style={{ width: `${share * 100}%` }}
        />
      </div>
    </div>
  );
}
