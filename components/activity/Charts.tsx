import { type ReactNode, useEffect, useState } from 'react';
import { Meter } from '@/components/sites/Meter';
import { useClock } from '@/components/state/clock';
import { request } from '@/components/state/request';
import { formatDay } from '@/components/ui/format';
import { Untrusted } from '@/components/ui/Untrusted';
import { t } from '@/lib/language/messages';
import type { BudgetStatus } from '@/lib/policy/verdict';
import type { RunSummary } from '@/lib/receipts/runs';
import { nameOf } from './RunCard';

export const RUNS_CHARTED = 12;
const FEWEST_SLOTS = 4;
const BUDGETS_CHARTED = 8;
const REFRESH_MS = 5000;
/** In the chart's own units, which stretch to its box. */
const [SLOT, BAR, HEIGHT] = [10, 3.6, 48];

function Prompts({ runs }: { runs: RunSummary[] }): ReactNode {
  const shown = runs.slice(0, RUNS_CHARTED).reverse();
  const slots = Math.max(FEWEST_SLOTS, shown.length);
  const top = Math.max(1, ...shown.flatMap(({ done, asked }) => [done, asked]));
  const total = (name: 'done' | 'asked'): number => shown.reduce((sum, run) => sum + run[name], 0);
  const describe = (run: RunSummary): string =>
    t('{run}: {done} done, {asked, plural, one {# prompt} other {# prompts}}', {
      run: nameOf(run),
      done: run.done,
      asked: run.asked,
    });
  const bar = (x: number, count: number, className: string): ReactNode => {
    const height = count && Math.max(1.5, (count / top) * HEIGHT);
    return <rect x={x} y={HEIGHT - height} width={BAR} height={height} className={className} />;
  };
  return (
    <figure className="space-y-1 text-xs">
      <figcaption className="font-medium">{t('Prompts against actions, by run')}</figcaption>
      <p className="text-muted tabular-nums">
        <span className="mr-1 inline-block size-2 rounded-xs bg-accent" />
        {t('{count, plural, one {# action} other {# actions}} done', { count: total('done') })}
        <span className="mr-1 ml-3 inline-block size-2 rounded-xs bg-warn" />
        {t('{count, plural, one {# prompt} other {# prompts}} @@questions to the person', {
          count: total('asked'),
        })}
      </p>
      <p aria-hidden className="mb-0 border-b border-dashed text-muted tabular-nums">
        {top}
      </p>
      <svg
        role="img"
        aria-label={shown.map(describe).join('. ')}
        viewBox={`0 0 ${SLOT * slots} ${HEIGHT}`}
        preserveAspectRatio="none"
        className="h-14 w-full border-b"
      >
        {shown.map((run, index) => {
          const x = (slots - shown.length + index) * SLOT + 1.2;
          return (
            <g key={run.id}>
              <title>{describe(run)}</title>
              {bar(x, run.done, 'fill-accent')}
              {bar(x + BAR + 0.4, run.asked, 'fill-warn')}
            </g>
          );
        })}
      </svg>
      <p className="flex justify-between text-muted">
        <span>
          {shown.length > 1 &&
            t('{count} runs since {day}', { count: shown.length, day: formatDay(shown[0]!.startedAt) })}
        </span>
        <span>{t('Latest')}</span>
      </p>
    </figure>
  );
}

function Budgets(): ReactNode {
  const tick = useClock(({ now }) => Math.floor(now / REFRESH_MS));
  const [budgets, setBudgets] = useState<BudgetStatus[]>();
  useEffect(() => void request('budgetsInUse', {}).then(setBudgets, () => setBudgets(undefined)), [tick]);
  const fullest = budgets
    ?.toSorted((a, b) => +b.spent / +b.limit - +a.spent / +a.limit)
    .slice(0, BUDGETS_CHARTED);
  return (
    <figure className="space-y-1.5 text-xs">
      <figcaption className="font-medium">{t('Budget use, fullest first')}</figcaption>
      {fullest?.length === 0 && <p className="text-muted">{t('No budget has been drawn on.')}</p>}
      {fullest?.map((budget) => (
        <div key={budget.id}>
          <p className="text-muted">
            <Untrusted text={budget.envelope ?? t('Built in')} />
          </p>
          <Meter budget={budget} />
        </div>
      ))}
    </figure>
  );
}

export function Charts({ runs }: { runs: RunSummary[] }): ReactNode {
  return (
    <div className="space-y-3 px-3 pb-3">
      <Prompts runs={runs} />
      <Budgets />
    </div>
  );
}
