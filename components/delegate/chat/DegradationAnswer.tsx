import { useState, type ReactNode } from 'react';
import { ApprovalAnswer } from '@/components/inbox/answers/ApprovalAnswer';
import { StepUpAnswer } from '@/components/inbox/answers/StepUpAnswer';
import type { AnswerProps } from '@/components/inbox/answers/useAnswer';
import { send } from '@/components/state/request';
import { Button } from '@/components/ui/Button';
import { UntrustedBlock } from '@/components/ui/Untrusted';
import { t } from '@/lib/language/messages';

export function DegradationAnswer(props: AnswerProps): ReactNode {
  const { id, chat, verdict } = props.ticket;
  const [attaching, setAttaching] = useState(false);
  const Answer = verdict.decision === 'step_up_required' ? StepUpAnswer : ApprovalAnswer;
  function attach(): void {
    setAttaching(true);
    void send('attachEnvelope', { ticket: id }).finally(() => setAttaching(false));
  }
  return (
    <>
      {chat?.child && (
        <>
          <UntrustedBlock label={t('The agent’s prompt')} text={chat.child.envelope.task.goal} />
          <Button className="w-full" disabled={!props.answer.ready || attaching} onClick={attach}>
            {t('Send it in the narrowed envelope')}
          </Button>
        </>
      )}
      <p className="text-xs text-muted">
        {t(
          'Approving sends the prompt without what is lost. If that is most of its intent, state, authority or verification, the result cannot be committed.',
        )}
      </p>
      <Answer {...props} />
    </>
  );
}
