import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/Badge';
import { Fact } from '@/components/ui/Facts';
import { formatList, term } from '@/components/ui/format';
import { t } from '@/lib/language/messages';
import type { ChatTurn, Degradation } from '@/lib/messages/chat';

const WHERE: Record<ChatTurn['stage'], string> = {
  composer: t('in the editor'),
  wire: t('on the wire'),
  bare: t('with no envelope'),
};

/** The facts of a degradation card: which of the delegation's fields the chat would not get. */
export function LostTerms({ turn, degradation }: { turn: ChatTurn; degradation: Degradation }): ReactNode {
  const { accumulated, threshold, fields } = degradation.loss;
  return (
    <>
      <Fact label={t('Under')}>{turn.delegation}</Fact>
      <Fact label={t('Lost')}>
        <ul aria-label={t('Lost fields')} className="flex flex-wrap gap-1">
          {degradation.lost.map((field) => (
            <li key={field} title={formatList(fields[field].lost)} className="flex">
              <Badge tone={fields[field].carried > 0 ? 'warn' : 'danger'}>
                {fields[field].carried > 0 ? t('{field}, in part', { field: term(field) }) : term(field)}
              </Badge>
            </li>
          ))}
        </ul>
      </Fact>
      <Fact label={t('Loss')}>
        <span className="font-medium tabular-nums">{accumulated.toFixed(2)}</span> {WHERE[turn.stage]}
        <span className="text-xs text-muted">
          {' '}
          · {t('threshold {threshold}', { threshold: threshold.toFixed(2) })}
        </span>
      </Fact>
    </>
  );
}
