import { Hand } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { unsettle } from '@/components/inbox/steadiness';
import { openScreen } from '@/components/state/screen';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { rich } from '@/components/ui/rich';
import { t } from '@/lib/language/messages';
import { AnswerRow, YesButtons } from './AnswerRow';
import { Overrun } from './Overrun';
import type { AnswerProps } from './useAnswer';

function Enrol({ children }: { children: string }): ReactNode {
  return (
    <button
      type="button"
      className="cursor-pointer font-medium underline"
      onClick={() => openScreen('Settings')}
    >
      {children}
    </button>
  );
}

function OutOfReach({ ticket: { verdict }, answer }: AnswerProps): ReactNode {
  const two = verdict.rung === 'two_person';
  return (
    <>
      <Notice tone={two ? 'danger' : 'grave'} icon={Hand}>
        {two
          ? rich(
              "One person cannot approve this. If you want it done, deny it and do it yourself with “I'm driving”, or {enrol}.",
              {
                enrol: (
                  <Enrol>
                    {verdict.passkeyOnly ? t("enrol two people's passkeys") : t('enrol two people')}
                  </Enrol>
                ),
              },
            )
          : rich("This site's envelope demands a passkey, and none is enrolled. To approve, {enrol}.", {
              enrol: <Enrol>{t('enrol a passkey')}</Enrol>,
            })}
      </Notice>
      <AnswerRow answer={answer} />
    </>
  );
}

/** "Confirm" appears below "Approve", never in its place, so that a double click is not two answers. */
export function StepUpAnswer(props: AnswerProps): ReactNode {
  const { ticket, answer } = props;
  const [asked, setAsked] = useState(false);
  if (answer.proof === 'lacking') return <OutOfReach {...props} />;
  const confirming = asked && answer.proof === 'unenrolled';
  function askAgain(): void {
    unsettle(ticket.id);
    setAsked(true);
  }
  function cancel(): void {
    setAsked(false);
    document.getElementById(ticket.id)?.focus();
  }
  return (
    <>
      <Overrun {...props} />
      <AnswerRow answer={answer}>
        <YesButtons
          {...props}
          grave
          held={confirming}
          onYes={answer.proof === 'unenrolled' ? askAgain : undefined}
        />
      </AnswerRow>
      {confirming && (
        <div
          className="space-y-2 rounded-md bg-grave-wash p-2 text-grave"
          onKeyDown={({ key }) => key === 'Escape' && cancel()}
        >
          <p id={`${ticket.id}-confirm`} className="text-xs font-medium">
            {t('A lot is at stake here. Check the facts once more: confirming sends the request.')}
          </p>
          <p className="text-xs">
            {rich('Anyone at this computer could confirm. {enrol} so that only you can.', {
              enrol: <Enrol>{t('Enrol a passkey')}</Enrol>,
            })}
          </p>
          <div className="flex justify-end gap-1.5 text-ink">
            <Button onClick={cancel}>{t('Cancel')}</Button>
            <Button
              autoFocus
              look="grave"
              aria-describedby={`${ticket.id}-confirm`}
              disabled={!answer.ready}
              onClick={() => answer.approve({ confirmed: true })}
            >
              {t('Confirm')}
            </Button>
          </div>
        </div>
      )}
    </>
  );
}
