import { useId, useState, type ReactNode, type SubmitEvent } from 'react';
import { send } from '@/components/state/request';
import { Button } from '@/components/ui/Button';
import { formatSpan, inLargestUnit, SECONDS_IN, type Unit } from '@/components/ui/format';
import { Section } from '@/components/ui/Section';
import { t } from '@/lib/language/messages';
import { Settings, TICKET_SECONDS } from '@/lib/messages/settings';

const UNITS: Record<Unit, string> = {
  second: t('seconds'),
  minute: t('minutes'),
  hour: t('hours'),
  day: t('days'),
};

export function Waiting({ seconds }: { seconds: number }): ReactNode {
  const id = useId();
  const saved = inLargestUnit(seconds);
  const [draft, setDraft] = useState<{ count: string; unit: Unit } | null>(null);
  const [result, setResult] = useState<'saved' | 'invalid' | null>(null);
  const { count, unit } = draft ?? { count: String(saved.count), unit: saved.unit };

  function edit(change: { count?: string; unit?: Unit }): void {
    setDraft({ count, unit, ...change });
    setResult(null);
  }

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const { data: ticketSeconds } = Settings.shape.ticketSeconds.safeParse(
      Math.round(Number(count) * SECONDS_IN[unit]),
    );
    if (ticketSeconds === undefined) return setResult('invalid');
    if (!(await send('saveSettings', { ticketSeconds }))) return;
    setDraft(null);
    setResult('saved');
  }

  return (
    <Section title={t('Requests')}>
      <form noValidate onSubmit={(event) => void save(event)}>
        <label htmlFor={id} className="font-medium">
          {t('Wait for my answer')}
        </label>
        <div className="my-1.5 flex gap-1.5">
          <input
            id={id}
            type="number"
            min={0}
            step="any"
            value={count}
            onChange={(event) => edit({ count: event.target.value })}
            aria-invalid={result === 'invalid'}
            aria-describedby={`${id}-hint`}
            className="field w-20 aria-invalid:border-danger"
          />
          <select
            aria-label={t('Unit')}
            value={unit}
            onChange={(event) => edit({ unit: event.target.value as Unit })}
            className="field"
          >
            {Object.entries(UNITS).map(([name, label]) => (
              <option key={name} value={name}>
                {label}
              </option>
            ))}
          </select>
          <Button type="submit" look={draft ? 'primary' : 'plain'}>
            {t('Save')}
          </Button>
        </div>
        <p
          id={`${id}-hint`}
          role="status"
          className={`text-xs ${result === 'invalid' ? 'text-danger' : 'text-muted'}`}
        >
          {result === 'invalid'
            ? t('Enter a time from {min} to {max}.', {
                min: formatSpan(TICKET_SECONDS.min),
                max: formatSpan(TICKET_SECONDS.max),
              })
            : `${result ? `${t('Saved.')} ` : ''}${t('A request that you have not answered after {span} is denied.', { span: formatSpan(seconds) })}`}
        </p>
      </form>
    </Section>
  );
}
