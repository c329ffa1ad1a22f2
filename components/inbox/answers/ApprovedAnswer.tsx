import type { ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { t } from '@/lib/language/messages';
import type { AnswerProps } from './useAnswer';

export function ApprovedAnswer({ answer }: AnswerProps): ReactNode {
  return (
    <div className="flex items-center justify-between gap-2">
      <p className="font-medium text-good">{t('Approved, not sent yet')}</p>
      <Button aria-keyshortcuts="d" disabled={!answer.ready} onClick={answer.deny}>
        {t('Withdraw')}
      </Button>
    </div>
  );
}
