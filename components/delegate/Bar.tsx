import type { ReactNode } from 'react';

/** A share from 0 to 1, beside the figure that it pictures. */
export function Bar({ share, colour = 'bg-accent' }: { share: number; colour?: string }): ReactNode {
  return (
    <span aria-hidden className="block h-1 overflow-clip rounded-full bg-line">
      <span className={`block h-full ${colour}`} style={{ width: `${share * 100}%` }} />
    </span>
  );
}
