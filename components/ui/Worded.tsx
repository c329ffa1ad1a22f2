import type { ReactNode } from 'react';
import { worded } from '@/lib/language/worded';
import { Untrusted } from './Untrusted';

/** Ambit's own English from a record, in the person's language. It can quote others, so it stays untrusted. */
export function Worded({ text, limit }: { text: string; limit?: number }): ReactNode {
  return <Untrusted text={worded(text)} limit={limit} />;
}
