import { useEffect, useState, type ReactNode } from 'react';
import { attempt } from '@/components/state/failure';
import { returnAfterReload } from '@/components/state/screen';
import { Button } from '@/components/ui/Button';
import { Menu } from '@/components/ui/Choice';
import { Section } from '@/components/ui/Section';
import { LANGUAGE_NAMES, type Preference } from '@/lib/language/languages';
import { t } from '@/lib/language/messages';
import { readPreference, savePreference } from '@/lib/language/preference';

const OPTIONS: Record<Preference, string> = { auto: t('As the browser'), ...LANGUAGE_NAMES };

export function LanguageChoice(): ReactNode {
  const [saved, setSaved] = useState<Preference>('auto');
  // The arrow keys change a menu's value at each step, so the panel reloads only on the button.
  const [chosen, setChosen] = useState<Preference>();
  useEffect(() => void readPreference().then(setSaved), []);
  const value = chosen ?? saved;
  function apply(): void {
    returnAfterReload();
    void attempt(() => savePreference(value));
  }
  return (
    <Section title={t('Language')}>
      <div className="space-y-1.5">
        <div className="flex items-end gap-2 *:first:flex-1">
          <Menu label={t('Show Ambit in')} options={OPTIONS} value={value} onChange={setChosen} />
          <Button look={value === saved ? 'plain' : 'primary'} disabled={value === saved} onClick={apply}>
            {t('Apply')}
          </Button>
        </div>
        <p className="text-xs text-muted">
          {t('The panel reloads, so save any form first. Exports and what agents are told stay in English.')}
        </p>
      </div>
    </Section>
  );
}
