import type { ReactNode } from 'react';
import { Fact } from '@/components/ui/Facts';
import type { Action } from '@/lib/action/action';
import { AUDIENCES, Recipients, Target } from './shared';

export function Message(action: Action): ReactNode {
  const { recipients, audience } = action.facts;
  return (
    <>
      {recipients?.length ? (
        <Recipients label="To" names={recipients} />
      ) : (
        <Fact label="To" warning={audience === 'unknown' && 'The request does not say who'}>
          {AUDIENCES[audience]}
        </Fact>
      )}
      <Target label="About" action={action} />
    </>
  );
}
