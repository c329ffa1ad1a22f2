import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Cancelled, messageOf } from '@/components/state/failure';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { Untrusted } from '@/components/ui/Untrusted';
import { t } from '@/lib/language/messages';
import type { Progress } from '@/lib/receipts/source';

const ERROR_LIMIT = 600;

interface Job {
  /** How much is done; `null` while nothing runs. */
  share: number | null;
  error: string | null;
  start(work: (onProgress: Progress) => Promise<unknown>): void;
  cancel(): void;
}

/** Long work that the person can watch and cancel. It ends with the component that started it. */
export function useJob(): Job {
  const [share, setShare] = useState<number | null>(null);
  const [error, setError] = useState<string | null>(null);
  const running = useRef<object>(null);
  useEffect(() => () => void (running.current = null), []);

  function cancel(): void {
    running.current = null;
    setShare(null);
  }
  function start(work: (onProgress: Progress) => Promise<unknown>): void {
    const mine = (running.current = {});
    setError(null);
    setShare(0);
    void work((done) => {
      if (running.current !== mine) throw new Cancelled();
      setShare(done);
    })
      .catch((cause: unknown) => cause instanceof Cancelled || setError(messageOf(cause)))
      .then(() => running.current === mine && cancel());
  }
  return { share, error, start, cancel };
}

export function JobError({ job }: { job: Job }): ReactNode {
  if (!job.error) return null;
  return (
    <Notice tone="danger" role="alert">
      <Untrusted text={job.error} limit={ERROR_LIMIT} />
    </Notice>
  );
}

export function JobStatus({ job, label }: { job: Job; label: string }): ReactNode {
  if (job.share === null) return <JobError job={job} />;
  const percent = Math.floor(job.share * 100);
  return (
    <div className="flex items-center gap-2 text-xs">
      <span className="text-muted tabular-nums">{label}</span>
      <div
        role="progressbar"
        aria-label={label}
        aria-valuenow={percent}
        className="h-1 flex-1 overflow-clip rounded-full bg-line"
      >
        <div className="h-full bg-accent" style={{ width: `${percent}%` }} />
      </div>
      <Button small onClick={() => job.cancel()}>
        {t('Cancel')}
      </Button>
    </div>
  );
}
