import type { ReactNode } from 'react';
import { formatDay, formatList } from '@/components/ui/format';
import { Section } from '@/components/ui/Section';
import { Untrusted } from '@/components/ui/Untrusted';
import type { Records } from '@/lib/delegation/record';
import { t } from '@/lib/language/messages';
import { formatLoss } from './words';

const SHOWN = 20;

/** What was seen in each chat site's composer or on its wire. Rendering alone says nothing of a site. */
export function LossBySite({ records }: { records: Records }): ReactNode {
  const measured = records
    .flatMap(({ id, target, offeredAt, loss }) => {
      const report = loss.wire ?? loss.composer;
      return report && offeredAt !== null ? [{ id, site: target.name, at: offeredAt, ...report }] : [];
    })
    .sort((a, b) => a.at - b.at);
  if (measured.length === 0) return null;
  return (
    <Section
      title={t('Loss by site')}
      hint={t('One bar a prompt, oldest first. Red marks a prompt that the site changed.')}
    >
      {[...new Set(measured.map(({ site }) => site))].map((site) => {
        const all = measured.filter((each) => each.site === site);
        const shown = all.slice(-SHOWN);
        const top = Math.max(0.3, ...shown.map(({ total }) => total));
        return (
          <div key={site} className="flex items-end gap-3">
            <div className="min-w-0 flex-1">
              <p className="font-medium">
                <Untrusted text={site} />
              </p>
              <p className="text-xs text-muted tabular-nums">
                {t('{count, plural, one {# prompt} other {# prompts}}, latest {loss}', {
                  count: all.length,
                  loss: formatLoss(all.at(-1)!.total),
                })}
              </p>
            </div>
            <div
              role="img"
              aria-label={t('Losses: {losses}', {
                losses: formatList(shown.map(({ total }) => formatLoss(total))),
              })}
              className="flex h-8 w-30 items-end gap-0.5 border-b"
            >
              {shown.map(({ id, at, total, transport }) => (
                <span
                  key={id}
                  title={`${formatDay(at)}: ${formatLoss(total)}`}
                  className={`max-w-2.5 flex-1 rounded-t-xs ${transport > 0 ? 'bg-danger' : 'bg-accent'}`}
                  style={{ height: `${(total / top) * 100}%` }}
                />
              ))}
            </div>
          </div>
        );
      })}
    </Section>
  );
}
