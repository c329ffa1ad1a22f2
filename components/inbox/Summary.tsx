import type { ReactNode } from 'react';
import { Untrusted } from '@/components/ui/Untrusted';
import type { Action } from '@/lib/action/action';
import { summaryOf } from '@/lib/language/worded';

export function Summary({ action, limit }: { action: Action; limit?: number }): ReactNode {
  return <Untrusted text={summaryOf(action)} limit={limit} />;
}
