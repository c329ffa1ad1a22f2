import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { PracticeProgress } from './inbox/practice';
import { dismissFailure, useFailure } from './state/failure';
import { Button } from './ui/Button';
import { Notice } from './ui/Notice';
import { Untrusted } from './ui/Untrusted';

/** What comes and goes sits below the screens, where it moves no card. */
export function Footer(): ReactNode {
  const failure = useFailure();
  const dismiss = (
    <Button small look="quiet" aria-label="Dismiss" onClick={dismissFailure}>
      <X />
    </Button>
  );
  return (
    <footer className="border-t bg-surface">
      <div className="column space-y-1.5 py-1.5">
        {failure && (
          <Notice tone="danger" role="alert" action={dismiss}>
            <Untrusted text={failure} />
          </Notice>
        )}
        <PracticeProgress />
        <p className="text-[0.65625rem]/3.5 tracking-tight text-muted">
          <span className="inline-block">WebSockets, WebRTC and WebTransport are not checked.</span>{' '}
          <span className="inline-block">Agents with a shell or a debugging port are out of scope.</span>
        </p>
      </div>
    </footer>
  );
}
