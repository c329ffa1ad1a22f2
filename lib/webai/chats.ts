import type { Action } from '@/lib/action/action';
import { isChatTurn } from '@/lib/action/chats/turn';
import type { Intent } from '@/lib/action/intent';
import { goesBy } from '@/lib/delegation/agent-names';
import { OPEN } from '@/lib/delegation/lifecycle';
import { type DelegationRecord, lapse } from '@/lib/delegation/record';
import type { ChatTab, ChatTurn, Conversation, Destination } from '@/lib/messages/chat';
import { messageOf } from '@/lib/messages/errors';
import type { PausedRequest } from '@/lib/messages/link';
import type { Agent } from '@/lib/messages/status';
import { withinTargets } from '@/lib/policy/targets';
import type { Verdict } from '@/lib/policy/verdict';
import { examineBare, recordBare } from './bare';
import { Courier } from './courier';
import { Listener } from './listener';
import type { Surroundings } from './surroundings';
import { chatTabs, webTabs } from './tabs';
import { identityOfTurn, orThrow, tighten } from './turns';
import { charge, examine, isOver } from './wire';

const LOOK_MS = 700;
const SETTLED: Conversation['phase'][] = ['waiting', 'listening', 'stopped'];

interface Seen extends Pick<PausedRequest, 'tab' | 'agent'> {
  intent: Intent;
  action: Action;
  driven: boolean;
}

/** Delegations in web AI chats: what the gate and the panel ask of them. */
export class Chats {
  private readonly courier: Courier;
  private readonly listener: Listener;
  /** The steps under way, by delegation. One page takes one step at a time. */
  private readonly steps = new Map<string, Promise<unknown>>();

  constructor(private readonly around: Surroundings) {
    this.courier = new Courier(around);
    this.listener = new Listener(around);
  }

  /** Everything that it waits for is on disk, so a new worker carries on where the last one stopped. */
  watch(): ReturnType<typeof setInterval> {
    return setInterval(() => {
      for (const { id } of this.around.conversations.all())
        if (!this.steps.has(id)) this.inTurn(id, () => this.tend(id)).catch(() => undefined);
    }, LOOK_MS);
  }

  tabs(): Promise<ChatTab[]> {
    return chatTabs(this.around.gate.evaluate, this.around.standing.chats);
  }

  conversation(id: string): Conversation | undefined {
    return this.around.conversations.find(id);
  }

  /** The connected agent whose words Ambit is typing, if they are not the person's. */
  authorOf(turn: ChatTurn): Agent | null {
    const parent = this.handedOnFrom(turn);
    const { connected } = this.around.standing.binding;
    return (parent && connected.find(({ name }) => goesBy(name, parent.target.name))) ?? null;
  }

  start(id: string, destination: Destination): Promise<string | null> {
    return this.inTurn(id, () => this.courier.start(id, destination));
  }

  send(id: string, what: string | number): Promise<string | null> {
    return this.inTurn(id, () => this.courier.send(id, what));
  }

  /** Sends a bound agent's held prompt in its narrowed envelope instead. */
  async attach(ticketId: string): Promise<void> {
    const { book, delegations, gate } = this.around;
    const ticket = book.get(ticketId);
    if (ticket?.state !== 'waiting' || !ticket.chat?.child || ticket.tab === null)
      throw new Error(`${ticketId} has no prompt waiting for an envelope.`);
    const { envelope, target } = ticket.chat.child;
    orThrow(await delegations.open(envelope, target));
    if (book.get(ticketId)?.state !== 'waiting') throw new Error(`${ticketId} was answered meanwhile.`);
    gate.close(
      ticket,
      'abandoned',
      `The owner is sending it as the delegation ${envelope.id}. Read the reply in the chat.`,
    );
    // The person has just seen the greater loss of going without.
    await delegations.offer({ id: envelope.id, approved: true });
    await this.start(envelope.id, { via: 'chat', tab: ticket.tab, site: target.name });
  }

  /** The turn that a request is under a delegation, if any. */
  async examine(
    { tab, agent, intent, action, driven }: Seen,
    isAttended: () => Promise<boolean>,
  ): Promise<{ turn: ChatTurn; identity: string | null } | null> {
    if (intent.type !== 'request') return null;
    let found = await examine(this.around, tab, intent);
    if (!found && !driven && isChatTurn(action)) {
      const boundBy = this.around.standing.judge(action, agent).delegations?.[0];
      if (boundBy) found = await examineBare(this.around, boundBy, intent, await isAttended());
    }
    if (!found) return null;
    const { turn, text } = found;
    // An agent can script the chat's page, and so send the prompt that it wrote to any address.
    const parent = this.handedOnFrom(turn);
    if (parent && !withinTargets(parent.envelope.authority.targets, intent.url))
      turn.refusal ??= `The page would send it to an address outside the delegation ${parent.id}.`;
    return { turn, identity: text === null ? null : identityOfTurn(turn, text, action) };
  }

  tighten(verdict: Verdict, turn?: ChatTurn): Verdict {
    return tighten(this.around, verdict, turn);
  }

  /** Counts a turn as it leaves. Resolves to why it may not after all, or to `null`. */
  leaving(turn: ChatTurn, url: string | null): Promise<string | null> {
    return this.count(turn, url).then(() => null, messageOf);
  }

  lapse({ delegation }: ChatTurn): string | null {
    const record = this.around.delegations.get(delegation);
    return record ? lapse(this.around.delegations.all(), record, Date.now()) : null;
  }

  /** The agent's own delegation, if the turn is under a task that the agent wrote. */
  private handedOnFrom({ delegation }: ChatTurn): DelegationRecord | undefined {
    const record = this.around.delegations.get(delegation);
    return record?.byAgent && this.around.delegations.get(record.envelope.parent_id ?? '');
  }

  private async count(turn: ChatTurn, url: string | null): Promise<void> {
    if (turn.stage === 'bare') return recordBare(this.around, turn);
    await charge(this.around, turn);
    // An approval given before the page changed the text again is left over.
    this.courier.closeTickets(turn.delegation, 'abandoned', 'The page sent another text in its place.');
    await this.around.conversations.update(turn.delegation, {
      phase: 'waiting',
      sent: { url, at: Date.now() },
    });
  }

  private async tend(id: string): Promise<void> {
    const { conversations, delegations } = this.around;
    const record = delegations.get(id);
    if (!record || (isOver(record) && conversations.get(id).draft === '')) return conversations.remove(id);
    await this.courier.tend(conversations.get(id), record);
    const conversation = conversations.get(id);
    const { tab, site, phase, draft, problem } = conversation;
    const listens = site !== null && record.offeredAt !== null && OPEN.includes(record.state);
    if (tab === null || !SETTLED.includes(phase) || !(listens || draft !== '')) return;
    if (!(await webTabs()).some((each) => each.id === tab)) {
      const closed = 'Its tab has closed. Paste any later reply under Replies, or send the prompt again.';
      if (listens && problem !== closed)
        await conversations.update(id, { phase: 'stopped', problem: closed });
      return;
    }
    const next = listens ? await this.listener.listen(conversation, record) : null;
    if (next !== null) await this.courier.send(id, next);
    else if (phase !== 'waiting' || !listens) await this.courier.restoreDraft(id);
  }

  private inTurn<T>(id: string, step: () => Promise<T>): Promise<T> {
    const result = (this.steps.get(id) ?? Promise.resolve()).then(step);
    const done: Promise<unknown> = result
      .catch(() => undefined)
      .then(() => this.steps.get(id) === done && this.steps.delete(id));
    this.steps.set(id, done);
    return result;
  }
}
