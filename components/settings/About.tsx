import type { ReactNode } from 'react';
import { browser } from 'wxt/browser';
import { Mark } from '@/components/ui/Mark';

export function About(): ReactNode {
  const { name, version } = browser.runtime.getManifest();
  return (
    <p className="flex items-center justify-center gap-1.5 text-xs text-muted">
      <Mark className="size-4" />
      {name} {version}
    </p>
  );
}
