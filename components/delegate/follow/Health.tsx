import { type ReactNode, useEffect, useState } from 'react';
import { act } from '@/components/delegate/acts';
import { Bar } from '@/components/delegate/Bar';
import { isCounted, sentenceCase, valueName } from '@/components/delegate/words';
import { useClock } from '@/components/state/clock';
import { request } from '@/components/state/request';
import { Button } from '@/components/ui/Button';
import { Field } from '@/components/ui/Field';
import { formatDecimal, formatList, formatTimeLeft, term } from '@/components/ui/format';
import { rich } from '@/components/ui/rich';
import { Section } from '@/components/ui/Section';
import { Untrusted } from '@/components/ui/Untrusted';
import { type BudgetLeft, handoffQuality, QUALITY_THRESHOLD } from '@/lib/delegation/health';
import { OPEN } from '@/lib/delegation/lifecycle';
import type { DelegationRecord, Records } from '@/lib/delegation/record';
import { t } from '@/lib/language/messages';
import { windowMs } from '@/lib/policy/envelope';

function Gauges({
  rows,
}: {
  rows: { name: string; figure: string; share: number; low: boolean }[];
}): ReactNode {
  return (
    <ul className="space-y-1.5 text-xs">
      {rows.map(({ name, figure, share, low }) => (
        <li key={name}>
          <p className="mb-0.5 flex justify-between gap-2">
            {sentenceCase(name)}{' '}
            <span className={`tabular-nums ${low ? 'text-warn' : 'text-muted'}`}>{figure}</span>
          </p>
          <Bar share={share} colour={low ? 'bg-warn' : 'bg-accent'} />
        </li>
      ))}
    </ul>
  );
}

function describeLeft({ key, left, limit }: BudgetLeft): string {
  if (key === 'time') return t('{left} of {limit}', { left: formatTimeLeft(windowMs(String(left))), limit });
  return t('{left} of {limit}', { left: formatDecimal(String(left)), limit: formatDecimal(String(limit)) });
}

/** Read again every second: the gate's history has no event to say that it was charged. */
export function BudgetLeftSection({ record: { id, target } }: { record: DelegationRecord }): ReactNode {
  const now = useClock((clock) => clock.now);
  const [budget, setBudget] = useState<BudgetLeft[]>([]);
  useEffect(() => void request('delegationBudget', { id }).then(setBudget, () => setBudget([])), [id, now]);
  // A child of the other kind can still spend what this delegate is only asked to keep to.
  const counted = budget.filter(
    ({ key, used, limit }) => isCounted(key, target.kind) || (used > 0 && parseFloat(String(limit)) > 0),
  );
  const asked = budget.filter((each) => !counted.includes(each));
  const rows = counted.map((each) => ({
    name: each.key,
    figure: describeLeft(each),
    share: 1 - each.used,
    low: each.used >= 1,
  }));
  return (
    <Section title={t('Budget left')} hint={t('After what its children have spent too.')}>
      {rows.length > 0 && <Gauges rows={rows} />}
      {asked.length > 0 && (
        <p className="text-xs text-muted">
          {t('Only asked for: {limits}.', {
            limits: formatList(asked.map(({ key, limit }) => `${term(key)} ${limit}`)),
          })}
        </p>
      )}
    </Section>
  );
}

export function Quality({ record, records }: { record: DelegationRecord; records: Records }): ReactNode {
  const { score, parts } = handoffQuality(records, record);
  const rows = Object.entries(parts).map(([name, share]) => ({
    name,
    figure: share.toFixed(2),
    share,
    low: share < QUALITY_THRESHOLD,
  }));
  return (
    <Section
      title={t('Handoff quality')}
      hint={t('{score}, as its weakest part. It needs {threshold}.', {
        score: score.toFixed(2),
        threshold: QUALITY_THRESHOLD.toFixed(2),
      })}
    >
      <Gauges rows={rows} />
    </Section>
  );
}

export function StateVersion({
  record: { id, state, envelope, currentVersion },
}: {
  record: DelegationRecord;
}): ReactNode {
  const [version, setVersion] = useState('');
  const declare = async (): Promise<void> => {
    if (await act(id, { type: 'declare_state', version })) setVersion('');
  };
  return (
    <Section
      title={t('State')}
      hint={t('If what the task starts from has changed, declare its new version.')}
    >
      <div className="space-y-2">
        <p>
          <Untrusted text={valueName(envelope.state.ref)} />
          <span className="text-muted">
            {rich(', version {currentVersion}', { currentVersion: <Untrusted text={currentVersion} /> })}
          </span>
        </p>
        {OPEN.includes(state) && (
          <form
            className="flex items-end gap-1.5"
            onSubmit={(event) => {
              event.preventDefault();
              if (version.trim()) void declare();
            }}
          >
            <Field
              label={t('New version')}
              maxLength={2000}
              value={version}
              onChange={({ target }) => setVersion(target.value)}
            />
            <Button type="submit" disabled={!version.trim()}>
              {t('Declare')}
            </Button>
          </form>
        )}
      </div>
    </Section>
  );
}
