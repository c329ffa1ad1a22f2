import { useLiveQuery } from 'dexie-react-hooks';
import type { ReactNode } from 'react';
import { send } from '@/components/state/request';
import { useWorker } from '@/components/state/status';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { rich } from '@/components/ui/rich';
import { Untrusted } from '@/components/ui/Untrusted';
import { goesBy, isNamed } from '@/lib/delegation/agent-names';
import { isBinding } from '@/lib/delegation/authority';
import type { Records } from '@/lib/delegation/record';
import { t } from '@/lib/language/messages';
import { recognisedAgents } from '@/lib/ledger/queries';

/** The agents that somebody else's delegation binds, because they connected after it was offered. */
export function Strangers({ records }: { records: Records }): ReactNode {
  const agents = useWorker((worker) => worker.status?.agents);
  const recognised = useLiveQuery(recognisedAgents);
  if (!agents || !recognised) return null;
  const bound = records.filter(isBinding).map(({ target }) => target.name);
  return agents
    .filter(
      ({ id, name }) =>
        !isNamed(name) && !recognised.includes(id) && bound.some((other) => !goesBy(name, other)),
    )
    .map(({ id, name }) => (
      <Notice
        key={id}
        tone="warn"
        action={
          <Button small className="text-ink" onClick={() => void send('recogniseAgent', { id })}>
            {t('Recognise')}
          </Button>
        }
      >
        {rich('{name} could be a bound agent under a new name, so every delegation restricts it.', {
          name: <Untrusted text={name} />,
        })}
      </Notice>
    ));
}
