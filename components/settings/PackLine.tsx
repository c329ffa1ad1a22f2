import type { ReactNode } from 'react';
import { plural } from '@/components/ui/format';
import { Untrusted } from '@/components/ui/Untrusted';
import type { Pack } from '@/lib/action/packs/pack';

export function PackLine({ pack, children }: { pack: Pack; children?: ReactNode }): ReactNode {
  const { name, app_version, sites, endpoints } = pack;
  const where =
    sites === 'self-hosted' ? 'any host' : sites.length > 1 ? plural(sites.length, 'host') : sites[0];
  return (
    <div className="flex items-center gap-2">
      <div className="min-w-0 flex-1">
        <h3 className="font-medium">
          <Untrusted text={app_version ? `${name} ${app_version}` : name} />
        </h3>
        <p className="text-xs text-muted">
          <Untrusted text={`${plural(endpoints.length, 'endpoint')} · ${where}`} />
        </p>
      </div>
      {children}
    </div>
  );
}
