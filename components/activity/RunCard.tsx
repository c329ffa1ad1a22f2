import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/Button';
import { Fact, Facts } from '@/components/ui/Facts';
import {
  formatAmount,
  formatDay,
  formatDecimal,
  formatList,
  formatMoment,
  formatTime,
} from '@/components/ui/format';
import { t } from '@/lib/language/messages';
import { worded } from '@/lib/language/worded';
import type { Filter } from '@/lib/receipts/filter';
import { describeSpent, type RunSummary } from '@/lib/receipts/runs';

const COUNTS = [
  ['done', 'allowed', t('done')],
  ['asked', 'asked', t('asked')],
  ['denied', 'denied', t('denied')],
] as const;

export function nameOf({ startedAt, lastAt }: RunSummary): string {
  const from = formatMoment(startedAt);
  const to = formatMoment(lastAt);
  if (from === to) return from;
  return `${from} – ${formatDay(lastAt) === formatDay(startedAt) ? formatTime(lastAt) : to}`;
}

interface Props {
  /** Newest first. */
  runs: RunSummary[];
  onOldest: () => void;
  onFilter: (filter: Filter) => void;
}

/** One run at a time, the latest first. Each count leads to its actions. */
export function RunCard({ runs, onOldest, onFilter }: Props): ReactNode {
  const [chosen, setChosen] = useState<string>();
  const index = Math.max(
    0,
    runs.findIndex(({ id }) => id === chosen),
  );
  const run = runs[index];
  if (!run) return null;
  function step(to: number): void {
    setChosen(to === 0 ? undefined : runs[to]?.id);
    if (to >= runs.length - 2) onOldest();
  }
  const names = formatList(run.recipients);
  const unknown =
    run.unknown > 0 &&
    t('{count, plural, one {# action} other {# actions}} may or may not have been sent', {
      count: run.unknown,
    });
  return (
    <section aria-label={t('Run summary')} className="space-y-2 px-3 pt-1.5 pb-2.5">
      <div className="-mr-1.5 flex items-center">
        <h3 aria-live="polite" className="flex-1 text-xs font-medium text-muted">
          {nameOf(run)}
        </h3>
        <Button
          small
          look="quiet"
          className="px-1.5!"
          aria-label={t('Earlier run')}
          disabled={!runs[index + 1]}
          onClick={() => step(index + 1)}
        >
          <ChevronLeft />
        </Button>
        <Button
          small
          look="quiet"
          className="px-1.5!"
          aria-label={t('Later run')}
          disabled={index === 0}
          onClick={() => step(index - 1)}
        >
          <ChevronRight />
        </Button>
      </div>
      <div className="grid grid-cols-3 gap-1.5">
        {COUNTS.map(([name, decision, label]) => (
          <button
            key={name}
            type="button"
            onClick={() => onFilter({ run: run.id, decision })}
            className="cursor-pointer rounded-md bg-sunken px-2 py-1 text-left text-xs text-muted hover:text-ink"
          >
            <span className="block text-base font-semibold text-ink tabular-nums">
              {formatDecimal(String(run[name]))}
            </span>{' '}
            {label}
          </button>
        ))}
      </div>
      {(unknown || describeSpent(run) || run.recipients.length > 0) && (
        <Facts>
          <Fact label={t('Spent')}>{worded(describeSpent(run, formatAmount), 'amounts')}</Fact>
          <Fact label={t('Sent to')}>{run.moreRecipients ? t('{names} and more', { names }) : names}</Fact>
          <Fact label={t('Unknown')} warning={unknown} />
        </Facts>
      )}
    </section>
  );
}
