import { readValue } from '@/lib/ledger/database';
import type { Change, Ledger } from '@/lib/ledger/ledger';
import type { Proposal } from '@/lib/messages/proposal';
import { MINUTE } from '@/lib/policy/envelope';

const HOUR = 60 * MINUTE;
const MAX_WAITING = 5;
const MAX_PER_HOUR = 6;
const QUIET_MS = 10 * MINUTE;

/** Rewording the goal does not make other terms. */
const termsOf = ({ ask }: Pick<Proposal, 'ask'>): string => JSON.stringify({ ...ask, goal: '' });

/** The delegations that agents have asked for. Each change shows here at once, and reaches the disk after. */
export class Proposals {
  onChange: () => void = () => undefined;

  private constructor(
    private readonly ledger: Ledger,
    private kept: Proposal[],
    private lastNumber: number,
  ) {}

  static async load(ledger: Ledger): Promise<Proposals> {
    const { kept = [], lastNumber = 0 } = (await readValue('proposals')) ?? {};
    return new Proposals(ledger, kept, lastNumber);
  }

  waiting(): Proposal[] {
    return this.kept.filter(({ state }) => state === 'waiting');
  }

  get(id: string): Proposal | undefined {
    return this.kept.find((proposal) => proposal.id === id);
  }

  /** Throws, with what to do instead, if the person should not be asked. A repeat joins the card that waits. */
  async add(fields: Omit<Proposal, 'id'>): Promise<Proposal> {
    this.sweep();
    const own = this.kept.filter(({ agent }) => agent === fields.agent);
    const open = own.find(({ state }) => state === 'waiting');
    if (open && termsOf(open) === termsOf(fields)) return open;
    if (open) throw new Error(`Your proposal ${open.id} is waiting. Call wait_for_owner with it first.`);
    const denied = own.find((each) => each.state === 'denied' && termsOf(each) === termsOf(fields));
    if (denied) throw new Error(`The owner denied these terms in ${denied.id}. Do not propose them again.`);
    const recent = own.filter(({ createdAt }) => fields.createdAt - createdAt < HOUR);
    const refused = own.slice(-2).filter(({ state }) => state === 'denied');
    if (refused.length === 2 && fields.createdAt - refused[1]!.expiresAt < QUIET_MS)
      throw new Error('The owner denied your last two proposals. Propose nothing for ten minutes.');
    if (recent.length >= MAX_PER_HOUR)
      throw new Error(`You have made ${MAX_PER_HOUR} proposals in an hour, which is the limit.`);
    if (this.waiting().length >= MAX_WAITING)
      throw new Error(`${MAX_WAITING} proposals are waiting, which is the limit. Try again later.`);
    const proposal = { ...fields, id: `P-${++this.lastNumber}` };
    await this.ledger.insist(this.put(proposal));
    return proposal;
  }

  /** Returns the change for the caller to store. */
  put(proposal: Proposal): Change {
    const others = this.kept.filter(({ id }) => id !== proposal.id);
    this.kept = [...others, proposal].sort((a, b) => a.createdAt - b.createdAt);
    this.onChange();
    return this.change();
  }

  /** From then on `expiresAt` is when it ended. */
  end(proposal: Proposal, state: Proposal['state'], note: string | null = null): Change {
    return this.put({ ...proposal, state, note, expiresAt: Date.now() });
  }

  sweep(): void {
    const now = Date.now();
    for (const proposal of this.waiting())
      if (proposal.expiresAt <= now) this.ledger.note(this.end(proposal, 'expired'));
    const young = this.kept.filter(({ expiresAt }) => now - expiresAt < HOUR);
    if (young.length === this.kept.length) return;
    this.kept = young;
    this.ledger.note(this.change());
  }

  private change(): Change {
    return { values: { proposals: { kept: this.kept, lastNumber: this.lastNumber } } };
  }
}
