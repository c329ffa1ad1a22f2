import Big from 'big.js';
import type { ReactNode } from 'react';
import { useClock } from '@/components/state/clock';
import { formatDay, formatDecimal, formatTime, inLargestUnit, plural, words } from '@/components/ui/format';
import type { BudgetStatus } from '@/lib/policy/verdict';

export function unitOf({ counts, currency }: BudgetStatus): string {
  if (counts === 'money') return currency ?? '';
  return counts === 'egress' ? 'bytes out' : words(counts);
}

export function Budget({ budget }: { budget: BudgetStatus }): ReactNode {
  const { limit, spent, cost, exhausted, refillsAt } = budget;
  const left = Big(limit).gt(spent) ? Big(limit).minus(spent).toFixed() : '0';
  const { count, unit } = inLargestUnit(budget.windowMs / 1000);
  const today = useClock(({ now }) => formatDay(now));
  const refillDay = formatDay(refillsAt ?? 0);
  return (
    <div>
      {formatDecimal(left)} of {formatDecimal(limit)} {unitOf(budget)} left{' '}
      <span className="whitespace-nowrap text-muted">per {count === 1 ? unit : plural(count, unit)}</span>
      {exhausted && (
        <p className="font-medium text-warn">
          This needs {cost === null ? 'an unknown amount' : formatDecimal(cost)}.
          {refillsAt !== null &&
            `  Refills at ${formatTime(refillsAt)}${refillDay === today ? '' : ` on ${refillDay}`}.`}
        </p>
      )}
    </div>
  );
}
