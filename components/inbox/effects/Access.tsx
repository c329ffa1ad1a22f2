import type { ReactNode } from 'react';
import { Fact } from '@/components/ui/Facts';
import type { Action, Modifiers } from '@/lib/action/action';
import { t } from '@/lib/language/messages';
import { worded } from '@/lib/language/worded';
import { Recipients } from './shared';

const WARNINGS: Partial<Record<Modifiers['privilege'], string>> = {
  admin: t('Administrator rights'),
  security_boundary: t('Changes who or what can get in'),
  root_or_equivalent: t('Full control'),
};

export function Access({
  facts: { target, recipients, role, audience, payee },
  modifiers,
}: Action): ReactNode {
  return (
    <>
      <Fact
        label={t('Affects')}
        warning={!target && !recipients?.length && t('The request does not say what')}
      >
        {target && worded(target, 'target')}
      </Fact>
      {!!recipients?.length && String(recipients) !== payee && (
        <Recipients label={t('For @@whom')} names={recipients} />
      )}
      {audience === 'public' && <Fact label={t('Seen by')} warning={t('Anyone')} />}
      <Fact label={t('Access')} warning={WARNINGS[modifiers.privilege]}>
        {role}
      </Fact>
    </>
  );
}
