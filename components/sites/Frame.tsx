import { ArrowLeft } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { Button } from '@/components/ui/Button';
import { Untrusted } from '@/components/ui/Untrusted';
import { t } from '@/lib/language/messages';
import { back } from './view';

interface Props {
  title: string;
  /** At the end of the title's line. */
  aside?: ReactNode;
  /** Buttons that stay in view at the bottom. */
  actions?: ReactNode;
  onBack?: () => void;
  children: ReactNode;
}

/** A view over the list of sites. It takes the focus, since the button that opened it has gone. */
export function Frame({ title, aside, actions, onBack = back, children }: Props): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    // A screen comes back as it was left, and must not stop the arrow keys on their way along the tabs.
    if (document.activeElement?.role !== 'tab') heading.current?.focus();
    heading.current?.closest('[role=tabpanel]')?.scrollTo(0, 0);
  }, []);
  return (
    <div className="space-y-4 [&_:focus]:scroll-mb-14">
      <div className="mb-2.5 flex items-center gap-1">
        <Button
          small
          look="quiet"
          aria-label={t('Back')}
          className="-ml-1.5 px-1.5!"
          onClick={() => onBack()}
        >
          <ArrowLeft />
        </Button>
        <h2 ref={heading} tabIndex={-1} className="min-w-0 flex-1 text-base font-semibold outline-none">
          <Untrusted text={title} />
        </h2>
        {aside}
      </div>
      {children}
      {actions && <div className="sticky bottom-0 -mb-3 flex gap-1.5 border-t bg-page py-2">{actions}</div>}
    </div>
  );
}
