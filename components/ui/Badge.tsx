import type { ReactNode } from 'react';
import { WASH, type Tone } from './tone';

export function Badge({ tone, children }: { tone: Tone; children: ReactNode }): ReactNode {
  return (
    <span
      className={`shrink-0 rounded-full px-1.5 py-px text-xs font-medium whitespace-nowrap tabular-nums ${WASH[tone]}`}
    >
      {children}
    </span>
  );
}
