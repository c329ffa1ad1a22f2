import { type ReactNode, use } from 'react';
import { classLabel, decisionLabel, verbLabel } from '@/components/sites/words';
import { Verb } from '@/lib/action/action';
import { t } from '@/lib/language/messages';
import { worded } from '@/lib/language/worded';
import { AUDIENCE_WORDS } from '@/lib/policy/describe';
import { Ceiling, Restriction } from '@/lib/policy/envelope';
import { Decision } from '@/lib/policy/verdict';
import { conditionsLeft, kindOf } from './conditions';
import { type DraftRule, splitWords } from './draft';
import { Choice, FormErrors, Remove, TextField } from './fields';
import { ItemList } from './ItemList';

const BESIDE = 'grid grid-cols-[4.25rem_minmax(0,1fr)] items-center *:mb-0';

interface ConditionProps {
  condition: DraftRule['conditions'][number];
  path: string;
  onChange: (value: string) => void;
}

function Audiences({ condition: { key, value }, path, onChange }: ConditionProps): ReactNode {
  const chosen = splitWords(value);
  const invalid = path in use(FormErrors);
  const toggle = (name: string): string[] =>
    chosen.includes(name) ? chosen.filter((other) => other !== name) : [...chosen, name];
  return (
    <fieldset className="min-w-0 flex-1">
      <legend className="text-xs font-medium">{kindOf(key).label}</legend>
      {Object.entries(AUDIENCE_WORDS)
        .filter(([name]) => name !== 'unknown')
        .map(([name, words]) => (
          <label key={name} className="flex h-6 items-center gap-1.5">
            <input
              type="checkbox"
              className="accent-accent"
              aria-invalid={invalid}
              checked={chosen.includes(name)}
              onChange={() => onChange(toggle(name).join(', '))}
            />
            {worded(words, 'audience')}
          </label>
        ))}
      {invalid && <p className="text-xs text-danger">{t('Choose at least one.')}</p>}
    </fieldset>
  );
}

function Condition(props: ConditionProps): ReactNode {
  const { label, entry, example } = kindOf(props.condition.key);
  if (entry === 'flag') return <p className="flex-1 self-center text-xs font-medium">{label}</p>;
  if (entry === 'audience') return <Audiences {...props} />;
  return (
    <TextField
      className="flex-1"
      label={label}
      example={example}
      lines={entry === 'lines'}
      path={props.path}
      value={props.condition.value}
      onChange={props.onChange}
    />
  );
}

interface RuleProps {
  rule: DraftRule;
  path: string;
  change: (changes: Partial<DraftRule>) => void;
}

function RuleFields({ rule, path, change }: RuleProps): ReactNode {
  const { conditions } = rule;
  return (
    <>
      <div className="grid gap-1.5 min-[26rem]:grid-cols-2">
        <Choice
          bare
          label={t('Action')}
          value={rule.verb}
          options={Verb.options}
          describe={verbLabel}
          onChange={(verb) => change({ verb })}
        />
        <Choice
          bare
          label={t('Decision')}
          value={rule.decision}
          options={Decision.options}
          describe={decisionLabel}
          onChange={(decision) => change({ decision })}
        />
      </div>
      <div data-list className="space-y-1.5 border-l-2 pl-2 last:mb-0">
        {conditions.map((condition, index) => (
          <div key={condition.key} className="flex items-start gap-0.5 pr-1.5">
            <Condition
              condition={condition}
              path={`${path}.${condition.key}`}
              onChange={(value) => change({ conditions: conditions.with(index, { ...condition, value }) })}
            />
            <Remove
              what={t('the condition “{label}”', { label: kindOf(condition.key).label })}
              onClick={() => change({ conditions: conditions.toSpliced(index, 1) })}
            />
          </div>
        ))}
        <div data-add>
          <Choice
            bare
            label={t('Add a condition')}
            value={undefined}
            none={{ label: conditions.length > 0 ? t('And when…') : t('Only when…') }}
            options={conditionsLeft(conditions.map(({ key }) => key))}
            describe={(key) => kindOf(key).label}
            onChange={(key) => change({ conditions: [...conditions, { key, value: '' }] })}
            className="*:border-dashed *:text-muted"
          />
        </div>
      </div>
      <div className="grid gap-1.5 empty:hidden min-[26rem]:grid-cols-2">
        {conditions.length > 0 && (
          <Choice
            className={BESIDE}
            label={t('Otherwise')}
            value={rule.otherwise}
            none={{ label: t('As usual'), onChoose: () => change({ otherwise: undefined }) }}
            options={Restriction.options}
            describe={decisionLabel}
            onChange={(otherwise) => change({ otherwise })}
          />
        )}
        {rule.decision === 'allow' && (
          <Choice
            className={BESIDE}
            label={t('Up to')}
            value={rule.up_to}
            none={{ label: t('Usual impact'), onChoose: () => change({ up_to: undefined }) }}
            options={Ceiling.options}
            describe={classLabel}
            onChange={(ceiling) => change({ up_to: ceiling })}
          />
        )}
      </div>
    </>
  );
}

export function Rules({
  rules,
  onChange,
}: {
  rules: DraftRule[];
  onChange: (rules: DraftRule[]) => void;
}): ReactNode {
  return (
    <ItemList<DraftRule>
      title={t('Rules')}
      hint={t(
        'The strictest rule for an action wins. Where no site pack knows a request, Ambit asks once before it relies on a condition.',
      )}
      noun={t('rule')}
      path="rules"
      items={rules}
      blank={{ verb: 'communicate', decision: 'approval_required', conditions: [] }}
      onChange={onChange}
    >
      {(rule, change, path) => <RuleFields rule={rule} path={path} change={change} />}
    </ItemList>
  );
}
