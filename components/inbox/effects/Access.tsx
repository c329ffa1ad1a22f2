import type { ReactNode } from 'react';
import { Fact } from '@/components/ui/Facts';
import type { Action, Modifiers } from '@/lib/action/action';
import { Recipients } from './shared';

const WARNINGS: Partial<Record<Modifiers['privilege'], string>> = {
  admin: 'Administrator rights',
  security_boundary: 'Changes who or what can get in',
  root_or_equivalent: 'Full control',
};

export function Access({ facts: { target, recipients, role }, modifiers }: Action): ReactNode {
  return (
    <>
      <Fact label="Affects" warning={!target && !recipients?.length && 'The request does not say what'}>
        {target}
      </Fact>
      {!!recipients?.length && <Recipients label="For" names={recipients} />}
      <Fact label="Access" warning={WARNINGS[modifiers.privilege]}>
        {role}
      </Fact>
    </>
  );
}
