import type { ReactNode } from 'react';
import { unitOf } from '@/components/inbox/Budget';
import { formatDecimal, formatTime } from '@/components/ui/format';
import { Untrusted } from '@/components/ui/Untrusted';
import { ApprovalAnswer } from './ApprovalAnswer';
import type { AnswerProps } from './useAnswer';

const CHARGES_SHOWN = 3;

export function BudgetAnswer({ ticket, answer }: AnswerProps): ReactNode {
  const budget = ticket.verdict.budgets.find(({ exhausted }) => exhausted);
  const latest = budget?.spentOn.toSorted((a, b) => b.at - a.at).slice(0, CHARGES_SHOWN) ?? [];
  return (
    <>
      {budget && latest.length > 0 && (
        <div className="space-y-0.5 rounded-md bg-sunken px-2 py-1.5 text-xs">
          <p className="flex justify-between text-muted">
            <span className="font-medium text-ink">Last spent on</span> {unitOf(budget)}
          </p>
          {latest.map(({ at, summary, cost }, index) => (
            <p key={index} className="flex gap-2 tabular-nums">
              <span className="shrink-0 text-muted">{formatTime(at)}</span>
              <span className="flex-1 truncate">
                <Untrusted text={summary} />
              </span>
              {formatDecimal(cost)}
            </p>
          ))}
        </div>
      )}
      <p className="text-xs text-muted">Approving lets this one through. The limit stays.</p>
      <ApprovalAnswer ticket={ticket} answer={answer} />
    </>
  );
}
