import type { ReactNode } from 'react';
import { Untrusted } from '@/components/ui/Untrusted';
import type { Pack } from '@/lib/action/packs/pack';
import { t } from '@/lib/language/messages';

export function PackLine({ pack, children }: { pack: Pack; children?: ReactNode }): ReactNode {
  const { name, app_version, sites, endpoints } = pack;
  const where =
    sites === 'self-hosted'
      ? t('any host')
      : sites.length > 1
        ? t('{count, plural, one {# host} other {# hosts}}', { count: sites.length })
        : sites[0];
  return (
    <div className="flex items-center gap-2">
      <div className="min-w-0 flex-1">
        <h3 className="font-medium">
          <Untrusted text={app_version ? `${name} ${app_version}` : name} />
        </h3>
        <p className="text-xs text-muted">
          <Untrusted
            text={`${t('{count, plural, one {# endpoint} other {# endpoints}}', { count: endpoints.length })} · ${where}`}
          />
        </p>
      </div>
      {children}
    </div>
  );
}
