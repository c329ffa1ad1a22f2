import { useLiveQuery } from 'dexie-react-hooks';
import { ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDay } from '@/components/ui/format';
import { Untrusted } from '@/components/ui/Untrusted';
import { Worded } from '@/components/ui/Worded';
import { t } from '@/lib/language/messages';
import { recurringActions } from '@/lib/ledger/queries';

/** What agents have set going. It outlasts the run, so it stays in view however old its receipt is. */
export function Recurring(): ReactNode {
  const made = useLiveQuery(recurringActions);
  if (!made?.length) return null;
  return (
    <section aria-label={t('Recurring actions')}>
      <h3 className="mb-1 text-xs font-medium text-muted">{t('Recurring actions')}</h3>
      <ul className="box max-h-56 divide-y overflow-y-auto">
        {made.map(({ seq, summary, timestamp, recurrence, resource }) => {
          const page = [recurrence?.page ?? '', resource].find((url) => /^https?:\/\//.test(url));
          const ends = recurrence?.ends ? t('ends {ends}', { ends: recurrence.ends }) : t('no end date');
          return (
            <li key={seq} className="px-3 py-2">
              <Worded text={summary} />
              <p className="text-xs text-muted">
                <Untrusted text={t('Made {day} · {ends}', { day: formatDay(Date.parse(timestamp)), ends })} />
              </p>
              {page && (
                <a
                  href={page}
                  target="_blank"
                  rel="noreferrer"
                  className="flex min-h-6 items-center gap-1 text-xs text-accent hover:underline"
                >
                  <ExternalLink className="size-3" />
                  <Untrusted text={page.replace(/^https?:\/\//, '')} limit={80} />
                </a>
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
