import { BellOff } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { CLOCK_LIFETIMES } from '@/components/grants/lifetimes';
import type { AnswerProps } from '@/components/inbox/answers/useAnswer';
import { Menu, Radios } from '@/components/ui/Choice';
import { t } from '@/lib/language/messages';
import { type GrantLifetime, grantOptions, type GrantScope } from '@/lib/policy/grant-options';
import { TermsDialog } from './TermsDialog';

const SCOPES: Record<GrantScope, string> = {
  resource: t('The same thing again'),
  shape: t('Requests of this kind'),
  site: t('This effect anywhere on the site'),
};

export function GrantDialog(props: AnswerProps): ReactNode {
  const { action, offer, createdAt } = props.ticket;
  const [scope, setScope] = useState<GrantScope>('shape');
  const [lifetime, setLifetime] = useState<GrantLifetime>(offer?.evidence ? '30d' : '1h');
  const chosen = grantOptions(action, lifetime, createdAt).filter((option) => option.scope === scope);
  return (
    <TermsDialog
      {...props}
      title={t('Stop asking')}
      icon={BellOff}
      terms={{ grant: { scope, lifetime } }}
      sentences={chosen.map(({ sentence }) => sentence)}
    >
      <Radios label={t('Allow')} options={SCOPES} value={scope} onChange={setScope} />
      <Menu
        label={t('For @@how long')}
        options={{ run: t('This run'), ...CLOCK_LIFETIMES }}
        value={lifetime}
        onChange={setLifetime}
      />
      <p className="text-xs text-muted">
        {t('Budgets and refusals still apply. You can revoke it under Sites.')}
      </p>
    </TermsDialog>
  );
}
