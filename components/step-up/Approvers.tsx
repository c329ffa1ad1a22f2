import { Fingerprint, LifeBuoy, RectangleEllipsis } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useCredentialsQuery } from '@/components/state/credentials';
import { attempt } from '@/components/state/failure';
import { request } from '@/components/state/request';
import { Button } from '@/components/ui/Button';
import { CopyLine } from '@/components/ui/CopyLine';
import { Dialog } from '@/components/ui/Dialog';
import { term } from '@/components/ui/format';
import { Section } from '@/components/ui/Section';
import { Untrusted } from '@/components/ui/Untrusted';
import { t } from '@/lib/language/messages';
import type { PanelReply } from '@/lib/messages/panel';
import { EnrolForm } from './EnrolForm';

function RecoveryCode({ code, onKept }: { code: string; onKept: () => void }): ReactNode {
  return (
    <Dialog title={t('Your recovery code')} icon={LifeBuoy} tone="grave">
      <p>
        {t(
          'If you lose your passkey or passphrase, this code lets you replace it. Keep it where no agent can read it.',
        )}
      </p>
      <CopyLine name={t('the recovery code')} text={code} />
      <p className="text-xs text-muted">
        {t('It is shown only now and works once. Any earlier code has stopped working.')}
      </p>
      <Button look="grave" className="w-full" onClick={onKept}>
        {t('I have saved it')}
      </Button>
    </Dialog>
  );
}

export function Approvers(): ReactNode {
  const credentials = useCredentialsQuery();
  const [code, setCode] = useState<string | null>(null);
  if (!credentials) return null;
  const change = (step: () => Promise<PanelReply<'enrol'>>): Promise<boolean> =>
    attempt(async () => setCode((await step()).recoveryCode));
  const hint = credentials.length
    ? t('Payments, access changes and wider permissions need one of these. Critical actions need two people.')
    : t(
        'Once you enrol, payments, changes of access and wider permissions need your proof. Until then, clicking is enough.',
      );
  return (
    <>
      <Section title={t('Approvers')} hint={hint}>
        {credentials.map(({ id, type, name }) => (
          <div key={id} className="flex items-center gap-2">
            {type === 'passkey' ? (
              <Fingerprint className="text-grave" />
            ) : (
              <RectangleEllipsis className="text-grave" />
            )}
            <p id={`credential-${id}`} className="min-w-0 flex-1">
              <Untrusted text={name} /> <span className="text-muted">· {term(type)}</span>
            </p>
            <Button
              small
              aria-describedby={`credential-${id}`}
              onClick={() => void change(() => request('removeCredential', { id }))}
            >
              {t('Remove')}
            </Button>
          </div>
        ))}
        <EnrolForm enrolled={credentials} change={change} />
      </Section>
      {code && <RecoveryCode code={code} onKept={() => setCode(null)} />}
    </>
  );
}
