import { useLiveQuery } from 'dexie-react-hooks';
import { useState, type ReactNode } from 'react';
import { send } from '@/components/state/request';
import { Button } from '@/components/ui/Button';
import { Disclosure } from '@/components/ui/Disclosure';
import { formatMoment } from '@/components/ui/format';
import { rich } from '@/components/ui/rich';
import { Section } from '@/components/ui/Section';
import { Untrusted } from '@/components/ui/Untrusted';
import { Worded } from '@/components/ui/Worded';
import { t } from '@/lib/language/messages';
import { worded } from '@/lib/language/worded';
import { confirmedShapes, storedGrants } from '@/lib/ledger/queries';
import { CORRECTIONS } from '@/lib/messages/terms';
import { describeGrant } from '@/lib/policy/grant';
import { AdvanceDialog } from './AdvanceDialog';

type Shape = Awaited<ReturnType<typeof confirmedShapes>>[number];

function ShapeRow({ record: { shape, site, summary, confirmation } }: { record: Shape }): ReactNode {
  const corrected = Object.values(CORRECTIONS).find(
    ({ kind }) => 'kind' in confirmation && kind === confirmation.kind,
  );
  return (
    <div role="group" aria-label={worded(summary)} className="flex items-center gap-2">
      <div className="min-w-0 flex-1">
        <p>{rich('Like “{summary}”', { summary: <Worded text={summary} /> })}</p>
        <p className="text-xs text-muted">
          <Untrusted text={site} /> ·{' '}
          {corrected
            ? t('counts as {words}', { words: worded(corrected.words) })
            : t('rules rely on its facts')}
        </p>
      </div>
      <Button small onClick={() => void send('forgetShape', { shape })}>
        {t('Forget')}
      </Button>
    </div>
  );
}

function Shapes(): ReactNode {
  const shapes = useLiveQuery(confirmedShapes);
  if (!shapes?.length) return null;
  const rows = (type: string): ReactNode[] =>
    shapes
      .filter(({ confirmation }) => confirmation.type === type)
      .map((each) => <ShapeRow key={each.shape} record={each} />);
  const approved = rows('approval');
  return (
    <Section
      title={t('Confirmed shapes')}
      hint={t('Kinds of request that you have corrected or approved on a card.')}
    >
      {rows('correction')}
      {approved.length > 0 && (
        <div className="space-y-2">
          <Disclosure
            label={t('{count, plural, one {# approved shape} other {# approved shapes}}', {
              count: approved.length,
            })}
            className="items-center"
          >
            {approved}
          </Disclosure>
        </div>
      )}
    </Section>
  );
}

/** What the person has allowed outside the envelopes. */
export function Grants(): ReactNode {
  const grants = useLiveQuery(storedGrants);
  const [advancing, setAdvancing] = useState(false);
  if (!grants) return null;
  return (
    <>
      <Section
        title={t('Grants')}
        hint={t('Permissions that end by themselves. “Stop asking…” on a card makes one.')}
      >
        {grants.map((grant) => (
          <div
            key={grant.id}
            data-rule={`grants/${grant.id}`}
            tabIndex={-1}
            className="flex items-center gap-2"
          >
            <div className="min-w-0 flex-1">
              <p id={grant.id}>
                <Worded text={describeGrant(grant)} limit={Infinity} />
              </p>
              <p className="text-xs text-muted">
                {grant.endsWithRun
                  ? t('Ends with the run, or {moment}', { moment: formatMoment(grant.expiresAt) })
                  : t('Ends {moment}', { moment: formatMoment(grant.expiresAt) })}
              </p>
            </div>
            <Button
              small
              aria-describedby={grant.id}
              onClick={() => void send('revokeGrant', { id: grant.id })}
            >
              {t('Revoke')}
            </Button>
          </div>
        ))}
        <div>
          <Button onClick={() => setAdvancing(true)}>{t('Authorise a run in advance…')}</Button>
        </div>
      </Section>
      <Shapes />
      {advancing && <AdvanceDialog onClose={() => setAdvancing(false)} />}
    </>
  );
}
