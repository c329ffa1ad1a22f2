import { squeeze } from '@/lib/delegation/markers';
import type { DelegationRecord } from '@/lib/delegation/record';
import { MAX_REPLY_CHARS, parseReply } from '@/lib/delegation/reply';
import type { Conversation } from '@/lib/messages/chat';
import { ChatPage, type View } from './page';
import type { Surroundings } from './surroundings';

/** How long a reply must stand still: once its answer has ended, where that is unknown, and while it has not. */
const QUIET_MS = { ended: 1500, unknown: 6000, open: 60_000 };

function isNew({ read, phase }: Conversation, { count, last }: View): boolean {
  const text = squeeze(last);
  if (text === '' || count < read.count) return false;
  // A page draws an old reply a little differently after a reload, so a mere difference is not enough.
  return count > read.count || (text !== read.last && (phase === 'waiting' || text.startsWith(read.last)));
}

/** Reads each reply once, when it is finished. */
export class Listener {
  /** Since when each chat's last reply has stood still. */
  private readonly still = new Map<string, { text: string; since: number }>();

  constructor(private readonly around: Surroundings) {}

  /** Resolves to the number of the prompt's next part, if the chat has answered an earlier one. */
  async listen(conversation: Conversation, record: DelegationRecord): Promise<number | null> {
    const { gate, conversations, delegations } = this.around;
    const { id, address, outgoing, phase, sent } = conversation;
    const view = await new ChatPage(gate.evaluate, conversation).look();
    // The tab may show another thread, whose replies are not this delegation's.
    if (!view || !(view.showsPrompt || view.address === address)) return null;
    if (view.address !== address) await conversations.update(id, { address: view.address });
    if (!isNew(conversation, view) || !this.isFinished(id, view)) return null;

    const read = { count: view.count, last: squeeze(view.last) };
    if (this.isOvertaken(conversation, view)) {
      await conversations.update(id, { read });
      return null;
    }
    const next = phase === 'waiting' && outgoing && outgoing.part !== null ? outgoing.part + 1 : Infinity;
    if (next < record.prompt.length) {
      await conversations.update(id, { read });
      return next;
    }
    const { kind } = parseReply(record.envelope, view.last.slice(0, MAX_REPLY_CHARS));
    if (kind === 'echo' || kind === 'incomplete') return null;
    const outcome = await delegations.advance(id, { type: 'reply', text: view.last });
    const problem = outcome.ok ? null : `A reply was not taken. ${outcome.reason}`;
    // Another turn may have left meanwhile.
    const isCurrent = conversations.get(id).sent === sent && conversations.get(id).phase === phase;
    await conversations.update(id, isCurrent ? { read, phase: 'listening', problem } : { read });
    return null;
  }

  /** In a thread that several delegations share, a reply answers the one that sent last. */
  private isOvertaken({ tab, sent }: Conversation, { address }: View): boolean {
    return this.around.conversations
      .all()
      .some(
        (other) => other.tab === tab && other.address === address && (other.sent?.at ?? 0) > (sent?.at ?? 0),
      );
  }

  private isFinished(id: string, { last, busy, answered }: View): boolean {
    const now = Date.now();
    const still = this.still.get(id);
    if (busy || still?.text !== last) {
      this.still.set(id, { text: last, since: now });
      return false;
    }
    return now - still.since >= QUIET_MS[answered === null ? 'unknown' : answered ? 'ended' : 'open'];
  }
}
