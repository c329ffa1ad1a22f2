import { readShelf } from '@/lib/ledger/database';
import type { Ledger } from '@/lib/ledger/ledger';
import type { Conversation } from '@/lib/messages/chat';

/** Each change shows here at once and reaches the disk after, where the panel and the next worker read it. */
export class Conversations {
  private constructor(
    private readonly ledger: Ledger,
    private readonly byId: Map<string, Conversation>,
  ) {}

  static async load(ledger: Ledger): Promise<Conversations> {
    return new Conversations(
      ledger,
      new Map((await readShelf('conversations')).map((each) => [each.id, each])),
    );
  }

  /** The latest to have moved comes first. */
  all(): Conversation[] {
    return [...this.byId.values()].sort((a, b) => b.since - a.since);
  }

  find(id: string): Conversation | undefined {
    return this.byId.get(id);
  }

  get(id: string): Conversation {
    const found = this.byId.get(id);
    if (!found) throw new Error(`The delegation ${id} is in no chat.`);
    return found;
  }

  begin(place: Pick<Conversation, 'id' | 'tab' | 'origin' | 'site'>): void {
    this.byId.set(place.id, {
      ...place,
      version: 1,
      address: null,
      phase: 'stopped',
      since: Date.now(),
      problem: null,
      outgoing: null,
      strayed: false,
      sent: null,
      read: { count: 0, last: '' },
      draft: this.byId.get(place.id)?.draft ?? '',
    });
  }

  update(id: string, changes: Partial<Conversation>): Promise<void> {
    const moved = changes.phase ? { since: Date.now(), problem: null } : {};
    const conversation = { ...this.get(id), ...moved, ...changes };
    this.byId.set(id, conversation);
    return this.ledger.insist({ conversations: { [id]: conversation } });
  }

  async remove(id: string): Promise<void> {
    this.byId.delete(id);
    await this.ledger.insist({ conversations: { [id]: null } });
  }
}
