import { type ReactNode, useEffect, useState } from 'react';
import { browser } from 'wxt/browser';
import { t } from '@/lib/language/messages';
import { describeBytes } from '@/lib/policy/describe';

/** Asks the browser to keep the ledger when the disk runs low, and says what came of it. */
export async function keepStorage(): Promise<string> {
  if (await navigator.storage.persist())
    return t('Storage is persistent: the browser will not clear it to free space.');
  return (await browser.permissions.contains({ permissions: ['unlimitedStorage'] }))
    ? t('Storage is unlimited: the browser will not clear it to free space.')
    : t('Storage is not persistent: the browser may clear it to free space. Back up often.');
}

export function Storage(): ReactNode {
  const [text, setText] = useState('');
  useEffect(() => {
    void Promise.all([keepStorage(), navigator.storage.estimate()]).then(([kept, { usage = 0 }]) =>
      setText(
        t('{kept} It holds {usage}, and goes if you remove the extension or the profile.', {
          kept,
          usage: describeBytes(usage),
        }),
      ),
    );
  }, []);
  return <p className="min-h-13 text-xs text-muted">{text}</p>;
}
