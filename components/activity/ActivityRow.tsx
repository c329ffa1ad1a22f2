import { memo, type ReactNode } from 'react';
import { Badge } from '@/components/ui/Badge';
import { Disclosure } from '@/components/ui/Disclosure';
import { formatTime } from '@/components/ui/format';
import { Untrusted } from '@/components/ui/Untrusted';
import { Worded } from '@/components/ui/Worded';
import { t } from '@/lib/language/messages';
import { ReceiptView, Rules } from './ReceiptView';
import { standingOf, type Row } from './rows';

interface Props {
  row: Row;
  /** Allowed with a notice since the person last looked. */
  fresh: boolean;
  /** Kept by the list, since a row that scrolls out of view is taken down. */
  open: boolean;
  onToggle: (key: string) => void;
}

function ReceiptRow({ row, fresh, open, onToggle }: Props): ReactNode {
  const [first] = row.receipts;
  const { label, tone, detail, denied } = standingOf(row.receipts);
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
      <Worded text={first.summary} />
      {fresh && (
        <span
          role="img"
          aria-label={t('new')}
          className="mb-px ml-1.5 inline-block size-1.5 rounded-full bg-accent"
        />
      )}

      <span className="mt-0.5 block text-xs text-muted">
        <Untrusted text={about.filter(Boolean).join(' · ')} />
      </span>
    </span>
  );
  const byRule = denied && decided?.cause !== 'person';
  return (
    <>
      <Disclosure
        label={line}
        open={open}
        onToggle={() => onToggle(row.key)}
        className="w-full py-2 pr-3 pl-2.5 hover:bg-page"
      >
        <ReceiptView row={row} withRules={!byRule} />
      </Disclosure>
      {byRule && <Rules rules={decided?.rules ?? []} className="pr-3 pb-2 pl-7 text-xs" />}
      {byRule && decided?.rules.length === 0 && (
        <p className="pr-3 pb-2 pl-7 text-xs text-muted">
          <Worded text={decided.reasons[0] ?? ''} />
        </p>
      )}
    </>
  );
}

// Receipts never change, so their numbers say whether a row has.
const contentOf = ({ row, fresh, open }: Props): string =>
  `${fresh} ${open} ${row.receipts.map(({ seq }) => seq).join()}`;

export const ActivityRow = memo(ReceiptRow, (before, after) => contentOf(before) === contentOf(after));
