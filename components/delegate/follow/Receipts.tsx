import { useLiveQuery } from 'dexie-react-hooks';
import { Check, CircleDashed, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { sentenceCase } from '@/components/delegate/words';
import { formatTime } from '@/components/ui/format';
import { Section } from '@/components/ui/Section';
import { OPEN } from '@/lib/delegation/lifecycle';
import type { DelegationRecord } from '@/lib/delegation/record';
import { t } from '@/lib/language/messages';
import { receiptsOf } from '@/lib/ledger/queries';

const FOUR = ['delegation', 'execution', 'verification', 'commit'];

export function Receipts({ record: { id, state } }: { record: DelegationRecord }): ReactNode {
  const all = useLiveQuery(() => receiptsOf(`delegation ${id}`), [id]);
  const receipts = all?.filter((receipt) => receipt.type === 'delegation');
  if (!receipts) return null;
  const due = OPEN.includes(state)
    ? FOUR.filter((stage) => !receipts.some((each) => each.stage === stage))
    : [];
  if (receipts.length + due.length === 0) return null;
  return (
    <Section title={t('Receipts')} hint={t('Signed, and each names the one before it.')}>
      <ol className="space-y-1.5">
        {receipts.map(({ receipt_id, follows, stage, verified, timestamp }) => {
          const failed = stage === 'verification' && !verified;
          return (
            <li key={receipt_id} className="flex gap-1.5">
              {failed || stage === 'revocation' ? (
                <X className="h-lh text-danger" />
              ) : (
                <Check className="h-lh text-good" />
              )}
              <p className="min-w-0 flex-1">
                {failed ? t('Verification failed') : sentenceCase(stage)}{' '}
                <span className="block text-xs text-muted">
                  {receipt_id}
                  {follows && t(', after {id}', { id: follows })}
                </span>
              </p>
              <span className="text-xs whitespace-nowrap text-muted">
                {formatTime(Date.parse(timestamp))}
              </span>
            </li>
          );
        })}
        {due.map((stage) => (
          <li key={stage} className="flex gap-1.5 text-muted">
            <CircleDashed className="h-lh" />
            <span className="flex-1">{sentenceCase(stage)}</span>{' '}
            <span className="text-xs">{t('Not yet')}</span>
          </li>
        ))}
      </ol>
    </Section>
  );
}
