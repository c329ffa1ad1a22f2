import type { ReactNode } from 'react';
import { Fact } from '@/components/ui/Facts';
import { Untrusted } from '@/components/ui/Untrusted';
import type { Action } from '@/lib/action/action';
import { doubtsIn } from '@/lib/action/finding';
import { t } from '@/lib/language/messages';
import { worded } from '@/lib/language/worded';

/** Unquoted, "the field values holds" reads as bad grammar. */
const FIELD_NAME = /(?<=^the field )\S+/;

export function Concerns(action: Action): ReactNode {
  const doubts = doubtsIn(action);
  return (
    <Fact label={t('Concern')}>
      {doubts.length > 0 &&
        doubts.map((doubt) => (
          <p key={doubt} className="font-medium text-warn first-letter:uppercase">
            <Untrusted text={worded(doubt, 'doubt').replace(FIELD_NAME, '“$&”')} />
          </p>
        ))}
    </Fact>
  );
}
