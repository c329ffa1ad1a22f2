import { Inbox, ShieldOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { playwrightMcpLine } from '@/components/settings/AgentSetups';
import { useWorker } from '@/components/state/status';
import { CopyLine } from '@/components/ui/CopyLine';
import { Empty } from '@/components/ui/Empty';
import { Section } from '@/components/ui/Section';
import { StartPractice } from './practice';

/** Teaches the next step. `children` go between the greeting and the lesson. */
export function EmptyInbox({ children }: { children: ReactNode }): ReactNode {
  const endpoint = useWorker(({ status }) => status?.sealed?.endpoint);
  const unguarded = useWorker(({ status }) => status?.sealed === null);
  if (unguarded) {
    return (
      <>
        <Empty icon={ShieldOff} title="This browser is not guarded">
          Ambit checks requests in the sealed browser, which its launcher opens on a profile of its own.
        </Empty>
        <Section
          title="Open the sealed browser"
          hint="Run this in a terminal, or “npm start” in Ambit's folder."
        >
          <div>
            <CopyLine name="the launch command" text="ambit launch" />
          </div>
        </Section>
      </>
    );
  }
  return (
    <>
      <Empty icon={Inbox} title="Nothing is waiting">
        Agents read freely. When one tries to send, pay, publish or delete, the request waits here for you.
      </Empty>
      {children}
      {endpoint && (
        <Section title="Get started">
          <StartPractice />
          <div>
            <h3 className="font-medium">Connect your agent</h3>
            <p className="mb-2 text-xs text-muted">Add this MCP server. Settings has others.</p>
            <CopyLine name="the line that connects an agent" text={playwrightMcpLine(endpoint)} />
          </div>
        </Section>
      )}
    </>
  );
}
