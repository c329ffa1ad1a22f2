import { Bot, Check, Play, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { send } from '@/components/state/request';
import { openScreen, useScreen } from '@/components/state/screen';
import { useWorker } from '@/components/state/status';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { Worded } from '@/components/ui/Worded';
import { t } from '@/lib/language/messages';

export function StartPractice(): ReactNode {
  const running = useWorker(({ status }) => status?.practice?.state === 'running');
  return (
    <div className="flex items-center gap-3">
      <div className="flex-1">
        <h3 className="font-medium">{t('See it work')}</h3>
        <p className="text-xs text-muted">{t('A scripted agent uses a practice site on this computer.')}</p>
      </div>
      <Button look="primary" disabled={running} onClick={() => void send('startPractice', {})}>
        <Play />
        {t('Try it')}
      </Button>
    </div>
  );
}

function PracticeEnd({ failed, step }: { failed: boolean; step: string }): ReactNode {
  const [dismissed, setDismissed] = useState(false);
  const inActivity = useScreen() === 'Activity';
  if (inActivity && !dismissed) setDismissed(true);
  if (dismissed) return null;
  const action = (
    <Button small look="quiet" aria-label={t('Dismiss')} onClick={() => setDismissed(true)}>
      <X />
    </Button>
  );
  return (
    <Notice role="status" tone={failed ? 'danger' : 'good'} icon={failed ? undefined : Check} action={action}>
      <p className="font-medium">{failed ? t('The practice failed') : t('Practice done')}</p>
      <Worded text={step} />
      {!failed && (
        <div className="mt-1">
          <Button small className="text-ink" onClick={() => openScreen('Activity')}>
            {t('See Activity')}
          </Button>
        </div>
      )}
    </Notice>
  );
}

export function PracticeProgress(): ReactNode {
  const practice = useWorker(({ status }) => status?.practice);
  // A practice that ended before this panel opened is old news.
  const [watched, setWatched] = useState(false);
  if (practice?.state === 'running' && !watched) setWatched(true);
  if (!practice || (!watched && practice.state === 'done')) return null;
  if (practice.state !== 'running')
    return <PracticeEnd failed={practice.state === 'failed'} step={practice.step} />;
  return (
    <Notice role="status" tone="accent" icon={Bot}>
      <p className="font-medium">{t('The practice agent is at work')}</p>
      <Worded text={practice.step} />
    </Notice>
  );
}
