import type { ReactNode } from 'react';

export function Key({ children }: { children: string }): ReactNode {
  return (
    <kbd className="box inline-block min-w-4 rounded-sm px-0.5 text-center font-sans text-xs">{children}</kbd>
  );
}
