import { useState, type ReactNode, type SubmitEvent } from 'react';
import { request } from '@/components/state/request';
import { Button } from '@/components/ui/Button';
import { Field } from '@/components/ui/Field';
import { t } from '@/lib/language/messages';
import type { PanelReply } from '@/lib/messages/panel';
import {
  type CredentialLabel,
  type Enrolment,
  MAX_NAME_LENGTH,
  PASSPHRASE_LENGTH,
  personOf,
} from '@/lib/messages/step-up';
import { createPasskey } from './webauthn';

interface Props {
  enrolled: CredentialLabel[];
  change: (step: () => Promise<PanelReply<'enrol'>>) => Promise<boolean>;
}

export function EnrolForm({ enrolled, change }: Props): ReactNode {
  const [name, setName] = useState('');
  /** `null` until the person chooses a passphrase over a passkey. */
  const [typed, setTyped] = useState<{ once: string; again: string } | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const [busy, setBusy] = useState(false);

  async function enrolment(): Promise<Enrolment> {
    if (typed) return { type: 'passphrase', passphrase: typed.once };
    const challenge = await request('passkeyChallenge', {});
    return { type: 'passkey', challenge, ...(await createPasskey(challenge, name.trim(), enrolled)) };
  }

  async function enrol(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!personOf(name)) return setProblem(t('Enter the name of the person who will approve.'));
    if (typed && typed.once !== typed.again) return setProblem(t('The two passphrases differ.'));
    setProblem(null);
    setBusy(true);
    const done = await change(async () => request('enrol', { name, enrolment: await enrolment() }));
    setBusy(false);
    if (!done) return;
    setName('');
    setTyped(null);
  }

  const secret = { type: 'password', maxLength: PASSPHRASE_LENGTH.max };
  return (
    <form onSubmit={(event) => void enrol(event)} className="space-y-2">
      <Field
        label={t("Approver's name")}
        maxLength={MAX_NAME_LENGTH}
        value={name}
        onChange={(event) => setName(event.target.value)}
      />
      {typed && (
        <>
          <Field
            {...secret}
            autoFocus
            label={t('Passphrase, of {min} characters or more', { min: PASSPHRASE_LENGTH.min })}
            value={typed.once}
            onChange={(event) => setTyped({ ...typed, once: event.target.value })}
          />
          <Field
            {...secret}
            label={t('The same again')}
            value={typed.again}
            onChange={(event) => setTyped({ ...typed, again: event.target.value })}
          />
        </>
      )}
      <p role="alert" className="text-xs text-danger empty:hidden">
        {problem}
      </p>
      <div className="flex flex-wrap gap-1.5">
        <Button type="submit" look={name ? 'primary' : 'plain'} disabled={busy}>
          {typed ? t('Add passphrase') : t('Add passkey')}
        </Button>
        <Button look="quiet" onClick={() => setTyped(typed ? null : { once: '', again: '' })}>
          {typed ? t('Use a passkey') : t('Use a passphrase')}
        </Button>
      </div>
    </form>
  );
}
