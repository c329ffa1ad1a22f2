import type { Agent } from '@/lib/messages/status';

/** What the tap needs to know of the endpoint. A tab is named by its page target's id. */
export interface Agents {
  /** Those connected now. */
  list(): Agent[];
  onChange(listener: () => void): void;
  /** The agent that last acted in the tab or its opener, if it is still connected; for `null`, in any tab. */
  lastIn(tab: string | null): Agent | null;
  /** Whether an agent has acted in the tab since its document loaded, or has a script that runs in new ones. */
  actedSinceLoad(tab: string): boolean;
  /** Shuts agents out of the tab. Resolves once nothing that they left in it can still run. */
  handOver(tab: string, url: string | null): Promise<void>;
  handBack(tab: string): Promise<void>;
  /** The handed-over tab that this tab is, or was opened from since the handover. */
  drivenAs(tab: string): string | null;
}
