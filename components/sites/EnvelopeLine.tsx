import type { ReactNode } from 'react';
import { useClock } from '@/components/state/clock';
import { Badge } from '@/components/ui/Badge';
import { plural, words } from '@/components/ui/format';
import { Untrusted } from '@/components/ui/Untrusted';
import { capitalise, describeSites } from '@/lib/policy/describe';
import { type Envelope, expiryTime } from '@/lib/policy/envelope';

/** An envelope in two lines: its name and preset, then its sites and what it holds. */
export function EnvelopeLine({ envelope }: { envelope: Envelope }): ReactNode {
  const { name, sites, budgets, sensitivity, self_declared: declared } = envelope;
  const expired = useClock(({ now }) => now >= expiryTime(envelope.expires));
  const rules = envelope.rules.length + envelope.composition.length;
  const about = [
    describeSites(sites) !== name && describeSites(sites),
    rules > 0 ? plural(rules, 'rule') : 'no rules',
    budgets.length > 0 && plural(budgets.length, 'budget'),
    sensitivity && words(sensitivity),
  ];
  return (
    <span className="block min-w-0 flex-1 overflow-y-clip">
      <span className="float-right ml-2 flex gap-1">
        {expired && <Badge tone="warn">Expired</Badge>}
        {sites.length === 0 && <Badge tone="warn">Needs a site</Badge>}
        {!expired && sites.length > 0 && (
          <Badge tone={envelope.extends === 'observe' ? 'warn' : 'plain'}>
            {declared ? 'Tightens only' : capitalise(envelope.extends)}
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
