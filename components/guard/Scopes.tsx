import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ActiveTab } from '@/components/header/useActiveTab';
import { send } from '@/components/state/request';
import { Button } from '@/components/ui/Button';
import { Switch } from '@/components/ui/Switch';
import { Untrusted } from '@/components/ui/Untrusted';
import { siteOf } from '@/lib/action/site';
import { t } from '@/lib/language/messages';
import { type GuardStatus, isSameScope, type Scope } from '@/lib/messages/guard';

interface Option {
  scope: Scope;
  label: string;
  hint: string;
}

function whyGuarded({ by, tabId }: GuardStatus['tabs'][number]): string | undefined {
  if (by.kind === 'takeovers') return t('Guarded since a debugger attached to it, or to its opener.');
  if (by.kind === 'tab') return by.tabId === tabId ? undefined : t('A guarded tab opened it.');
  return t('Guarded by a wider choice, and stays so wherever it goes.');
}

function optionsFor(guard: GuardStatus, tab: ActiveTab | null): Option[] {
  const guarded = guard.tabs.find(({ tabId }) => tabId === tab?.id);
  const site = tab?.url.startsWith('http') && siteOf(tab.url);
  const options: (Option | false | null | undefined | '')[] = [
    {
      scope: { kind: 'takeovers' },
      label: t('Tabs that an agent takes over'),
      hint: t('Found within a moment. A request in that moment is not checked.'),
    },
    tab && {
      scope: { kind: 'tab', tabId: tab.id },
      label: t('This tab'),
      hint: (guarded && whyGuarded(guarded)) ?? t('And the tabs that it opens, until the browser closes.'),
    },
    tab &&
      tab.groupId >= 0 && {
        scope: { kind: 'group', groupId: tab.groupId },
        label: t('This tab group'),
        hint: t('And every tab that joins it, until the browser closes.'),
      },
    site && {
      scope: { kind: 'site', site },
      label: t('This site'),
      hint: t('Every tab that goes to {site}, from its first request.', { site }),
    },
    { scope: { kind: 'everything' }, label: t('Every tab'), hint: t('The safest. You are asked too.') },
  ];
  return options.filter((option) => !!option);
}

function setGuarded(scope: Scope, on: boolean): void {
  void send(on ? 'startGuarding' : 'stopGuarding', { scope });
}

/** The switches that say what is guarded, as rows of a box. */
export function Scopes({ guard, tab }: { guard: GuardStatus; tab: ActiveTab | null }): ReactNode {
  const options = optionsFor(guard, tab);
  const isOn = (scope: Scope): boolean =>
    scope.kind === 'tab'
      ? guard.tabs.some(({ tabId }) => tabId === scope.tabId)
      : guard.scopes.some((each) => isSameScope(each, scope));
  const otherSites = guard.scopes.flatMap((scope) =>
    scope.kind === 'site' && !options.some((option) => isSameScope(option.scope, scope)) ? scope : [],
  );
  return (
    <>
      {options.map(({ scope, label, hint }) => (
        // An agent can bring another tab to the front. The key keeps a press from landing on that one's switch.
        <div key={JSON.stringify(scope)}>
          <Switch label={label} checked={isOn(scope)} onChange={(on) => setGuarded(scope, on)} />
          <p className="pr-11 text-xs text-muted">
            <Untrusted text={hint} />
          </p>
        </div>
      ))}
      {otherSites.length > 0 && (
        <ul aria-label={t('Other guarded sites')}>
          {otherSites.map((scope) => (
            <li key={scope.site} className="flex items-center justify-between gap-2">
              <Untrusted text={scope.site} />
              <Button
                small
                look="quiet"
                aria-label={t('Stop guarding {site}', { site: scope.site })}
                onClick={() => setGuarded(scope, false)}
              >
                <X />
              </Button>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
