import { useLiveQuery } from 'dexie-react-hooks';
import { useState, type ReactNode } from 'react';
import { send } from '@/components/state/request';
import { Button } from '@/components/ui/Button';
import { Disclosure } from '@/components/ui/Disclosure';
import { formatDay, formatTime, plural } from '@/components/ui/format';
import { Section } from '@/components/ui/Section';
import { Untrusted } from '@/components/ui/Untrusted';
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
    <div role="group" aria-label={summary} className="flex items-center gap-2">
      <div className="min-w-0 flex-1">
        <p>
          Like “<Untrusted text={summary} />”
        </p>
        <p className="text-xs text-muted">
          <Untrusted text={site} /> · {corrected ? `counts as ${corrected.words}` : 'rules rely on its facts'}
        </p>
      </div>
      <Button small onClick={() => void send('forgetShape', { shape })}>
        Forget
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
    <Section title="Confirmed shapes" hint="Kinds of request that you have corrected or approved on a card.">
      {rows('correction')}
      {approved.length > 0 && (
        <div className="space-y-2">
          <Disclosure label={plural(approved.length, 'approved shape')} className="items-center">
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
      <Section title="Grants" hint="Permissions that end by themselves. “Stop asking…” on a card makes one.">
        {grants.map((grant) => (
          <div
            key={grant.id}
            data-rule={`grants/${grant.id}`}
            tabIndex={-1}
            className="flex items-center gap-2"
          >
            <div className="min-w-0 flex-1">
              <p id={grant.id}>
                <Untrusted text={describeGrant(grant)} limit={Infinity} />
              </p>
              <p className="text-xs text-muted">
                Ends {grant.endsWithRun && 'with the run, or '}
                {formatDay(grant.expiresAt)}, {formatTime(grant.expiresAt)}
              </p>
            </div>
            <Button
              small
              aria-describedby={grant.id}
              onClick={() => void send('revokeGrant', { id: grant.id })}
            >
              Revoke
            </Button>
          </div>
        ))}
        <div>
          <Button onClick={() => setAdvancing(true)}>Authorise a run in advance…</Button>
        </div>
      </Section>
      <Shapes />
      {advancing && <AdvanceDialog onClose={() => setAdvancing(false)} />}
    </>
  );
}
