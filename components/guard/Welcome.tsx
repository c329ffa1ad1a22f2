import type { ReactNode } from 'react';
import { useActiveTab } from '@/components/header/useActiveTab';
import { send } from '@/components/state/request';
import { Button } from '@/components/ui/Button';
import { Mark } from '@/components/ui/Mark';
import { Section } from '@/components/ui/Section';
import { t } from '@/lib/language/messages';
import type { GuardStatus } from '@/lib/messages/guard';
import { Scopes } from './Scopes';

/** The first run of the extension alone. */
export function Welcome({ guard }: { guard: GuardStatus }): ReactNode {
  const tab = useActiveTab();
  return (
    <>
      <div className="flex items-center gap-3">
        <Mark className="size-10" />
        <div>
          <h2 className="text-base font-semibold">{t('Welcome to Ambit')}</h2>
          <p className="text-muted">
            {t('In a guarded tab, sending, paying, publishing and deleting wait here for you.')}
          </p>
        </div>
      </div>
      <Section
        title={t('What to guard')}
        hint={t('Other tabs are left alone, and nothing of them is recorded.')}
      >
        <Scopes guard={guard} tab={tab} />
      </Section>
      <Section title={t('The debugger bar')}>
        <div className="space-y-2">
          <p className="flex items-center justify-between gap-2 rounded-md bg-sunken px-2 py-1.5 text-xs">
            {t('“Ambit” started debugging this browser')}
            <span className="shrink-0 rounded-full border px-2">{t('Cancel')}</span>
          </p>
          <p className="text-muted">
            {t(
              'The browser shows this bar while a tab is guarded, because only its debugger can hold a request. If you cancel it, guarded tabs are blocked until you guard them again or free them.',
            )}
          </p>
        </div>
      </Section>
      <div className="sticky bottom-0 -mb-3 bg-page py-2">
        <Button
          look="primary"
          className="w-full"
          onClick={() => void send('dismissNotice', { notice: 'welcome' })}
        >
          {t('Done')}
        </Button>
      </div>
    </>
  );
}
