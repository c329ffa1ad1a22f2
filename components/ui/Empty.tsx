import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface Props {
  icon: LucideIcon;
  title: string;
  children: ReactNode;
}

export function Empty({ icon: Icon, title, children }: Props): ReactNode {
  return (
    <div className="mx-auto flex max-w-xs flex-col items-center gap-1 pt-5 text-center">
      <span className="box mb-1.5 rounded-full p-2.5 text-muted">
        <Icon className="size-5" />
      </span>
      <h2 className="text-base font-semibold">{title}</h2>
      <p className="text-muted">{children}</p>
    </div>
  );
}
