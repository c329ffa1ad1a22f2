import type { ReactNode } from 'react';
import { Fact } from '@/components/ui/Facts';
import { Lines } from '@/components/ui/Lines';
import { Untrusted } from '@/components/ui/Untrusted';
import type { Action } from '@/lib/action/action';
import { t } from '@/lib/language/messages';
import { worded } from '@/lib/language/worded';

/** Unquoted, "the field values holds" reads as bad grammar. */
const FIELD_NAME = /(?<=^the field )\S+/;

export function Concerns({ facts: { concerns } }: Action): ReactNode {
  return (
    <Fact label={t('Concern')}>
      {concerns?.map(({ doubt, values, more }) => (
        <div key={doubt} className="not-first:mt-1.5">
          <p className="font-medium text-warn first-letter:uppercase">
            <Untrusted text={worded(doubt, 'doubt').replace(FIELD_NAME, '“$&”')} />
          </p>
          <div className="font-mono text-xs">
            <Lines texts={values} />
          </div>
          {more > 0 && <p className="text-xs text-muted">{t('and {more} more', { more })}</p>}
        </div>
      ))}
    </Fact>
  );
}
