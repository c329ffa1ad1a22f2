import type { Targets } from './targets';

/** The tabs that the owner has taken over, and those closed to agents on their account. */
export class Driving {
  /** Each driven tab, with the handed-over tab that it is or came from. */
  private readonly driven = new Map<string, string>();
  /** Each handed-over tab, with the tabs that could script it then. They stay locked if it closes. */
  private readonly handovers = new Map<string, string[]>();

  constructor(private readonly targets: Targets) {
    targets.on('created', ({ type, targetId, openerId }) => {
      const source = this.driven.get(openerId ?? '');
      if (type === 'page' && source) this.driven.set(targetId, source);
    });
  }

  start(tab: string): void {
    this.driven.set(tab, tab);
    this.handovers.set(tab, this.targets.familyOf(tab));
  }

  end(tab: string): void {
    this.handovers.delete(tab);
    for (const [each, source] of this.driven) if (source === tab) this.driven.delete(each);
  }

  drivenAs(tab: string): string | null {
    return this.driven.get(tab) ?? null;
  }

  /** `null` stands for a worker that any tab may use. */
  locks(tab: string | null): boolean {
    if (this.handovers.size === 0) return false;
    if (tab === null) return true;
    const closed = [...this.driven.keys(), ...[...this.handovers.values()].flat()];
    return closed.includes(tab) || this.targets.familyOf(tab).some((each) => closed.includes(each));
  }
}
