import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/Badge';
import { formatList } from '@/components/ui/format';
import { rich } from '@/components/ui/rich';
import type { Tone } from '@/components/ui/tone';
import { Field } from '@/lib/delegation/delegation';
import type { LossReport } from '@/lib/delegation/loss';
import { t } from '@/lib/language/messages';
import { worded } from '@/lib/language/worded';
import { Bar } from './Bar';
import { fieldName, formatLoss } from './words';

type Standing = LossReport['fields'][Field]['standing'];

/** Worst first. */
const STANDINGS: Record<Standing, { name: string; text: string; fill: string }> = {
  missing: { name: t('Missing'), text: 'text-danger font-medium', fill: 'bg-danger' },
  asked: { name: t('Only asked for'), text: 'text-warn', fill: 'bg-warn' },
  partly_enforced: { name: t('Partly enforced'), text: 'text-accent', fill: 'bg-accent' },
  enforced: { name: t('Enforced'), text: 'text-good', fill: 'bg-good' },
  carried: { name: t('Carried'), text: 'text-muted', fill: 'bg-edge' },
};
const ORDER = Object.keys(STANDINGS);

const DECISIONS: Record<LossReport['decision'], [Tone, string]> = {
  allow: ['good', t('Within limit')],
  approval_required: ['warn', t('Needs approval')],
  step_up_required: ['grave', t('Needs step-up')],
  deny: ['danger', t('Refused')],
};

/** What a hand-over loses, field by field. */
export function LossPicture({ report }: { report: LossReport }): ReactNode {
  const { total, accumulated, threshold, decision, fields } = report;
  const [tone, outcome] = DECISIONS[decision];
  const rank = (field: Field): number => ORDER.indexOf(fields[field].standing);
  const sorted = Field.options.toSorted((a, b) => rank(a) - rank(b));
  return (
    <div className="text-xs">
      <div className="flex items-center justify-between gap-2">
        <p className="text-muted tabular-nums">
          {rich('{loss} lost, limit {limit}', {
            loss: <strong className="text-base font-semibold text-ink">{formatLoss(accumulated)}</strong>,
            limit: threshold.toFixed(2),
          })}
        </p>
        <Badge tone={tone}>{outcome}</Badge>
      </div>
      {accumulated > total && (
        <p className="text-muted">
          {t('{loss} here, and the rest in the delegations above.', { loss: formatLoss(total) })}
        </p>
      )}
      <div aria-hidden className="mt-1.5 mb-2 flex h-1.5 gap-px overflow-clip rounded-full">
        {sorted.map((field) => (
          <span
            key={field}
            className={STANDINGS[fields[field].standing].fill}
            style={{ flexGrow: fields[field].weight }}
          />
        ))}
      </div>
      <ul aria-label={t('Loss by field')} className="space-y-0.5">
        {sorted.map((field) => {
          const { standing, loss, lost, reason } = fields[field];
          const { name, text, fill } = STANDINGS[standing];
          return (
            <li
              key={field}
              title={worded(reason)}
              className="grid grid-cols-[4.75rem_6rem_minmax(0,1fr)_1.75rem] items-center gap-x-1.5"
            >
              <span>{fieldName(field)}</span> <span className={text}>{name}</span>
              <Bar share={loss} colour={fill} />{' '}
              <span className="text-right text-muted tabular-nums">{loss.toFixed(2)}</span>
              {lost.length > 0 && lost.join() !== field && (
                <span className="col-span-4 line-clamp-2 pl-2 text-muted">{formatList(lost)}</span>
              )}
            </li>
          );
        })}
      </ul>
    </div>
  );
}
