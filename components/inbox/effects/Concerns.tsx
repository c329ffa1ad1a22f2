import type { ReactNode } from 'react';
import { Fact } from '@/components/ui/Facts';
import { Untrusted } from '@/components/ui/Untrusted';
import type { Action } from '@/lib/action/action';
import { t } from '@/lib/language/messages';
import { worded } from '@/lib/language/worded';

/** Unquoted, "the field values holds" reads as bad grammar. */
const FIELD_NAME = /(?<=^the field )\S+/;

export function Concerns({ facts: { concerns } }: Action): ReactNode {
  return (
    <Fact label={t('Concern')}>
      {concerns?.map(({ doubt, value }) => (
        <div key={doubt} className="not-first:mt-1.5">
          <p className="font-medium text-warn first-letter:uppercase">
            <Untrusted text={worded(doubt, 'doubt').replace(FIELD_NAME, '“$&”')} />
          </p>
          {value !== null && (
            <code className="text-xs">
              <Untrusted text={value} />
            </code>
          )}
        </div>
      ))}
    </Fact>
  );
}
