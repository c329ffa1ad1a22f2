import { readShelf } from '@/lib/ledger/database';
import type { Ledger } from '@/lib/ledger/ledger';
import { describeGrant, type Grant, isLive } from '@/lib/policy/grant';
import type { History } from '@/lib/policy/history';
import { controlEntry } from '@/lib/receipts/entries';
import type { Approver } from '@/lib/receipts/receipt';

/** The permissions that the person has given for a limited time. */
export class Grants {
  private constructor(
    private readonly ledger: Ledger,
    public all: Grant[],
  ) {}

  static async load(ledger: Ledger): Promise<Grants> {
    return new Grants(ledger, await readShelf('grants'));
  }

  /** Takes effect once it is on disk. */
  async add(grants: Grant[], approvers: Approver[]): Promise<void> {
    await this.ledger.commit({
      grants: Object.fromEntries(grants.map((grant) => [grant.id, grant])),
      receipts: grants.map((grant) =>
        controlEntry('policy_changed', `Granted: ${describeGrant(grant)}`, { approvers }),
      ),
    });
    this.all = [...this.all, ...grants];
  }

  async revoke(id: string): Promise<void> {
    const grant = this.all.find((each) => each.id === id);
    const receipts = grant ? [controlEntry('policy_changed', `Revoked: ${describeGrant(grant)}`)] : [];
    // Revoking does not wait for the disk.
    this.all = this.all.filter((each) => each !== grant);
    await this.ledger.commit({ grants: { [id]: null }, receipts });
  }

  /** Removes those that have ended, so that a clock set back cannot revive them. */
  sweep(history: History, now: number): void {
    const ended = this.all.filter((grant) => !isLive(grant, history, now));
    if (ended.length === 0) return;
    this.all = this.all.filter((grant) => !ended.includes(grant));
    this.ledger.note({ grants: Object.fromEntries(ended.map(({ id }) => [id, null])) });
  }
}
