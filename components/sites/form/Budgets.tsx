import type { ReactNode } from 'react';
import { Meter, useMeters } from '@/components/sites/Meter';
import { formatSpan } from '@/components/ui/format';
import { t } from '@/lib/language/messages';
import { Counter } from '@/lib/policy/verdict';
import type { DraftBudget } from './draft';
import { Choice, TextField } from './fields';
import { ItemList } from './ItemList';

const COUNTS: Record<Counter, string> = {
  money: t('Money'),
  recipients: t('Recipients'),
  messages: t('Messages'),
  posts: t('Posts'),
  writes: t('Changes'),
  deletes: t('Deletions'),
  egress: t('Data sent'),
  prompts: t('Prompts to other agents'),
  tool_calls: t('Tool calls'),
};
const EXAMPLES: Partial<Record<Counter, string>> = { money: '50 USD', egress: '500 MB' };

interface Props {
  budgets: DraftBudget[];
  /** The envelope's name as it is saved, if it is. */
  savedAs: string | undefined;
  onChange: (budgets: DraftBudget[]) => void;
}

export function Budgets({ budgets, savedAs, onChange }: Props): ReactNode {
  const meters = useMeters('envelope', savedAs);
  const own = meters.filter(({ preset }) => !preset);
  const ofPreset = meters.filter(({ preset }) => preset);
  const meterOf = (budget: DraftBudget): ReactNode => {
    const alike = own.filter(
      ({ counts, windowMs }) => counts === budget.counts && formatSpan(windowMs / 1000) === budget.per,
    );
    const meter = alike.find(({ currency }) => budget.limit.includes(currency ?? ''));
    return meter && <Meter budget={meter} />;
  };
  return (
    <ItemList<DraftBudget>
      title={t('Budgets')}
      hint={t('When one is used up, Ambit asks.')}
      noun={t('budget')}
      path="budgets"
      items={budgets}
      blank={{ counts: 'messages', limit: '', per: t('1 hour') }}
      onChange={onChange}
      more={
        ofPreset.length > 0 && (
          <div className="space-y-1.5">
            <p className="text-xs text-muted">{t('From the preset, unless you set your own')}</p>
            {ofPreset.map((meter) => (
              <Meter key={meter.id} budget={meter} />
            ))}
          </div>
        )
      }
    >
      {(budget, change, path) => (
        <>
          <div className="grid grid-cols-2 gap-1.5">
            <Choice
              bare
              className="col-span-2"
              label={t('Counts')}
              value={budget.counts}
              options={Counter.options}
              describe={(counts) => COUNTS[counts]}
              onChange={(counts) => change({ counts })}
            />
            <TextField
              label={t('At most')}
              path={`${path}.limit`}
              example={EXAMPLES[budget.counts] ?? '20'}
              value={budget.limit}
              onChange={(limit) => change({ limit })}
            />
            <TextField
              label={t('Per')}
              path={`${path}.per`}
              example={t('1 day')}
              value={budget.per}
              onChange={(per) => change({ per })}
            />
          </div>
          {meterOf(budget)}
        </>
      )}
    </ItemList>
  );
}
