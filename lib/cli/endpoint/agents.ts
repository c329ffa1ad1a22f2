import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { WebSocket } from 'ws';
import { within } from '@/lib/cli/browser/deadline';
import type { Agents } from '@/lib/cli/tap/agents';
import type { Agent } from '@/lib/messages/status';
import { Activity } from './activity';
import { Client } from './client';
import type { Scene } from './guards';
import { clearDialogs, loadAfresh } from './reload';

const HANDOVER_MS = 30_000;
/** Lets what the old document sent as it unloaded reach the gate before the owner's pass begins. */
const SETTLE_MS = 500;

/** Only the product's name, and only in plain characters: the agent chooses this text. */
function productOf(userAgent: string): string | undefined {
  return /^(?!Mozilla|Python|node)[A-Za-z][\w.-]{1,31}/.exec(userAgent)?.[0];
}

/** The agents that are connected to the endpoint. */
export class ConnectedAgents implements Agents {
  readonly activity: Activity;
  private readonly clients = new Set<Client>();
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

  /** @param sessionId A session with the browser, for this agent alone. */
  admit(socket: WebSocket, sessionId: string, userAgent: string): void {
    const agent = { id: randomUUID(), name: this.freeName(productOf(userAgent) ?? 'Agent') };
    const client = new Client(agent, socket, sessionId, this.scene, this.activity);
    this.clients.add(client);
    socket.once('close', () => {
      this.clients.delete(client);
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
    const connected = this.list();
    return (
      this.activity.agentsIn(tab).flatMap((id) => connected.filter((agent) => agent.id === id))[0] ?? null
    );
  }

  actedSinceLoad(tab: string): boolean {
    return this.activity.actedSinceLoad(tab);
  }

  async handOver(tab: string): Promise<void> {
    const { pipe, targets, driving } = this.scene;
    const family = targets.familyOf(tab).map((id) => ({ id, session: targets.sessionIn(id) }));
    // A page that the agent wrote itself holds its code, however it came to be loaded.
    const touched =
      this.actedSinceLoad(tab) || family.some(({ id }) => /^(data|blob):/.test(targets.info(id)?.url ?? ''));
    driving.start(tab);
    const dialogs = family.flatMap(({ session }) => (touched && session ? clearDialogs(pipe, session) : []));

    const clean = async (): Promise<void> => {
      await Promise.all([...this.clients].map(({ view }) => view.suspend()));
      if (!touched) return;
      const reloads = family.map(async ({ id, session }) => {
        if (!session) throw new Error('The tab is still opening.');
        await loadAfresh(pipe, targets, id, session);
        this.activity.clear(id);
      });
      await Promise.all(reloads);
      await sleep(SETTLE_MS);
    };
    try {
      await within(HANDOVER_MS, clean(), 'The tab does not respond.');
    } catch (error) {
      await this.handBack(tab);
      throw error;
    } finally {
      for (const stop of dialogs) stop();
    }
  }

  handBack(tab: string): Promise<void> {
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
