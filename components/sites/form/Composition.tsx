import type { ReactNode } from 'react';
import { decisionLabel } from '@/components/sites/words';
import { t } from '@/lib/language/messages';
import { worded } from '@/lib/language/worded';
import { capitalise, describeTerm } from '@/lib/policy/describe';
import { type CompositionRule, MAX_TERMS, Restriction, Term } from '@/lib/policy/envelope';
import { Choice } from './fields';
import { ItemList } from './ItemList';

const terms = {
  options: Term.options,
  describe: (term: Term) => capitalise(worded(describeTerm(term), 'step')),
};

interface Props {
  rules: CompositionRule[];
  onChange: (rules: CompositionRule[]) => void;
}

export function Composition({ rules, onChange }: Props): ReactNode {
  return (
    <ItemList<CompositionRule>
      title={t('Composition')}
      hint={t('Holds an action because of what came earlier in the run, on any site.')}
      noun={t('composition rule')}
      path="composition"
      items={rules}
      blank={{ if: ['read:confidential', 'external:open'], decision: 'approval_required' }}
      onChange={onChange}
    >
      {({ if: steps, decision }, change) => (
        <>
          {steps.slice(0, -1).map((term, index) => (
            <Choice
              key={index}
              {...terms}
              label={index === 0 ? t('After') : t('And after')}
              value={term}
              none={{
                label: t('Remove this step'),
                onChoose: () => change({ if: steps.toSpliced(index, 1) }),
              }}
              onChange={(next) => change({ if: steps.with(index, next) })}
            />
          ))}
          {steps.length < MAX_TERMS && (
            <Choice
              bare
              {...terms}
              label={t('Add an earlier step')}
              value={undefined}
              none={{ label: steps.length > 1 ? t('And after…') : t('Only after…') }}
              onChange={(next) => change({ if: steps.toSpliced(-1, 0, next) })}
              className="*:border-dashed *:text-muted"
            />
          )}
          <div className="grid items-end gap-1.5 min-[26rem]:grid-cols-2">
            <Choice
              {...terms}
              label={t('This action')}
              value={steps.at(-1)}
              onChange={(next) => change({ if: steps.with(-1, next) })}
            />
            <Choice
              bare
              label={t('Decision')}
              value={decision}
              options={Restriction.options}
              describe={decisionLabel}
              onChange={(next) => change({ decision: next })}
            />
          </div>
        </>
      )}
    </ItemList>
  );
}
