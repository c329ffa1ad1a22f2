import type { ReactNode } from 'react';
import { Fact } from '@/components/ui/Facts';
import type { Action } from '@/lib/action/action';
import { AUDIENCES, Items, Target } from './shared';

export function Publication(action: Action): ReactNode {
  const { audience, items } = action.facts;
  return (
    <>
      <Target label="Publishes" action={action} />
      <Fact label="Seen by" warning={audience === 'public' && 'Copies can outlive a removal'}>
        {AUDIENCES[audience] ?? 'Not known'}
      </Fact>
      <Items count={items} />
    </>
  );
}
