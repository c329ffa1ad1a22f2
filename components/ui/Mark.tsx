import type { ReactNode } from 'react';

/** The toolbar's icon. It stands beside the name, so it has no text of its own. */
export function Mark({ className }: { className: string }): ReactNode {
  return <img src="/icon/mark.svg" alt="" className={className} />;
}
