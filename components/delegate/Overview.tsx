import { Forward, Plus, Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { useClock } from '@/components/state/clock';
import { Button } from '@/components/ui/Button';
import { Empty } from '@/components/ui/Empty';
import { formatList, term } from '@/components/ui/format';
import { Section } from '@/components/ui/Section';
import { isBinding } from '@/lib/delegation/authority';
import { debtOf, efficiencyOf } from '@/lib/delegation/health';
import { OPEN } from '@/lib/delegation/lifecycle';
import { descendantsOf, parentOf, type DelegationRecord, type Records } from '@/lib/delegation/record';
import { t } from '@/lib/language/messages';
import { LossBySite } from './LossBySite';
import { Strangers } from './Strangers';
import { Templates } from './Templates';
import { Tree } from './Tree';
import { show } from './view';

const DEBTS = {
  open: (count: number) => t('{count} open', { count }),
  orphaned: (count: number) => t('{count} orphaned', { count }),
  stale: (count: number) => t('{count} stale', { count }),
  ambiguous: (count: number) => t('{count} unclear in authority', { count }),
  receiptless: (count: number) => t('{count} without a receipt', { count }),
};

function describeDebt(records: Records, now: number): string {
  const debt = debtOf(records, now);
  const parts = (Object.keys(DEBTS) as (keyof typeof DEBTS)[]).filter((key) => debt[key] > 0);
  return formatList(parts.map((key) => DEBTS[key](debt[key]))) || term('none');
}

function Counts({ records }: { records: Records }): ReactNode {
  const debt = useClock(({ now }) => describeDebt(records, now));
  const { verified, offers, turns, verifications } = efficiencyOf(records);
  return (
    <p className="text-xs text-muted">
      <span className="font-medium text-ink">{t('Efficiency:')}</span>{' '}
      {t(
        '{verified} verified for {count, plural, one {# offer} other {# offers}}, {turns, plural, one {# turn} other {# turns}} and {checks, plural, one {# check} other {# checks}}.',
        { verified, count: offers, turns, checks: verifications },
      )}{' '}
      <span className="font-medium text-ink">{t('Debt:')}</span> {t('{sentence}.', { sentence: debt })}
    </p>
  );
}

function ImportButton({ label }: { label: string }): ReactNode {
  return (
    <Button small onClick={() => show({ type: 'import', text: '' })}>
      <Upload />
      {label}
    </Button>
  );
}

export function Overview({ records }: { records: Records }): ReactNode {
  if (records.length === 0) {
    return (
      <>
        <Empty icon={Forward} title={t('Hand over a task, with limits')}>
          {t(
            'Pick a template and type the goal. Ambit holds an agent to the limits, and shows which of them a chat can only be asked to keep.',
          )}
        </Empty>
        <Templates />
        <div className="text-center">
          <ImportButton label={t('Import YAML or JSON')} />
        </div>
      </>
    );
  }
  const roots = records.filter((record) => !parentOf(records, record));
  const isLive = (root: DelegationRecord): boolean =>
    [root, ...descendantsOf(records, root.id)].some((each) => OPEN.includes(each.state) || isBinding(each));
  const groups = {
    [t('Current')]: roots.filter(isLive),
    [t('Ended')]: roots.filter((root) => !isLive(root)),
  };
  return (
    <>
      <div className="space-y-2">
        <div className="flex gap-1.5">
          <Button small look="primary" onClick={() => show({ type: 'templates' })}>
            <Plus />
            {t('New delegation')}
          </Button>
          <ImportButton label={t('Import')} />
        </div>
        <Counts records={records} />
        <Strangers records={records} />
      </div>
      {Object.entries(groups).map(
        ([title, group]) =>
          group.length > 0 && (
            <Section key={title} title={title}>
              {group.map((record) => (
                <div key={record.id} className="py-1.5!">
                  <Tree records={records} record={record} />
                </div>
              ))}
            </Section>
          ),
      )}
      <LossBySite records={records} />
    </>
  );
}
