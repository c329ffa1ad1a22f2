import { browser } from 'wxt/browser';
import { siteOf } from '@/lib/action/site';
import type { Parts } from '@/lib/gate/parts';
import type { Scope } from '@/lib/messages/guard';
import type { PanelRequest } from '@/lib/messages/panel';
import { controlEntry } from '@/lib/receipts/entries';
import type { Everyday } from './everyday';

async function describe(scope: Scope): Promise<string> {
  switch (scope.kind) {
    case 'tab': {
      const { url = '' } = await browser.tabs.get(scope.tabId).catch(() => ({ url: '' }));
      return url.startsWith('http') ? `a tab on ${siteOf(url)}` : 'a tab';
    }
    case 'group':
      return 'a tab group';
    case 'site':
      return `the site ${scope.site}`;
    case 'everything':
      return 'every tab';
    case 'takeovers':
      return 'tabs that an agent takes over';
  }
}

export async function startGuarding({ ledger }: Parts, { guard }: Everyday, scope: Scope): Promise<void> {
  const summary = `Started guarding ${await describe(scope)}`;
  await guard.choose(scope);
  ledger.note({ receipts: [controlEntry('settings_changed', summary)] });
}

/** Nothing lets more through than this, and an agent that moves the mouse can press the button. */
export async function stopGuarding(
  { ledger, stepUp }: Parts,
  { guard }: Everyday,
  { scope, proofs }: PanelRequest<'stopGuarding'>,
): Promise<void> {
  const what = await describe(scope);
  const approvers = await stepUp.verify({ id: 'guard', text: `Stop guarding ${what}`, terms: scope }, proofs);
  await guard.release(scope);
  ledger.note({ receipts: [controlEntry('settings_changed', `Stopped guarding ${what}`, { approvers })] });
}

export async function dismissNotice(
  everyday: Everyday,
  { notice }: PanelRequest<'dismissNotice'>,
): Promise<void> {
  const { guard } = everyday;
  if (notice === 'welcome') guard.choices.welcomed = true;
  if (notice === 'lapsed') guard.choices.lapsed = 0;
  if (notice === 'blocked') everyday.blocked = [];
  await guard.sync();
}
