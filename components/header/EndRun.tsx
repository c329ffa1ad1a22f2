import { Flag } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { send } from '@/components/state/request';
import { Button } from '@/components/ui/Button';
import { t } from '@/lib/language/messages';

export function EndRun({ running }: { running: boolean }): ReactNode {
  const [ended, setEnded] = useState(false);
  function end(): void {
    setEnded(false);
    void send('endRun', {}).then(setEnded);
  }
  return (
    <>
      <Button
        small
        disabled={!running}
        title={t(
          'Ends this piece of work: what agents read in it no longer counts against their next steps.',
        )}
        onClick={end}
      >
        <Flag />
        {t('End run')}
      </Button>
      <span role="status" className="sr-only">
        {ended && t('Run ended')}
      </span>
    </>
  );
}
