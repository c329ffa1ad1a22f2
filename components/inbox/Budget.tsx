import Big from 'big.js';
import type { ReactNode } from 'react';
import { useClock } from '@/components/state/clock';
import {
  formatAmount,
  formatDay,
  formatDecimal,
  formatTime,
  formatWindow,
  term,
} from '@/components/ui/format';
import { rich } from '@/components/ui/rich';
import { t } from '@/lib/language/messages';
import type { BudgetStatus } from '@/lib/policy/verdict';

export function unitOf({ counts, currency }: BudgetStatus): string {
  if (counts === 'money') return currency ?? '';
  return counts === 'egress' ? t('bytes out') : term(counts);
}

export function Budget({ budget }: { budget: BudgetStatus }): ReactNode {
  const { limit, spent, cost, exhausted, refillsAt } = budget;
  const left = Big(limit).gt(spent) ? Big(limit).minus(spent).toFixed() : '0';
  const show = (value: string): string =>
    budget.counts === 'money' ? formatAmount({ value, currency: null }) : formatDecimal(value);

  // A delegation's count is for its whole life. Its window is only how long charges are kept.
  const delegated = budget.id.startsWith('delegations/');
  const today = useClock(({ now }) => formatDay(now));
  const refillDay = formatDay(refillsAt ?? 0);
  return (
    <div>
      {rich('{left} of {limit} {unit} left {window}', {
        left: show(left),
        limit: show(limit),
        unit: unitOf(budget),
        window: (
          <span className="whitespace-nowrap text-muted">
            {delegated ? t('in this delegation') : formatWindow(budget.windowMs)}
          </span>
        ),
      })}
      {exhausted && (
        <p className="font-medium text-warn">
          {cost === null ? t('This needs an unknown amount.') : t('This needs {cost}.', { cost: show(cost) })}{' '}
          {refillsAt !== null &&
            !delegated &&
            (refillDay === today
              ? t('Refills at {time}.', { time: formatTime(refillsAt) })
              : t('Refills at {time} on {day}.', { time: formatTime(refillsAt), day: refillDay }))}
        </p>
      )}
    </div>
  );
}
