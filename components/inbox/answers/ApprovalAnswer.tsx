import type { ReactNode } from 'react';
import { AnswerRow, YesButtons } from './AnswerRow';
import { Overrun } from './Overrun';
import type { AnswerProps } from './useAnswer';

export function ApprovalAnswer(props: AnswerProps): ReactNode {
  return (
    <>
      <Overrun {...props} />
      <AnswerRow answer={props.answer}>
        <YesButtons {...props} />
      </AnswerRow>
    </>
  );
}
