import type { ReactNode } from 'react';

interface Props {
  title: string;
  hint?: string;
  children: ReactNode;
}

export function Section({ title, hint, children }: Props): ReactNode {
  return (
    <section aria-label={title}>
      <h2 className="font-semibold">{title}</h2>
      {hint && <p className="text-xs text-muted">{hint}</p>}
      <div className="box mt-2 divide-y *:px-3 *:py-2.5">{children}</div>
    </section>
  );
}
