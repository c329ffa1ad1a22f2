import type { ReactNode } from 'react';
import { t } from '@/lib/language/messages';

interface Props {
  checked: boolean;
  onChange: (checked: boolean) => void;
  children: ReactNode;
}

export function Tick({ checked, onChange, children }: Props): ReactNode {
  return (
    <label className="flex cursor-pointer gap-2">
      <input
        type="checkbox"
        checked={checked}
        onChange={({ target }) => onChange(target.checked)}
        className="h-lh shrink-0 accent-accent"
      />
      <span className="min-w-0">{children}</span>
    </label>
  );
}

export function GrantTick(props: Omit<Props, 'children'>): ReactNode {
  return (
    <Tick {...props}>
      {t('Also a grant')}
      <span className="block text-xs text-muted">
        {t('What it permits then runs without asking you. Otherwise it only restricts.')}
      </span>
    </Tick>
  );
}
