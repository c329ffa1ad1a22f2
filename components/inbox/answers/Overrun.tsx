import type { ReactNode } from 'react';
import { unitOf } from '@/components/inbox/Budget';
import { Field } from '@/components/ui/Field';
import { formatDecimal, formatEither, formatTime } from '@/components/ui/format';
import { Worded } from '@/components/ui/Worded';
import { t } from '@/lib/language/messages';
import { currenciesToState } from '@/lib/policy/typed';
import type { AnswerProps } from './useAnswer';

const CHARGES_SHOWN = 3;

/** What a spent budget went on, and a field for an amount that the request does not show. */
export function Overrun({ ticket: { verdict, expiresAt }, answer }: AnswerProps): ReactNode {
  const budget = verdict.budgets.find(({ exhausted }) => exhausted);
  if (!budget) return null;
  const latest = budget.spentOn.toSorted((a, b) => b.at - a.at).slice(0, CHARGES_SHOWN);
  const currencies = currenciesToState(verdict.budgets);
  const refillsInTime = verdict.budgets.every(
    ({ exhausted, refillsAt }) => !exhausted || (refillsAt ?? Infinity) < expiresAt,
  );
  return (
    <>
      {latest.length > 0 && (
        <div className="space-y-0.5 rounded-md bg-sunken px-2 py-1.5 text-xs">
          <p className="flex justify-between text-muted">
            <span className="font-medium text-ink">{t('Last spent on')}</span> {unitOf(budget)}
          </p>
          {latest.map(({ at, summary, cost }, index) => (
            <p key={index} className="flex gap-2 tabular-nums">
              <span className="shrink-0 text-muted">{formatTime(at)}</span>
              <span className="flex-1 truncate">
                <Worded text={summary} />
              </span>
              {formatDecimal(cost)}
            </p>
          ))}
        </div>
      )}
      {verdict.cause === 'budget' && verdict.reasons.length === 1 && refillsInTime && (
        <p className="text-xs text-muted">{t('If you do not answer, it is sent when the budget refills.')}</p>
      )}
      {currencies.length > 0 && (
        <Field
          label={t('Amount to count against the budget, in {currencies}', {
            currencies: formatEither(currencies),
          })}
          inputMode="decimal"
          maxLength={100}
          value={answer.stated}
          onChange={(event) => answer.setStated(event.target.value)}
        />
      )}
    </>
  );
}
