import { createElement, Fragment, type ReactNode } from 'react';
import { formatOf } from '@/lib/language/messages';

/** As `t`, for a sentence with elements among its values. Each language puts them in its own order. */
export function rich(message: string, values: Record<string, ReactNode>): ReactNode {
  return createElement(Fragment, null, ...[formatOf(message).format<ReactNode>(values)].flat());
}
