import { randomUUID } from 'node:crypto';
import type { WebSocket } from 'ws';
import { within } from '@/lib/cli/browser/deadline';
import { ignore } from '@/lib/tap/cdp';
import type { Agents } from '@/lib/tap/agents';
import { shownName } from '@/lib/delegation/agent-names';
import type { Agent } from '@/lib/messages/status';
import { Activity } from './activity';
import { Client } from './client';
import type { Scene } from './guards';
import { Scrub } from './scrub';

const HANDOVER_MS = 30_000;

/** Only the product's name, and only in plain characters: the agent chooses this text. */
function productOf(userAgent: string): string | undefined {
  return /^(?!Mozilla|Python|node)[A-Za-z][\w.-]{1,31}/.exec(userAgent)?.[0];
}

/** The agents that are connected to the endpoint. */
export class ConnectedAgents implements Agents {
  readonly activity: Activity;
  private readonly clients = new Set<Client>();
  private readonly scrubs = new Map<string, Scrub>();
  private readonly listeners: (() => void)[] = [];

  constructor(private readonly scene: Scene) {
    this.activity = new Activity(scene.targets, (tab) =>
      [...this.clients].some(({ view }) =>
        [...view.sessions.values()].some(
          (session) => session.tab === tab && !session.suspended && session.footprint.reachesNewDocuments,
        ),
      ),
    );
  }

  /**
   * @param sessionId A session with the browser, for this agent alone.
   * @param named The name that its address proves, which all of its connections share.
   */
  admit(socket: WebSocket, sessionId: string, userAgent: string, named: string | null): void {
    const name = named === null ? this.freeName(productOf(userAgent) ?? 'Agent') : shownName(named);
    const agent = { id: randomUUID(), name };
    const client = new Client(agent, socket, sessionId, { ...this.scene, name: named }, this.activity);
    this.clients.add(client);
    socket.once('close', () => {
      this.clients.delete(client);
      if (named !== null && !this.list().some((other) => other.name === name))
        this.scene.holdings.release(named);
      this.changed();
    });
    this.changed();
  }

  list(): Agent[] {
    return [...this.clients].map(({ agent }) => agent);
  }

  onChange(listener: () => void): void {
    this.listeners.push(listener);
  }

  lastIn(tab: string | null): Agent | null {
    // What an agent has left running must not pass for another's once it has gone.
    const [last] = this.activity.agentsIn(tab);
    return this.list().find(({ id }) => id === last) ?? null;
  }

  actedSinceLoad(tab: string): boolean {
    return this.activity.actedSinceLoad(tab);
  }

  async handOver(tab: string, url: string | null): Promise<void> {
    const scrub = new Scrub(this.scene, tab, url);
    // A page that the agent wrote itself holds its code, however it came to be loaded.
    const touched = this.actedSinceLoad(tab) || scrub.tabs.some(({ url }) => /^(data|blob):/.test(url));
    this.scene.driving.start(tab);
    if (touched) this.scrubs.set(tab, scrub);
    const leaveDialogs = touched ? scrub.clearDialogs() : ignore;

    const clean = async (): Promise<void> => {
      await Promise.all([...this.clients].map(({ view }) => view.suspend()));
      if (touched) await scrub.reload();
    };
    try {
      await within(HANDOVER_MS, clean(), 'The tab does not respond.');
      for (const { id } of scrub.tabs) this.activity.clear(id);
    } catch (error) {
      await this.handBack(tab);
      throw error;
    } finally {
      leaveDialogs();
    }
  }

  handBack(tab: string): Promise<void> {
    this.scrubs.get(tab)?.end();
    this.scrubs.delete(tab);
    this.scene.driving.end(tab);
    for (const { view } of this.clients) view.resume();
    return Promise.resolve();
  }

  drivenAs(tab: string): string | null {
    return this.scene.driving.drivenAs(tab);
  }

  private freeName(product: string): string {
    const taken = this.list().map(({ name }) => name);
    for (let number = 1; ; number++) {
      const name = number === 1 && product !== 'Agent' ? product : `${product} ${number}`;
      if (!taken.includes(name)) return name;
    }
  }

  private changed(): void {
    for (const listener of this.listeners) listener();
  }
}
