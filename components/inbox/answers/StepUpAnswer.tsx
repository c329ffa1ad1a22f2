import { useState, type ReactNode } from 'react';
import { unsettle } from '@/components/inbox/steadiness';
import { Button } from '@/components/ui/Button';
import { AnswerRow, ApproveButton } from './AnswerRow';
import type { AnswerProps } from './useAnswer';

/** "Confirm" appears below "Approve", never in its place, so that a double click is not two answers. */
export function StepUpAnswer({ ticket, answer }: AnswerProps): ReactNode {
  const [confirming, setConfirming] = useState(false);
  function askAgain(): void {
    unsettle(ticket.id);
    setConfirming(true);
  }
  function cancel(): void {
    setConfirming(false);
    document.getElementById(ticket.id)?.focus();
  }
  return (
    <>
      <AnswerRow answer={answer}>
        <ApproveButton look="grave" disabled={!answer.ready || confirming} onClick={askAgain} />
      </AnswerRow>
      {confirming && (
        <div
          className="space-y-2 rounded-md bg-grave-wash p-2"
          onKeyDown={({ key }) => key === 'Escape' && cancel()}
        >
          <p id={`${ticket.id}-confirm`} className="text-xs font-medium text-grave">
            A lot is at stake here. Check the facts once more: confirming sends the request.
          </p>
          <div className="flex justify-end gap-1.5">
            <Button onClick={cancel}>Cancel</Button>
            <Button
              autoFocus
              look="grave"
              aria-describedby={`${ticket.id}-confirm`}
              disabled={!answer.ready}
              onClick={answer.approve}
            >
              Confirm
            </Button>
          </div>
        </div>
      )}
    </>
  );
}
