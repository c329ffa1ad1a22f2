import { Bot, Check, Play, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { send } from '@/components/state/request';
import { openScreen, useScreen } from '@/components/state/screen';
import { useWorker } from '@/components/state/status';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { Untrusted } from '@/components/ui/Untrusted';

export function StartPractice(): ReactNode {
  const running = useWorker(({ status }) => status?.practice?.state === 'running');
  return (
    <div className="flex items-center gap-3">
      <div className="flex-1">
        <h3 className="font-medium">See it work</h3>
        <p className="text-xs text-muted">A scripted agent uses a practice site on this computer.</p>
      </div>
      <Button look="primary" disabled={running} onClick={() => void send('startPractice', {})}>
        <Play />
        Try it
      </Button>
    </div>
  );
}

function PracticeEnd({ failed, step }: { failed: boolean; step: string }): ReactNode {
  const [dismissed, setDismissed] = useState(false);
  const inActivity = useScreen() === 'Activity';
  if (inActivity && !dismissed) setDismissed(true);
  if (dismissed) return null;
  const action = failed ? (
    <Button small look="quiet" aria-label="Dismiss" onClick={() => setDismissed(true)}>
      <X />
    </Button>
  ) : (
    <Button small className="text-ink" onClick={() => openScreen('Activity')}>
      See Activity
    </Button>
  );
  return (
    <Notice role="status" tone={failed ? 'danger' : 'good'} icon={failed ? undefined : Check} action={action}>
      <p className="font-medium">{failed ? 'The practice failed' : 'Practice done'}</p>
      <Untrusted text={step} />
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
      <p className="font-medium">The practice agent is at work</p>
      <Untrusted text={practice.step} />
    </Notice>
  );
}
