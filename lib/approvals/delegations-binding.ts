import { isNamed } from '@/lib/delegation/agent-names';
import { authorityOf, isBinding } from '@/lib/delegation/authority';
import type { Records } from '@/lib/delegation/record';
import type { Target } from '@/lib/delegation/target';
import { readValue } from '@/lib/ledger/database';
import type { Ledger } from '@/lib/ledger/ledger';
import type { Agent } from '@/lib/messages/status';
import type { Authority } from '@/lib/policy/authority';
import { controlEntry } from '@/lib/receipts/entries';
import type { Approver } from '@/lib/receipts/receipt';

/** Who acts: an agent, `null` if that is not known, or the person, whom no delegation binds. */
export type Actor = Agent | null | 'person';

/**
 * Which delegations bind whom. A name counts if its endpoint proved it. Otherwise the agent chose it, and it counts
 * only on a connection that is recognised. Any other connection could be a bound agent come back, and gets every delegation's restrictions.
 */
export class Binding {
  records: Records = [];
  connected: Agent[] = [];

  private constructor(
    private readonly ledger: Ledger,
    private recognised: string[],
  ) {}

  static async load(ledger: Ledger): Promise<Binding> {
    return new Binding(ledger, (await readValue('recognisedAgents')) ?? []);
  }

  authority(actor: Actor, base: Authority): Authority {
    if (actor === 'person') return base;
    const own = authorityOf(this.records, actor?.name ?? null, base);
    if (actor === null || isNamed(actor.name) || this.recognised.includes(actor.id)) return own;
    return { ...own, bounds: authorityOf(this.records, null, base).bounds };
  }

  /** Before an offer binds: recognises its agent, and everyone who came while there was nothing to shed. */
  offered({ kind, name }: Target): void {
    if (kind !== 'agent') return;
    const first = !this.records.some(isBinding);
    this.recognised = this.connected
      .filter((agent) => first || agent.name === name || this.recognised.includes(agent.id))
      .map(({ id }) => id);
    this.ledger.note({ values: { recognisedAgents: this.recognised } });
  }

  nameOf(id: string): string {
    const agent = this.connected.find((each) => each.id === id);
    if (!agent) throw new Error('That agent is no longer connected.');
    return agent.name;
  }

  async recognise(id: string, approvers: Approver[]): Promise<void> {
    const summary = `Recognised ${this.nameOf(id)}: only its own delegations bind it`;
    await this.ledger.commit({
      values: { recognisedAgents: [...this.recognised, id] },
      receipts: [controlEntry('policy_changed', summary, { approvers })],
    });
    this.recognised.push(id);
  }
}
