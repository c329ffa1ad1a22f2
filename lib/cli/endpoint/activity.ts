import type { Targets } from './targets';

/** These are over once the document that they ask for commits. */
const NAVIGATIONS = new Set(['Page.navigate', 'Page.navigateToHistoryEntry', 'Page.reload']);

interface Trail {
  /** When each agent last acted, the latest last. */
  agents: Map<string, number>;
  acted: boolean;
  /** Commands not yet answered. One may run in the next document. */
  running: number;
  /** An init script or interception has stood since the last commit, and so may shape the next document. */
  planted: boolean;
  /** An agent has answered a request itself. The memory cache can hand that answer to any later document. */
  served?: boolean;
}

/** Which agents have acted in which tabs. */
export class Activity {
  private readonly trails = new Map<string | null, Trail>();

  constructor(
    private readonly targets: Targets,
    private readonly reachesNewDocuments: (tab: string) => boolean,
  ) {
    targets.on('committed', (tab) => {
      const trail = this.trail(tab);
      const standing = reachesNewDocuments(tab);
      trail.acted = trail.running > 0 || trail.planted || trail.served || standing || this.actedBeside(tab);
      trail.planted = standing;
    });
    targets.on('created', ({ targetId }) => {
      if (this.actedBeside(targetId)) this.trail(targetId).acted = true;
    });
    // After every other listener, which may still ask about the tab.
    targets.on('closed', (tab) => queueMicrotask(() => this.trails.delete(tab)));
  }

  /** Notes a command that acts. Returns the function to call when it is answered. */
  begin(tab: string, agent: string, method: string): () => void {
    const trail = this.sign(tab, agent);
    for (const each of this.targets.familyOf(tab)) this.trail(each).acted = true;
    trail.planted ||= this.reachesNewDocuments(tab);
    trail.served ||= method === 'Fetch.fulfillRequest';
    const weight = NAVIGATIONS.has(method) ? 0 : 1;
    trail.running += weight;
    return () => (trail.running -= weight);
  }

  opened(tab: string, agent: string): void {
    this.sign(tab, agent).acted = true;
  }

  /** The tab has a fresh document that no agent had a hand in. */
  clear(tab: string): void {
    Object.assign(this.trail(tab), { acted: false, planted: false, served: false });
  }

  /** A tab that can script this one counts as this one. */
  actedSinceLoad(tab: string): boolean {
    return this.targets
      .familyOf(tab)
      .some((each) => this.trails.get(each)?.acted === true || this.reachesNewDocuments(each));
  }

  /** The ids of the agents that acted in the tab, the latest first, and then those of its opener. */
  agentsIn(tab: string | null): string[] {
    const opener = this.targets.info(tab ?? '')?.openerId;
    const own = [...(this.trails.get(tab)?.agents.keys() ?? [])].reverse();
    return opener ? [...own, ...this.agentsIn(opener)] : own;
  }

  lastActedAt(tab: string): number {
    return Math.max(0, ...(this.trails.get(tab)?.agents.values() ?? []));
  }

  /** What runs in a tab that can script this one may have planted something here, and outlive its own page. */
  private actedBeside(tab: string): boolean {
    return this.targets.familyOf(tab).some((each) => each !== tab && this.trails.get(each)?.acted);
  }

  private sign(tab: string, agent: string): Trail {
    for (const { agents } of [this.trail(tab), this.trail(null)]) {
      agents.delete(agent);
      agents.set(agent, Date.now());
    }
    return this.trail(tab);
  }

  private trail(tab: string | null): Trail {
    const trail = this.trails.get(tab) ?? { agents: new Map(), acted: false, running: 0, planted: false };
    this.trails.set(tab, trail);
    return trail;
  }
}
