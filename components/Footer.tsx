import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '@/lib/language/messages';
import { GuardNews } from './guard/notices';
import { SelfCheck } from './guard/SelfCheck';
import { PracticeProgress } from './inbox/practice';
import { dismissFailure, useFailure } from './state/failure';
import { useWorker } from './state/status';
import { Button } from './ui/Button';
import { Notice } from './ui/Notice';
import { Untrusted } from './ui/Untrusted';

/** What comes and goes sits below the screens, where it moves no card. */
export function Footer(): ReactNode {
  const failure = useFailure();
  const guard = useWorker(({ status }) => status?.everyday);
  const dismiss = (
    <Button small look="quiet" aria-label={t('Dismiss')} onClick={dismissFailure}>
      <X />
    </Button>
  );
  return (
    <footer className="border-t bg-surface">
      <div className="column space-y-1.5 py-1">
        {failure && (
          <Notice tone="danger" role="alert" action={dismiss}>
            <Untrusted text={failure} />
          </Notice>
        )}
        <PracticeProgress />
        {guard && <GuardNews guard={guard} />}
        <SelfCheck />
      </div>
    </footer>
  );
}
