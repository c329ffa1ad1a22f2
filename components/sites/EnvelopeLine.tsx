import type { ReactNode } from 'react';
import { useClock } from '@/components/state/clock';
import { Badge } from '@/components/ui/Badge';
import { term } from '@/components/ui/format';
import { Untrusted } from '@/components/ui/Untrusted';
import { t } from '@/lib/language/messages';
import { worded } from '@/lib/language/worded';
import { capitalise, describeSites } from '@/lib/policy/describe';
import { type Envelope, expiryTime } from '@/lib/policy/envelope';

/** An envelope in two lines: its name and preset, then its sites and what it holds. */
export function EnvelopeLine({ envelope }: { envelope: Envelope }): ReactNode {
  const { name, sites, budgets, sensitivity, self_declared: declared } = envelope;
  const expired = useClock(({ now }) => now >= expiryTime(envelope.expires));
  const rules = envelope.rules.length + envelope.composition.length;
  const about = [
    describeSites(sites) !== name && worded(describeSites(sites), 'sites'),
    rules > 0 ? t('{count, plural, one {# rule} other {# rules}}', { count: rules }) : t('no rules'),
    budgets.length > 0 && t('{count, plural, one {# budget} other {# budgets}}', { count: budgets.length }),
    sensitivity && term(sensitivity),
  ];
  return (
    <span className="block min-w-0 flex-1 overflow-y-clip">
      <span className="float-right ml-2 flex gap-1">
        {expired && <Badge tone="warn">{t('Expired')}</Badge>}
        {sites.length === 0 && <Badge tone="warn">{t('Needs a site')}</Badge>}
        {!expired && sites.length > 0 && (
          <Badge tone={envelope.extends === 'observe' ? 'warn' : 'plain'}>
            {declared ? t('Tightens only') : capitalise(term(envelope.extends))}
          </Badge>
        )}
      </span>
      <span className="font-medium">
        <Untrusted text={name} />
      </span>
      <span className="block text-xs text-muted">
        <Untrusted text={about.filter(Boolean).join(' · ')} />
      </span>
    </span>
  );
}
