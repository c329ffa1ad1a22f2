import { useEffect, useState } from 'react';
import { browser } from 'wxt/browser';
import { useWorker } from '@/components/state/status';
import { t } from '@/lib/language/messages';
import { PANEL_URL, WORKER_URL } from '@/lib/messages/extension-id';

const LOOK_MS = 2000;

/** Signs that something other than the person can reach the panel. Their absence proves nothing. */
export function useExposure(): string[] {
  const alone = useWorker(({ status }) => !!status?.everyday);
  const hasPort = useWorker(({ status }) => !!status?.sealed?.debuggingPort);
  const [attached, setAttached] = useState({ panel: false, worker: false });
  useEffect(() => {
    if (!alone) return;
    const look = (): void =>
      void browser.debugger.getTargets().then((targets) => {
        const isAttached = (page: string): boolean =>
          targets.some(({ url, attached }) => attached && url.startsWith(page));
        const [panel, worker] = [isAttached(PANEL_URL), isAttached(WORKER_URL)];
        setAttached((known) =>
          known.panel === panel && known.worker === worker ? known : { panel, worker },
        );
      });
    look();
    const timer = setInterval(look, LOOK_MS);
    return () => clearInterval(timer);
  }, [alone]);
  // The launcher is itself attached to the worker and the panel, over a pipe that makes the browser report automation.
  return [
    hasPort &&
      t(
        'This browser has a raw debugging port. Any program on this computer can use it to approve requests.',
      ),
    alone &&
      navigator.webdriver &&
      t(
        'This browser was started for automation, and may have a debugging port. Whatever uses it can approve requests.',
      ),
    alone &&
      attached.panel &&
      t('A debugger is attached to this panel, and can approve requests. If it is not yours, press Stop.'),
    alone && attached.worker && t('A debugger is attached to Ambit’s worker, and can switch its checks off.'),
  ].filter((sign) => sign !== false);
}
