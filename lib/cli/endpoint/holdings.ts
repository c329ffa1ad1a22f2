import type { Targets } from './targets';

/** Running a script is not among them: Playwright MCP runs one in every tab, to list the titles. */
const TAKES = /^(Input\.|Page\.(navigate|reload))/;

/**
 * The tabs that named agents have to themselves. A request is attributed to the agent that last acted in its tab, so
 * in a shared tab one agent's request could be judged under another's delegation.
 */
export class Holdings {
  private readonly holders = new Map<string, string>();

  constructor(private readonly targets: Targets) {
    targets.on('created', ({ type, targetId, openerId }) => {
      const holder = this.holders.get(openerId ?? '');
      if (type === 'page' && holder) this.holders.set(targetId, holder);
    });
    targets.on('closed', (tab) => this.holders.delete(tab));
  }

  /** Whether a target is open to the agent of this name, or with `null` to those with none. */
  shows(targetId: string, name: string | null): boolean {
    if (!this.targets.isVisible(targetId)) return false;
    const holder = this.holders.get(this.targets.tabOf(targetId) ?? '');
    return holder === undefined || holder === name;
  }

  /** Notes a command that is about to reach a tab. */
  use(tab: string, name: string | null, method: string): void {
    if (TAKES.test(method)) this.take(tab, name);
  }

  /** With the tabs that can script it. Every other agent loses them at once. */
  take(tab: string, name: string | null): void {
    if (name === null || this.holders.has(tab)) return;
    for (const each of this.targets.familyOf(tab)) this.holders.set(each, name);
    this.targets.emit('changed');
  }

  release(name: string): void {
    for (const [tab, holder] of this.holders) if (holder === name) this.holders.delete(tab);
    this.targets.emit('changed');
  }
}
