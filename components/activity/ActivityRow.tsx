import { useLiveQuery } from 'dexie-react-hooks';
import { memo, type ReactNode } from 'react';
import { RuleLink } from '@/components/sites/RuleLink';
import { Badge } from '@/components/ui/Badge';
import { Disclosure } from '@/components/ui/Disclosure';
import { formatTime, words } from '@/components/ui/format';
import { Lines } from '@/components/ui/Lines';
import { Untrusted } from '@/components/ui/Untrusted';
import { receiptsOf } from '@/lib/ledger/queries';
import type { RuleRef } from '@/lib/policy/verdict';
import type { Receipt } from '@/lib/receipts/receipt';
import { standingOf, type Row } from './rows';

function titleOf(receipt: Receipt): string {
  if (receipt.type === 'control') return words(receipt.event);
  if (receipt.type === 'delegation') return receipt.stage;
  return words(receipt.type === 'decision' ? receipt.decision : receipt.outcome);
}

function linesOf(receipt: Receipt): string[] {
  if (receipt.type === 'control') return [];
  if (receipt.type === 'delegation') return [receipt.summary];
  if (receipt.type === 'outcome') return receipt.reasons;
  const { reasons, note, agent } = receipt;
  return [...reasons, ...(note ? [`Your note: ${note}`] : []), ...(agent ? [`Agent: ${agent}`] : [])];
}

function Rules({ rules, className }: { rules: RuleRef[]; className?: string }): ReactNode {
  return rules.map((rule, index) => (
    <p key={index} className={className}>
      <RuleLink rule={rule} />
    </p>
  ));
}

/** Reads the action's receipts afresh, since the list may hold only the later ones. */
function Receipts({ row, label }: { row: Row; label: string }): ReactNode {
  const receipts = useLiveQuery(() => receiptsOf(row.key), [row.key]);
  return (
    <ol className="mt-1 mr-3 mb-2.5 ml-4 space-y-2 border-l pl-3 text-xs">
      {(receipts?.length ? receipts : row.receipts).map((receipt) => (
        <li key={receipt.seq} className="space-y-0.5">
          <p className="flex justify-between gap-2">
            <span className="font-semibold first-letter:uppercase">{titleOf(receipt)}</span>
            <span className="text-muted">
              Receipt {receipt.seq} · {formatTime(Date.parse(receipt.timestamp))}
            </span>
          </p>
          <Lines texts={linesOf(receipt)} />
          {receipt.type === 'decision' && label !== 'Denied' && <Rules rules={receipt.rules} />}
          <p className="truncate font-mono text-muted select-all" title={receipt.hash}>
            {receipt.hash}
          </p>
        </li>
      ))}
    </ol>
  );
}

interface Props {
  row: Row;
  /** Allowed with a notice since the person last looked. */
  fresh: boolean;
}

function ReceiptRow({ row, fresh }: Props): ReactNode {
  const [first] = row.receipts;
  const { label, tone, detail } = standingOf(row.receipts);
  const decided = row.receipts.findLast((receipt) => receipt.type === 'decision');
  const about = [
    formatTime(Date.parse(first.timestamp)),
    first.site,
    first.type !== 'control' && first.ticket,
    detail,
  ];
  const line = (
    <span className="min-w-0 flex-1 overflow-y-clip">
      <span className="float-right ml-2 flex">
        <Badge tone={tone}>{label}</Badge>
      </span>
      <Untrusted text={first.summary} />
      {fresh && (
        <span
          role="img"
          aria-label="new"
          className="mb-px ml-1.5 inline-block size-1.5 rounded-full bg-accent"
        />
      )}

      <span className="mt-0.5 block text-xs text-muted">
        <Untrusted text={about.filter(Boolean).join(' · ')} />
      </span>
    </span>
  );
  return (
    <li>
      <Disclosure label={line} className="w-full py-2 pr-3 pl-2.5 hover:bg-page">
        <Receipts row={row} label={label} />
      </Disclosure>
      {label === 'Denied' && <Rules rules={decided?.rules ?? []} className="pr-3 pb-2 pl-7 text-xs" />}
      {label === 'Denied' && decided?.rules.length === 0 && decided.cause !== 'person' && (
        <p className="pr-3 pb-2 pl-7 text-xs text-muted">
          <Untrusted text={decided.reasons[0] ?? ''} />
        </p>
      )}
    </li>
  );
}

// Receipts never change, so their numbers say whether a row has.
const contentOf = ({ row, fresh }: Props): string => `${fresh} ${row.receipts.map(({ seq }) => seq).join()}`;

export const ActivityRow = memo(ReceiptRow, (before, after) => contentOf(before) === contentOf(after));
