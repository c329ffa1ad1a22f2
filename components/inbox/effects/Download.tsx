import type { ReactNode } from 'react';
import { Fact } from '@/components/ui/Facts';
import { Untrusted } from '@/components/ui/Untrusted';
import type { Action } from '@/lib/action/action';
import { t } from '@/lib/language/messages';

export function Download({ url }: Action): ReactNode {
  return (
    <Fact label={t('Source')}>
      <code className="text-xs">
        <Untrusted text={url} />
      </code>
    </Fact>
  );
}
