import { Ban, ShieldCheck, ShieldOff, ShieldQuestionMark, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { plural } from '@/components/ui/format';
import { WASH, type Tone } from '@/components/ui/tone';
import { Untrusted } from '@/components/ui/Untrusted';
import type { Agent, Status } from '@/lib/messages/status';

interface State {
  icon: LucideIcon;
  tone: Tone;
  title: string;
  detail: string;
}

function describeAgents(agents: Agent[]): string {
  if (!agents.length) return 'No agent connected';
  return `${plural(agents.length, 'agent')} connected: ${agents.map(({ name }) => name).join(', ')}`;
}

function stateOf(status: Status | null): State {
  if (!status)
    return { icon: ShieldQuestionMark, tone: 'plain', title: 'State unknown', detail: 'Reaching Ambit…' };
  if (!status.sealed)
    return { icon: ShieldOff, tone: 'warn', title: 'Not guarded', detail: 'Start with “ambit launch”' };
  const detail = describeAgents(status.agents);
  if (status.stopped) return { icon: Ban, tone: 'danger', title: 'Stopped', detail };
  const title = status.driving.length ? 'Other tabs are guarded' : 'Every tab is guarded';
  return { icon: ShieldCheck, tone: 'good', title, detail };
}

export function Protection({ status }: { status: Status | null }): ReactNode {
  const { icon: Icon, tone, title, detail } = stateOf(status);
  return (
    <div role="status" className="flex items-center gap-2">
      <span className={`rounded-lg p-1.5 ${WASH[tone]}`}>
        <Icon className="size-5" />
      </span>
      <div className="min-w-0">
        <p className="truncate font-semibold">{title}</p>
        <p className="truncate text-xs text-muted">
          <Untrusted text={detail} />
        </p>
      </div>
    </div>
  );
}
