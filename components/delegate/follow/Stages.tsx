import { type ReactNode, useState } from 'react';
import { LossPicture } from '@/components/delegate/LossPicture';
import { formatLoss } from '@/components/delegate/words';
import { Section } from '@/components/ui/Section';
import { Stage } from '@/lib/delegation/loss';
import type { DelegationRecord } from '@/lib/delegation/record';
import { t } from '@/lib/language/messages';

const NAMES: Record<Stage, string> = {
  rendered: t('Rendered'),
  composer: t('In the composer'),
  wire: t('On the wire'),
  acknowledged: t('Acknowledged'),
};

export function Stages({ record: { loss, target } }: { record: DelegationRecord }): ReactNode {
  const [open, setOpen] = useState<Stage | null>(null);
  // An agent has no composer, and no prompt to find on the wire.
  const stages: Stage[] = target.kind === 'chat' ? Stage.options : ['rendered', 'acknowledged'];
  const shown = open && loss[open];
  return (
    <Section title={t('Loss by stage')} hint={t('Choose a stage to see its fields.')}>
      <div className={`grid grid-cols-2 gap-1 p-1! ${stages.length > 2 ? 'min-[36rem]:grid-cols-4' : ''}`}>
        {stages.map((stage) => {
          const report = loss[stage];
          return (
            <button
              key={stage}
              type="button"
              disabled={!report}
              aria-expanded={report && open === stage}
              onClick={() => setOpen(open === stage ? null : stage)}
              className="rounded-md px-2 py-1.5 text-left enabled:cursor-pointer enabled:hover:bg-sunken aria-expanded:bg-accent-wash"
            >
              <span className="block text-xs text-muted">{NAMES[stage]}</span>{' '}
              {report ? (
                <span className={`font-semibold tabular-nums ${report.transport > 0 ? 'text-danger' : ''}`}>
                  {formatLoss(report.total)}
                  {report.transport > 0 && <span className="text-xs font-normal"> {t('fields lost')}</span>}
                </span>
              ) : (
                <span className="text-muted">{t('Not measured')}</span>
              )}
            </button>
          );
        })}
      </div>
      {shown && <LossPicture report={shown} />}
    </Section>
  );
}
