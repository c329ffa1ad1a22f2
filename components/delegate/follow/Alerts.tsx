import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { act } from '@/components/delegate/acts';
import { useClock } from '@/components/state/clock';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { Untrusted } from '@/components/ui/Untrusted';
import { isBinding } from '@/lib/delegation/authority';
import { canMove, OPEN } from '@/lib/delegation/lifecycle';
import { type DelegationRecord, isStale, lapse, type Records } from '@/lib/delegation/record';
import { sentenceCase } from '@/components/delegate/words';

const WAYS_ON = ['refresh', 'rebase', 'reject', 'escalate'] as const;

/** What stands in the delegation's way, and what the person can do about it. */
export function Alerts({ record, records }: { record: DelegationRecord; records: Records }): ReactNode {
  const { id, state, envelope, target, currentVersion } = record;
  const open = OPEN.includes(state);
  const lapsed = useClock(({ now }) => lapse(records, record, now));
  const release = (
    <Button small className="text-ink" onClick={() => void act(id, { type: 'close' })}>
      Release agent
    </Button>
  );
  return (
    <>
      {open && lapsed && (
        <Notice tone="danger" role="status">
          {lapsed} Nothing more can be done under it. Revoke it to end it.
        </Notice>
      )}
      {!open && isBinding(record) && (
        <Notice tone="plain" icon={Lock} role="status" action={release}>
          It still binds <Untrusted text={target.name} />, which can{' '}
          {state === 'committed' ? 'change nothing' : 'do nothing'} until you release it.
        </Notice>
      )}
      {open && isStale(record) && (
        <Notice tone="warn" role="status">
          The state has changed from <Untrusted text={envelope.state.version} /> to{' '}
          <Untrusted text={currentVersion} />, so nothing can be committed. Refresh starts the work again.
          Rebase keeps it, to be verified again.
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
