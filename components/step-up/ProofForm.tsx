import { Fingerprint } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode, type SubmitEvent } from 'react';
import { messageOf } from '@/components/state/failure';
import { Button } from '@/components/ui/Button';
import { Menu } from '@/components/ui/Choice';
import { Field } from '@/components/ui/Field';
import { t } from '@/lib/language/messages';
import { type Demand, PASSPHRASE_LENGTH, type Proof } from '@/lib/messages/step-up';
import { signWithPasskey } from './webauthn';

interface Props {
  demand: Demand;
  checking: boolean;
  onProof: (proof: Proof) => void;
  onProblem: (problem: string) => void;
  /** Closes the form. */
  children: ReactNode;
}

/** One person's proof, by any means that the demand allows. */
export function ProofForm({ demand, checking, onProof, onProblem, children }: Props): ReactNode {
  const { challenge, credentials, recovery } = demand;
  const passphrases = credentials.filter(({ type }) => type === 'passphrase');
  const hasPasskey = passphrases.length < credentials.length;
  const [id, setId] = useState(passphrases[0]?.id ?? '');
  const [recovering, setRecovering] = useState(false);
  const [typed, setTyped] = useState('');
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => form.current?.querySelector<HTMLElement>('button, input')?.focus(), [recovering]);

  function sign(): void {
    signWithPasskey(challenge, credentials).then(
      (assertion) => onProof({ type: 'passkey', ...assertion }),
      (error: unknown) => onProblem(messageOf(error)),
    );
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    onProof(recovering ? { type: 'recovery', code: typed } : { type: 'passphrase', id, passphrase: typed });
  }

  return (
    <form ref={form} onSubmit={submit} className="flow-root space-y-3">
      {hasPasskey && !recovering && (
        <Button look="grave" className="w-full" disabled={checking} onClick={sign}>
          <Fingerprint />
          {t('Use passkey')}
        </Button>
      )}
      {passphrases.length > 1 && !recovering && (
        <Menu
          label={t('Approver')}
          options={Object.fromEntries(passphrases.map((each) => [each.id, each.name]))}
          value={id}
          onChange={setId}
        />
      )}
      {(recovering || id) && (
        <div className="flex items-end gap-1.5">
          <Field
            label={
              recovering
                ? t('Recovery code')
                : t('Passphrase of {name}', { name: passphrases.find((each) => each.id === id)?.name ?? '' })
            }
            type={recovering ? 'text' : 'password'}
            maxLength={PASSPHRASE_LENGTH.max}
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
          />
          <Button
            type="submit"
            look={hasPasskey && !recovering ? 'plain' : 'grave'}
            disabled={checking || !typed}
          >
            {t('Confirm')}
          </Button>
        </div>
      )}
      {children}
      {recovery && (
        <Button
          look="quiet"
          className="-ml-2 px-2!"
          onClick={() => {
            setTyped('');
            setRecovering(!recovering);
          }}
        >
          {recovering ? t('Back') : t('Use the recovery code')}
        </Button>
      )}
    </form>
  );
}
