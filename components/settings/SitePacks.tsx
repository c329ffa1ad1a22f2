import { useLiveQuery } from 'dexie-react-hooks';
import type { ReactNode } from 'react';
import { send } from '@/components/state/request';
import { Badge } from '@/components/ui/Badge';
import { Button } from '@/components/ui/Button';
import { Section } from '@/components/ui/Section';
import { Switch } from '@/components/ui/Switch';
import { SHIPPED_PACKS } from '@/lib/action/packs/shipped';
import { t } from '@/lib/language/messages';
import { ownPacks } from '@/lib/ledger/queries';
import { PackImport } from './PackImport';
import { PackLine } from './PackLine';

export function SitePacks({ on }: { on: boolean }): ReactNode {
  const own = useLiveQuery(ownPacks) ?? [];
  return (
    <Section
      title={t('Site packs')}
      hint={t("A pack names one application's requests exactly, for clearer cards and fewer of them.")}
    >
      <div>
        <Switch
          label={t('Use site packs')}
          checked={on}
          onChange={(packs) => void send('saveSettings', { packs })}
        />
      </div>
      {SHIPPED_PACKS.map((pack) => (
        <PackLine key={pack.name} pack={pack}>
          <Badge tone={pack.verified_live ? 'good' : 'plain'}>
            {pack.verified_live ? t('Verified live') : t('Not verified live')}
          </Badge>
        </PackLine>
      ))}
      {own.map((pack) => (
        <PackLine key={pack.name} pack={pack}>
          <Button
            small
            aria-label={t('Remove {name}', { name: pack.name })}
            onClick={() => void send('removePack', { name: pack.name })}
          >
            {t('Remove')}
          </Button>
        </PackLine>
      ))}
      <PackImport ownNames={own.map(({ name }) => name)} />
    </Section>
  );
}
