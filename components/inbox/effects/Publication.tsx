import type { ReactNode } from 'react';
import { Fact } from '@/components/ui/Facts';
import type { Action } from '@/lib/action/action';
import { t } from '@/lib/language/messages';
import { AUDIENCES, Target } from './shared';

export function Publication(action: Action): ReactNode {
  const { audience } = action.facts;
  return (
    <>
      <Target label={t('Publishes')} action={action} />
      <Fact label={t('Seen by')} warning={audience === 'public' && t('Copies can outlive a removal')}>
        {AUDIENCES[audience] ?? t('Not known')}
      </Fact>
    </>
  );
}
