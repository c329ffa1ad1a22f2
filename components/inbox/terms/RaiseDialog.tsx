import Big from 'big.js';
import { Gauge } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { AnswerProps } from '@/components/inbox/answers/useAnswer';
import { unitOf } from '@/components/inbox/Budget';
import { messageOf } from '@/components/state/failure';
import { Field } from '@/components/ui/Field';
import { t } from '@/lib/language/messages';
import { describeRaise } from '@/lib/messages/terms';
import { limitNeeded, readLimit } from '@/lib/policy/typed';
import type { BudgetStatus } from '@/lib/policy/verdict';
import { TermsDialog } from './TermsDialog';

function suggestion(budget: BudgetStatus, least: string): string {
  const doubled = Big(budget.limit).times(2);
  return doubled.gt(least) ? doubled.toFixed() : least;
}

function outcomeOf(budget: BudgetStatus, typed: string): { sentence?: string; problem?: string } {
  try {
    return { sentence: describeRaise(budget, readLimit(budget, typed)) };
  } catch (error) {
    return { problem: messageOf(error) };
  }
}

export function RaiseDialog(props: AnswerProps): ReactNode {
  const [edits, setEdits] = useState<Record<string, string>>({});
  const rows = props.ticket.verdict.budgets.flatMap((budget) => {
    const least = limitNeeded(budget);
    if (least === null) return [];
    const typed = edits[budget.id] ?? suggestion(budget, least);
    return { budget, typed, ...outcomeOf(budget, typed) };
  });
  const raise = Object.fromEntries(rows.map(({ budget, typed }) => [budget.id, typed]));
  return (
    <TermsDialog
      {...props}
      title={t('Raise the budget')}
      icon={Gauge}
      terms={rows.some(({ problem }) => problem) ? null : { raise }}
      sentences={rows.flatMap(({ sentence }) => sentence ?? [])}
    >
      {rows.map(({ budget, typed, problem }) => (
        <div key={budget.id}>
          <Field
            label={t('New limit, in {unit}', { unit: unitOf(budget) })}
            inputMode="decimal"
            maxLength={100}
            value={typed}
            aria-invalid={!!problem}
            onChange={(event) => setEdits({ ...edits, [budget.id]: event.target.value })}
          />
          <p role="alert" className="mt-1 text-xs text-danger empty:hidden">
            {problem}
          </p>
        </div>
      ))}
    </TermsDialog>
  );
}
