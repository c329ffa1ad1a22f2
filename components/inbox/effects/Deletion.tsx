import type { ReactNode } from 'react';
import { Fact } from '@/components/ui/Facts';
import type { Action } from '@/lib/action/action';
import { t } from '@/lib/language/messages';
import { worded } from '@/lib/language/worded';

export function Deletion({ facts: { target } }: Action): ReactNode {
  return (
    <Fact label={t('Removes')} warning={!target && t('The request does not say what')}>
      {target && worded(target, 'target')}
    </Fact>
  );
}
