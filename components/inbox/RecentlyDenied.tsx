import type { ReactNode } from 'react';
import { useClock } from '@/components/state/clock';
import { send } from '@/components/state/request';
import { Button } from '@/components/ui/Button';
import { Section } from '@/components/ui/Section';
import { TimeLeft } from '@/components/ui/TimeLeft';
import { Untrusted } from '@/components/ui/Untrusted';
import { Worded } from '@/components/ui/Worded';
import { t } from '@/lib/language/messages';
import type { Denial } from '@/lib/messages/ticket';

export function RecentlyDenied({ denials }: { denials: Denial[] }): ReactNode {
  // A denial lapses without a write, so the query does not see it go.
  const lapsedUpTo = useClock(({ now }) =>
    Math.max(0, ...denials.map(({ until }) => (until <= now ? until : 0))),
  );
  const active = denials.filter(({ until }) => until > lapsedUpTo);
  if (!active.length) return null;
  return (
    <Section title={t('Recently denied')} hint={t('Ambit refuses these again without asking.')}>
      {active.map(({ ticket, summary, site, until }) => (
        <div key={ticket} className="flex items-center gap-2">
          <div className="min-w-0 flex-1">
            <p id={`denied-${ticket}`} className="line-clamp-3">
              <Worded text={summary} />
            </p>
            <p className="text-xs text-muted">
              <Untrusted text={site} /> · <TimeLeft until={until} />
            </p>
          </div>
          <Button
            small
            aria-describedby={`denied-${ticket}`}
            onClick={() => void send('liftDenial', { ticket })}
          >
            {t('Ask me again')}
          </Button>
        </div>
      ))}
    </Section>
  );
}
