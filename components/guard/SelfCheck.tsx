import { Ban, Check, type LucideIcon, Minus, ScanSearch, TriangleAlert, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useWorker } from '@/components/state/status';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { Untrusted } from '@/components/ui/Untrusted';
import { t } from '@/lib/language/messages';
import { findingsOf } from './findings';
import { useExposure } from './useExposure';

function Group(props: { icon: LucideIcon; colour: string; title: string; lines: string[] }): ReactNode {
  const { icon: Icon, colour, title, lines } = props;
  if (lines.length === 0) return null;
  return (
    <section aria-label={title} className="flex gap-2">
      <Icon className={`h-lh ${colour}`} />
      <div className="min-w-0">
        <h3 className="font-medium">{title}</h3>
        <ul className="list-disc space-y-1 pl-3.5 text-xs text-muted">
          {lines.map((line) => (
            <li key={line}>
              <Untrusted text={line} />
            </li>
          ))}
        </ul>
      </div>
    </section>
  );
}

function Report({ signs, onClose }: { signs: string[]; onClose: () => void }): ReactNode {
  const status = useWorker((worker) => worker.status);
  const found = status && findingsOf(status);
  return (
    <Dialog
      title={t('Self-check')}
      icon={ScanSearch}
      tone={signs.length ? 'warn' : 'plain'}
      onCancel={onClose}
    >
      {/* It takes the first focus, so that the report opens at its top and scrolls by keyboard. */}
      <div
        tabIndex={0}
        role="group"
        aria-label={t('Self-check')}
        className="max-h-[calc(100dvh-14rem)] space-y-3 overflow-y-auto outline-offset-4"
      >
        <Group
          icon={TriangleAlert}
          colour="text-danger"
          title={t('Something can reach Ambit')}
          lines={signs}
        />
        {found ? (
          <>
            <Group icon={Check} colour="text-good" title={t('Protected now')} lines={found.protected} />
            <Group icon={X} colour="text-danger" title={t('Not protected')} lines={found.open} />
            <Group icon={Minus} colour="text-warn" title={t('Weaker')} lines={found.weaker} />
            <Group
              icon={Ban}
              colour="text-muted"
              title={t('Blocked, since it cannot be held')}
              lines={found.blocked}
            />
          </>
        ) : (
          <p>{t('Reaching Ambit…')}</p>
        )}
      </div>
      <Button className="w-full" onClick={onClose}>
        {t('Close')}
      </Button>
    </Dialog>
  );
}

/** The footer's line on Ambit's limits, which gives way to a warning. */
export function SelfCheck(): ReactNode {
  const [open, setOpen] = useState(false);
  const signs = useExposure();
  return (
    <div className="flex items-center justify-between gap-2">
      <p
        role="status"
        className={`text-[0.65625rem]/3.5 ${signs.length ? 'font-medium text-warn' : 'text-muted'}`}
      >
        {signs.length
          ? t('A debugger may be able to reach Ambit.')
          : t('Agents with a shell or a debugging port are out of scope.')}
      </p>
      <Button small look="quiet" onClick={() => setOpen(true)}>
        <ScanSearch />
        {t('Self-check')}
      </Button>
      {open && <Report signs={signs} onClose={() => setOpen(false)} />}
    </div>
  );
}
