import { useLiveQuery } from 'dexie-react-hooks';
import { ReceiptText } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useWorker } from '@/components/state/status';
import { Button } from '@/components/ui/Button';
import { Empty } from '@/components/ui/Empty';
import { formatDay, formatTime, plural } from '@/components/ui/format';
import { latestReceipts } from '@/lib/ledger/queries';
import { ActivityRow } from './ActivityRow';
import { ExportButton } from './ExportButton';
import { Recurring } from './Recurring';
import { isNotice, rowsOf, type Row } from './rows';
import { useMarkSeen } from './unseen';

const PAGE = 100;

function RunSummary(): ReactNode {
  const run = useWorker(({ status }) => status?.run);
  return (
    <div>
      <h2 className="font-semibold">
        {run ? `Run since ${formatTime(run.startedAt)}` : 'No run in progress'}
      </h2>
      {run && <p className="text-xs text-muted">{plural(run.passed, 'read')} passed without asking</p>}
    </div>
  );
}

function byDay(rows: Row[]): [string, Row[]][] {
  const days = new Map<string, Row[]>();
  for (const row of rows) {
    const day = formatDay(Date.parse(row.receipts[0].timestamp));
    if (!days.get(day)?.push(row)) days.set(day, [row]);
  }
  return [...days];
}

export function Activity(): ReactNode {
  const [limit, setLimit] = useState(PAGE);
  const receipts = useLiveQuery(() => latestReceipts(limit), [limit]);
  const seen = useMarkSeen(receipts?.[0]?.seq);
  if (!receipts) return null;
  return (
    <div className="space-y-3">
      <div className="flex items-center justify-between gap-2">
        <RunSummary />
        <ExportButton />
      </div>
      <Recurring />
      {!receipts.length && (
        <Empty icon={ReceiptText} title="No receipts yet">
          Whatever an agent changes, and each answer you give, leaves a signed receipt here. “Try it” in the
          Inbox makes the first.
        </Empty>
      )}
      {byDay(rowsOf(receipts)).map(([day, rows]) => (
        <div key={day}>
          <h3 className="mb-1 text-xs font-medium text-muted">{day}</h3>
          <ul className="box divide-y overflow-clip">
            {rows.map((row) => (
              <ActivityRow
                key={row.key}
                row={row}
                fresh={row.receipts.some((receipt) => receipt.seq > seen && isNotice(receipt))}
              />
            ))}
          </ul>
        </div>
      ))}
      {(receipts.at(-1)?.seq ?? 1) > 1 && (
        <Button className="w-full" onClick={() => setLimit(limit + PAGE)}>
          Show more
        </Button>
      )}
    </div>
  );
}
