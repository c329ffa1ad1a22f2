import { Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import type { AnswerProps } from '@/components/inbox/answers/useAnswer';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { Worded } from '@/components/ui/Worded';
import { t } from '@/lib/language/messages';
import { isCorrectable } from '@/lib/messages/terms';
import { CorrectionDialog } from './CorrectionDialog';
import { GrantDialog } from './GrantDialog';
import { RaiseDialog } from './RaiseDialog';

const DIALOGS = { grant: GrantDialog, correction: CorrectionDialog, raise: RaiseDialog };

export function Proposal({ ticket: { offer, state }, answer }: AnswerProps): ReactNode {
  if (!offer?.evidence || state !== 'waiting') return null;
  const action = (
    <Button small className="text-ink" onClick={() => answer.setDialog('grant')}>
      {t('See the rule')}
    </Button>
  );
  return (
    <Notice tone="accent" icon={Sparkles} action={action}>
      <Worded text={offer.evidence} />
    </Notice>
  );
}

/** The ways to be asked less, and whichever of their dialogs is open. */
export function Offers(props: AnswerProps): ReactNode {
  const { ticket, answer } = props;
  if (ticket.state !== 'waiting' || answer.proof === 'lacking') return null;
  const Open = answer.dialog && DIALOGS[answer.dialog];
  return (
    <>
      <div className="absolute top-0 -right-2 flex">
        {isCorrectable(ticket) && (
          <Button small look="quiet" aria-keyshortcuts="c" onClick={() => answer.setDialog('correction')}>
            {t('Misjudged…')}
          </Button>
        )}
        {ticket.offer && (
          <Button small look="quiet" aria-keyshortcuts="s" onClick={() => answer.setDialog('grant')}>
            {t('Stop asking…')}
          </Button>
        )}
      </div>
      {Open && <Open {...props} />}
    </>
  );
}
