import type { ReactNode } from 'react';
import { Fact } from '@/components/ui/Facts';
import { formatAmount } from '@/components/ui/format';
import { Untrusted } from '@/components/ui/Untrusted';
import type { Action } from '@/lib/action/action';
import { t } from '@/lib/language/messages';
import { Target } from './shared';

export function Payment(action: Action): ReactNode {
  const { amount, payee } = action.facts;
  const warning = amount ? !amount.currency && t('No currency is named') : t('Check it on the page first');
  return (
    <>
      <Fact label={t('Amount')} warning={warning}>
        <span className="text-lg/6 font-semibold tabular-nums">
          <Untrusted text={amount ? formatAmount(amount) : t('Unknown')} />
        </span>
      </Fact>
      <Fact label={t('Payee')}>{payee ?? t('Not named in the request')}</Fact>
      <Target label={t('For @@what')} action={action} />
    </>
  );
}
