import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { act } from '@/components/delegate/acts';
import { useClock } from '@/components/state/clock';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { rich } from '@/components/ui/rich';
import { Untrusted } from '@/components/ui/Untrusted';
import { isBinding } from '@/lib/delegation/authority';
import { canMove, OPEN } from '@/lib/delegation/lifecycle';
import { type DelegationRecord, isStale, lapse, type Records } from '@/lib/delegation/record';
import { sentenceCase, valueName } from '@/components/delegate/words';
import { t } from '@/lib/language/messages';
import { worded } from '@/lib/language/worded';

const WAYS_ON = ['refresh', 'rebase', 'reject', 'escalate'] as const;

/** What stands in the delegation's way, and what the person can do about it. */
export function Alerts({ record, records }: { record: DelegationRecord; records: Records }): ReactNode {
  const { id, state, envelope, target, currentVersion } = record;
  const open = OPEN.includes(state);
  const lapsed = useClock(({ now }) => lapse(records, record, now));
  const name = <Untrusted text={valueName(target.name)} />;
  const release = (
    <Button small className="text-ink" onClick={() => void act(id, { type: 'close' })}>
      {t('Release agent')}
    </Button>
  );
  return (
    <>
      {open && lapsed && (
        <Notice tone="danger" role="status">
          {t('{lapsed} Nothing more can be done under it. Revoke it to end it.', { lapsed: worded(lapsed) })}
        </Notice>
      )}
      {!open && isBinding(record) && (
        <Notice tone="plain" icon={Lock} role="status" action={release}>
          {state === 'committed'
            ? rich('It still binds {name}, which can change nothing until you release it.', { name })
            : rich('It still binds {name}, which can do nothing until you release it.', { name })}
        </Notice>
      )}
      {open && isStale(record) && (
        <Notice tone="warn" role="status">
          {rich(
            'The state has changed from {version} to {currentVersion}, so nothing can be committed. Refresh starts the work again. Rebase keeps it, to be verified again.',
            {
              version: <Untrusted text={envelope.state.version} />,
              currentVersion: <Untrusted text={currentVersion} />,
            },
          )}
          <div className="mt-1.5 flex flex-wrap gap-1 text-ink">
            {WAYS_ON.filter((type) => canMove(state, type)).map((type) => (
              <Button key={type} small onClick={() => void act(id, { type })}>
                {sentenceCase(type)}
              </Button>
            ))}
          </div>
        </Notice>
      )}
    </>
  );
}
