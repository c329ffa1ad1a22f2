import type { ReactNode } from 'react';
import { AnswerRow, ApproveButton } from './AnswerRow';
import type { AnswerProps } from './useAnswer';

export function ApprovalAnswer({ answer }: AnswerProps): ReactNode {
  return (
    <AnswerRow answer={answer}>
      <ApproveButton disabled={!answer.ready} onClick={answer.approve} />
    </AnswerRow>
  );
}
