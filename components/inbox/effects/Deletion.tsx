import type { ReactNode } from 'react';
import { Fact } from '@/components/ui/Facts';
import type { Action } from '@/lib/action/action';
import { Items } from './shared';

export function Deletion({ facts: { target, items } }: Action): ReactNode {
  return (
    <>
      <Fact label="Removes" warning={!target && 'The request does not say what'}>
        {target}
      </Fact>
      <Items count={items} />
    </>
  );
}
