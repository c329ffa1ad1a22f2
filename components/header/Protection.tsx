import { Ban, ShieldAlert, ShieldCheck, ShieldOff, ShieldQuestionMark, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatList } from '@/components/ui/format';
import { WASH, type Tone } from '@/components/ui/tone';
import { Untrusted } from '@/components/ui/Untrusted';
import { t } from '@/lib/language/messages';
import type { GuardStatus } from '@/lib/messages/guard';
import type { Agent, Status } from '@/lib/messages/status';

interface State {
  icon: LucideIcon;
  tone: Tone;
  title: string;
  detail: string;
}

function describeAgents(agents: Agent[]): string {
  if (!agents.length) return t('No agent connected');
  const names = formatList(agents.map(({ name }) => name));
  return t('{count, plural, one {# agent} other {# agents}} connected: {names}', {
    count: agents.length,
    names,
  });
}

function describeGuard({ tabs, scopes }: GuardStatus): string {
  if (scopes.some(({ kind }) => kind === 'everything')) return t('Every tab is guarded');
  if (tabs.length > 0)
    return t('{count, plural, one {# tab} other {# tabs}} guarded', { count: tabs.length });
  return scopes.some(({ kind }) => kind === 'takeovers') ? t('Watching for agents') : t('No tab is guarded');
}

function ofTab(guard: GuardStatus, tabId: number | undefined, driven: boolean): Omit<State, 'detail'> {
  const state = guard.tabs.find((tab) => tab.tabId === tabId)?.state;
  if (!state) return { icon: ShieldOff, tone: 'plain', title: t('This tab is not guarded') };
  if (state === 'cancelled' || state === 'refused')
    return { icon: ShieldAlert, tone: 'danger', title: t('This tab is blocked') };
  if (driven) return { icon: ShieldOff, tone: 'accent', title: t('This tab is yours for now') };
  return { icon: ShieldCheck, tone: 'good', title: t('This tab is guarded') };
}

function stateOf(status: Status | null, tabId: number | undefined): State {
  if (!status?.sealed && !status?.everyday)
    return {
      icon: ShieldQuestionMark,
      tone: 'plain',
      title: t('State unknown'),
      detail: t('Reaching Ambit…'),
    };
  const { everyday, agents, stopped, driving } = status;
  const detail = everyday ? describeGuard(everyday) : describeAgents(agents);
  if (stopped) return { icon: Ban, tone: 'danger', title: t('Stopped'), detail };
  if (everyday)
    return {
      ...ofTab(
        everyday,
        tabId,
        driving.some((pass) => pass.tabId === tabId),
      ),
      detail,
    };
  const title = driving.length ? t('Other tabs are guarded') : t('Every tab is guarded');
  return { icon: ShieldCheck, tone: 'good', title, detail };
}

export function Protection({ status, tabId }: { status: Status | null; tabId?: number }): ReactNode {
  const { icon: Icon, tone, title, detail } = stateOf(status, tabId);
  return (
    <div role="status" className="flex items-center gap-2">
      <span className={`rounded-lg p-1.5 ${WASH[tone]}`}>
        <Icon className="size-5" />
      </span>
      <div className="min-w-0">
        <p className="leading-tight font-semibold">{title}</p>
        <p className="truncate text-xs text-muted">
          <Untrusted text={detail} />
        </p>
      </div>
    </div>
  );
}
