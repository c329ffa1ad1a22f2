import { Hand } from 'lucide-react';
import type { ReactNode } from 'react';
import { Notice } from '@/components/ui/Notice';
import { AnswerRow } from './AnswerRow';
import type { AnswerProps } from './useAnswer';

export function TwoPersonAnswer({ answer }: AnswerProps): ReactNode {
  return (
    <>
      <Notice tone="danger" icon={Hand}>
        One person cannot approve this. If you want it done, deny it and do it yourself with “I'm driving”.
      </Notice>
      <AnswerRow answer={answer} />
    </>
  );
}
