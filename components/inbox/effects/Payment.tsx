import type { ReactNode } from 'react';
import { Fact } from '@/components/ui/Facts';
import { formatAmount } from '@/components/ui/format';
import { Untrusted } from '@/components/ui/Untrusted';
import type { Action } from '@/lib/action/action';
import { Items, Target } from './shared';

export function Payment(action: Action): ReactNode {
  const { amount, payee, items } = action.facts;
  const warning = amount ? !amount.currency && 'No currency is named' : 'Check it on the page first';
  return (
    <>
      <Fact label="Amount" warning={warning}>
        <span className="text-lg/6 font-semibold tabular-nums">
          <Untrusted text={amount ? formatAmount(amount) : 'Unknown'} />
        </span>
      </Fact>
      <Fact label="Payee">{payee ?? 'Not named in the request'}</Fact>
      <Target label="For" action={action} />
      <Items count={items} />
    </>
  );
}
