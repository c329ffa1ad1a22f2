import type { ReactNode } from 'react';
import { useClock } from '@/components/state/clock';
import { t } from '@/lib/language/messages';
import { formatTimeLeft } from './format';

export function TimeLeft({ until }: { until: number }): ReactNode {
  const left = useClock(({ now }) => formatTimeLeft(until - now));
  return <span className="whitespace-nowrap tabular-nums">{t('{time} left', { time: left })}</span>;
}
