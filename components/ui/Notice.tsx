import { TriangleAlert, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { WASH, type Tone } from './tone';

interface Props {
  tone: Tone;
  icon?: LucideIcon;
  role?: 'alert' | 'status';
  /** A button at the end of the line. */
  action?: ReactNode;
  children: ReactNode;
}

export function Notice({ tone, icon: Icon = TriangleAlert, role, action, children }: Props): ReactNode {
  return (
    <div role={role} className={`flex items-center gap-2 rounded-md px-2 py-1.5 text-xs ${WASH[tone]}`}>
      <div className="flex min-w-0 flex-1 gap-1.5">
        <Icon className="mt-px" />
        <div className="min-w-0">{children}</div>
      </div>
      {action}
    </div>
  );
}
