import type { ReactNode } from 'react';
import { Fact } from '@/components/ui/Facts';
import type { Action } from '@/lib/action/action';
import { t } from '@/lib/language/messages';
import { worded } from '@/lib/language/worded';

export function Deletion({ facts: { target, deed } }: Action): ReactNode {
  // Sites differ on which record is kept.
  if (deed === 'merge') return <Fact label={t('Removes')}>{t('All but one of the records')}</Fact>;
  if (deed === 'reset') return <Fact label={t('Removes')}>{t('What it holds, or how it is set up')}</Fact>;
  return (
    <Fact label={t('Removes')} warning={!target && t('The request does not say what')}>
      {target && worded(target, 'target')}
    </Fact>
  );
}
