import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/Badge';
import { Fact } from '@/components/ui/Facts';
import { words } from '@/components/ui/format';
import type { ChatTurn, Degradation } from '@/lib/messages/chat';

const WHERE: Record<ChatTurn['stage'], string> = {
  composer: 'in the editor',
  wire: 'on the wire',
  bare: 'with no envelope',
};

/** The facts of a degradation card: which of the delegation's fields the chat would not get. */
export function LostTerms({ turn, degradation }: { turn: ChatTurn; degradation: Degradation }): ReactNode {
  const { accumulated, threshold, fields } = degradation.loss;
  return (
    <>
      <Fact label="Under">{turn.delegation}</Fact>
      <Fact label="Lost">
        <ul aria-label="Lost fields" className="flex flex-wrap gap-1">
          {degradation.lost.map((field) => (
            <li key={field} title={fields[field].lost.join(', ')} className="flex">
              <Badge tone={fields[field].carried > 0 ? 'warn' : 'danger'}>
                {words(field)}
                {fields[field].carried > 0 && ', in part'}
              </Badge>
            </li>
          ))}
        </ul>
      </Fact>
      <Fact label="Loss">
        <span className="font-medium tabular-nums">{accumulated.toFixed(2)}</span> {WHERE[turn.stage]}
        <span className="text-xs text-muted"> · threshold {threshold.toFixed(2)}</span>
      </Fact>
    </>
  );
}
