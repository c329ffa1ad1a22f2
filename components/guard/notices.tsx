import { Ban, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { send } from '@/components/state/request';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { Untrusted } from '@/components/ui/Untrusted';
import { t } from '@/lib/language/messages';
import type { Blocked, GuardStatus, TabState } from '@/lib/messages/guard';

export const countTabs = ({ tabs }: GuardStatus, state: TabState): number =>
  tabs.filter((tab) => tab.state === state).length;

export function describeBlocked({ method, site, count, cause }: Blocked): string {
  const values = { method, site, count };
  if (cause === 'socket')
    return t(
      'Blocked {count, plural, one {a WebSocket} other {# WebSockets}} to {site} that Ambit could not check. If the page was open before it was guarded, reload it.',
      values,
    );
  if (cause === 'pdf')
    return t(
      'Blocked a PDF from {site} inside a guarded page, since its viewer would shut Ambit out. Open it in a tab of its own.',
      { site },
    );
  if (cause === 'early')
    return t(
      'Blocked {count, plural, one {a download or prefetch} other {# downloads or prefetches}} from {site}, since the page loaded before it was guarded. Reload it if you miss something.',
      values,
    );
  return cause === 'worker'
    ? t(
        'Blocked {count, plural, one {a {method} request} other {# {method} requests}} to {site} from a site’s background worker, which Ambit cannot hold.',
        values,
      )
    : t(
        'Blocked {count, plural, one {a {method} request} other {# {method} requests}} to {site} from a guarded tab that Ambit was not attached to.',
        values,
      );
}

/** Guarded tabs that have lost their tap. They are of no use until that is mended, so this is in the header. */
export function LostTabs({ guard }: { guard: GuardStatus }): ReactNode {
  const [cancelled, refused] = [countTabs(guard, 'cancelled'), countTabs(guard, 'refused')];
  const again = (
    <Button small className="text-ink" onClick={() => void send('guardAgain', {})}>
      {t('Guard again')}
    </Button>
  );
  return (
    <>
      {cancelled > 0 && (
        <Notice tone="danger" role="alert" action={again}>
          {t(
            'The debugger bar was cancelled, so {count, plural, one {# guarded tab is} other {# guarded tabs are}} blocked.',
            {
              count: cancelled,
            },
          )}
        </Notice>
      )}
      {refused > 0 && (
        <Notice tone="danger" role="alert">
          {t(
            '{count, plural, one {# guarded tab is} other {# guarded tabs are}} blocked: the browser refuses Ambit’s debugger there. Another extension’s frame does that, such as a password manager’s or the PDF viewer. Close that frame, or leave the page.',
            { count: refused },
          )}
        </Notice>
      )}
    </>
  );
}

function Dismiss({ notice }: { notice: 'lapsed' | 'blocked' }): ReactNode {
  return (
    <Button
      small
      look="quiet"
      aria-label={t('Dismiss')}
      onClick={() => void send('dismissNotice', { notice })}
    >
      <X />
    </Button>
  );
}

export function GuardNews({ guard: { blocked, lapsed } }: { guard: GuardStatus }): ReactNode {
  return (
    <>
      {blocked[0] && (
        <Notice tone="warn" icon={Ban} role="status" action={<Dismiss notice="blocked" />}>
          <Untrusted text={describeBlocked(blocked[0])} />
        </Notice>
      )}
      {lapsed > 0 && (
        <Notice tone="warn" role="status" action={<Dismiss notice="lapsed" />}>
          {t('The browser has restarted, so the tabs and groups that you had chosen are no longer guarded.')}
        </Notice>
      )}
    </>
  );
}
