import { useLiveQuery } from 'dexie-react-hooks';
import { ReceiptText } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useWorker } from '@/components/state/status';
import { Disclosure } from '@/components/ui/Disclosure';
import { Empty } from '@/components/ui/Empty';
import { formatTime } from '@/components/ui/format';
import { t } from '@/lib/language/messages';
import { latestRuns, readSpan } from '@/lib/ledger/receipt-queries';
import type { Filter } from '@/lib/receipts/filter';
import { Chain } from './Chain';
import { Charts, RUNS_CHARTED } from './Charts';
import { Export } from './Export';
import { Filters } from './Filters';
import { Recurring } from './Recurring';
import { RunCard } from './RunCard';
import { Timeline } from './Timeline';
import { useMarkSeen } from './unseen';

function CurrentRun(): ReactNode {
  const run = useWorker(({ status }) => status?.run);
  return (
    <div>
      <h2 className="font-semibold">
        {run ? t('Run since {time}', { time: formatTime(run.startedAt) }) : t('No run in progress')}
      </h2>
      {run && (
        <p className="text-xs text-muted">
          {t('{count, plural, one {# read} other {# reads}} passed without asking', { count: run.passed })}
        </p>
      )}
    </div>
  );
}

export function Activity(): ReactNode {
  const [filter, setFilter] = useState<Filter>({});
  const [runsRead, setRunsRead] = useState(RUNS_CHARTED);
  const span = useLiveQuery(readSpan);
  const runs = useLiveQuery(() => latestRuns(runsRead), [runsRead]);
  const seen = useMarkSeen(span?.last.seq);
  if (!span || !runs) return null;
  return (
    <div className="space-y-3">
      <Export filter={filter}>
        <CurrentRun />
      </Export>
      <div className="box divide-y">
        <RunCard runs={runs} onOldest={() => setRunsRead(runs.length + RUNS_CHARTED)} onFilter={setFilter} />
        {runs.length > 0 && (
          <div>
            <Disclosure label={t('Prompts and budgets')} className="w-full px-2.5 py-2 text-xs font-medium">
              <Charts runs={runs} />
            </Disclosure>
          </div>
        )}
        <div className="py-1 pr-1.5 pl-3">
          <Chain span={span} />
        </div>
      </div>
      <Recurring />
      {span.last.seq === 0 ? (
        <Empty icon={ReceiptText} title={t('No receipts yet')}>
          {t(
            'Whatever an agent changes, and each answer you give, leaves a signed receipt here. “Try it” in the Inbox makes the first.',
          )}
        </Empty>
      ) : (
        <>
          <Filters filter={filter} onChange={setFilter} />
          <Timeline span={span} filter={filter} seen={seen} />
        </>
      )}
    </div>
  );
}
