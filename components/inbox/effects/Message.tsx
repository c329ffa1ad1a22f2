import type { ReactNode } from 'react';
import { Fact } from '@/components/ui/Facts';
import type { Action } from '@/lib/action/action';
import { t } from '@/lib/language/messages';
import { AUDIENCES, Recipients, Target } from './shared';

export function Message(action: Action): ReactNode {
  const { recipients, audience } = action.facts;
  return (
    <>
      {recipients?.length ? (
        <Recipients label={t('To')} names={recipients} />
      ) : (
        <Fact label={t('To')} warning={audience === 'unknown' && t('The request does not say who')}>
          {AUDIENCES[audience]}
        </Fact>
      )}
      <Target label={t('About')} action={action} />
    </>
  );
}
