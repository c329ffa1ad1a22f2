import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Untrusted } from './Untrusted';

const VALUE_LIMIT = 120;

export function Facts({ children }: { children: ReactNode }): ReactNode {
  return (
    <dl className="grid grid-cols-[3.75rem_minmax(0,1fr)] items-baseline gap-x-2 gap-y-1">{children}</dl>
  );
}

interface Props {
  label: string;
  /** Shown beside the fact that it concerns. */
  warning?: string | false;
  /** Takes the whole width, with its label for screen readers only. */
  wide?: boolean;
  /** A string is shown as untrusted text. With neither a value nor a warning, the row is left out. */
  children?: ReactNode;
}

export function Fact({ label, warning, wide, children }: Props): ReactNode {
  if (!children && !warning) return null;
  return (
    <>
      <dt className={wide ? 'sr-only' : 'text-xs text-muted'}>{label}</dt>
      <dd className={wide ? 'col-span-2 my-0.5' : 'overflow-y-clip'}>
        {typeof children === 'string' ? <Untrusted text={children} limit={VALUE_LIMIT} /> : children}
        {warning && (
          <p className="flex items-baseline gap-1 text-xs font-medium text-warn">
            <TriangleAlert className="size-3 translate-y-0.5" />
            {warning}
          </p>
        )}
      </dd>
    </>
  );
}
