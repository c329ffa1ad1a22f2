import { namesHost } from '@/lib/action/chats/wire';
import { squeeze } from '@/lib/delegation/markers';
import type { DelegationRecord } from '@/lib/delegation/record';
import { masked } from '@/lib/delegation/render';
import type { Conversation, Degradation, Destination } from '@/lib/messages/chat';
import { messageOf } from '@/lib/messages/errors';
import type { Ticket } from '@/lib/messages/ticket';
import { degradation, degradationOf } from './degradation';
import { ChatPage } from './page';
import type { Surroundings } from './surroundings';
import { showTab, webTabs } from './tabs';
import { orThrow, turnOf } from './turns';
import { charge } from './wire';

/** How long the gate gets to see a send; to open a ticket for one; and a page to react to Send at all. */
const UNSEEN_MS = 6000;
const HELD_MS = 4000;
const IGNORED_MS = 20_000;

const NOT_SENT =
  'It was NOT sent: its card was denied or closed, or a rule refused it. Activity has the reason.';
const SENT_BY_HAND = 'The owner was to send it, and Ambit saw no request.';
const NOT_KEPT =
  'The editor did not keep the text, and may have made an attachment of it. Nothing was sent. Remove any attachment, and use the clipboard.';

/** Takes a delegation's text into its chat: clear it, insert, read back, press Send. The gate checks the request. */
export class Courier {
  constructor(private readonly around: Surroundings) {}

  /** Resolves, as `send` does, to the text for the clipboard if that is the way. */
  async start(id: string, destination: Destination): Promise<string | null> {
    const { standing, conversations } = this.around;
    if (this.record(id).target.kind !== 'chat') throw new Error(`The delegation ${id} is for an agent.`);
    const tab = destination.via === 'clipboard' ? null : await showTab(destination.tab);
    const site =
      destination.via === 'chat' ? standing.chats.find((each) => each.id === destination.site) : null;
    if (site === undefined) throw new Error('That chat site is no longer known.');
    if (site && tab && site.hosts !== 'self-hosted' && !namesHost(site, tab.url))
      throw new Error(`That tab no longer shows ${site.name}.`);
    if (tab) await this.around.gate.guard(tab.tabId);
    this.requireIdle(id);
    conversations.begin({ id, tab: tab?.id ?? null, origin: tab ? new URL(tab.url).origin : null, site });
    return this.send(id, 0);
  }

  /** `what` is a follow-up's text, or the number of a part of the prompt. */
  async send(id: string, what: string | number): Promise<string | null> {
    const { conversations } = this.around;
    const record = this.record(id);
    const part = typeof what === 'number' ? what : null;
    const text = typeof what === 'number' ? record.prompt[what] : masked(what);
    if (text === undefined) throw new Error('The prompt has no such part.');
    const { phase, outgoing, tab, strayed } = conversations.get(id);
    if (phase === 'ready' && tab === null && outgoing?.text === text) return text;
    this.requireIdle(id);

    return this.stopOnError(id, async () => {
      const next = { text, part, charged: false };
      await conversations.update(id, { phase: 'inserting', outgoing: next, strayed: strayed && part !== 0 });
      await this.clear(id, text, null);
      return this.insert(id);
    });
  }

  /** Carries on with whatever waited for a card, a page or an earlier worker. */
  async tend({ id, phase, since }: Conversation, { replies }: DelegationRecord): Promise<void> {
    const tickets = this.ticketsOf(id);
    const waited = Date.now() - since;
    const approved = tickets.find(({ state, needsRetry }) => state === 'approved' && needsRetry);
    // A worker can stop between opening a card and noting that it asks.
    if (phase === 'inserting' && tickets.some(({ state }) => state === 'waiting'))
      await this.around.conversations.update(id, { phase: 'asking' });
    else if (phase === 'inserting')
      await this.stop(id, 'Ambit restarted while it was typing. Nothing was sent.');
    else if (approved && (phase === 'asking' || phase === 'held'))
      await this.stopOnError(id, () => this.insert(id, approved));
    else if (tickets.length === 0 && (phase === 'asking' || phase === 'held') && waited > HELD_MS)
      await this.stop(id, NOT_SENT);
    else if (phase === 'sending' && waited > UNSEEN_MS)
      await this.stopOnError(id, () => this.sentUnseen(id, waited));
    else if ((phase === 'ready' || phase === 'waiting') && (replies.at(-1)?.at ?? 0) > since) {
      // The person has pasted the reply.
      this.closeTickets(id, 'unknown', SENT_BY_HAND);
      await this.around.conversations.update(id, { phase: 'listening' });
    }
  }

  /** Puts the person's own words back, once the composer is free. */
  async restoreDraft(id: string): Promise<void> {
    const { draft } = this.around.conversations.get(id);
    if (draft === '' || (await this.page(id).read())?.trim() !== '') return;
    if (squeeze(await this.page(id).replace(draft)) === squeeze(draft))
      await this.around.conversations.update(id, { draft: '' });
  }

  private async insert(id: string, approved?: Ticket): Promise<string | null> {
    const { conversations } = this.around;
    const { outgoing, tab, site } = conversations.get(id);
    if (!outgoing || (outgoing.part !== null && this.record(id).prompt[outgoing.part] !== outgoing.text))
      throw new Error('The delegation has changed meanwhile. Send it again.');
    await conversations.update(id, { phase: 'inserting' });
    if (tab !== null) await this.setDraftAside(id, tab, outgoing.text);
    if (tab !== null && !(await this.type(id, outgoing, approved))) return null;

    if (site) {
      // Stop or Revoke can come during the typing, and the gate does not see every site's send.
      await this.clear(id, outgoing.text, null);
      if (conversations.get(id).phase !== 'inserting') return null;
      await conversations.update(id, { phase: 'sending' });
      if (!(await this.page(id).pressSend())) throw new Error('The chat’s Send button stays disabled.');
      return null;
    }
    await charge(this.around, turnOf(id, outgoing.text, { outgoing: true }));
    await conversations.update(id, { phase: 'ready' });
    return tab === null ? outgoing.text : null;
  }

  private async setDraftAside(id: string, tab: string, text: string): Promise<void> {
    const { conversations } = this.around;
    await showTab(tab);
    const typed = await this.page(id).read();
    const { site, draft } = conversations.get(id);
    if (typed === null)
      throw new Error(
        site
          ? `The tab shows no ${site.name} composer.`
          : 'No text field has the focus in that tab. Click one.',
      );
    const view = await this.page(id).look();
    if (view?.busy) throw new Error('The chat is still writing. Wait until it has finished.');
    const isTheirs = typed.trim() !== '' && !squeeze(text).startsWith(squeeze(typed));
    await conversations.update(id, {
      draft: isTheirs && typed !== draft ? [draft, typed].filter(Boolean).join('\n') : draft,
      read: { count: view?.count ?? 0, last: squeeze(view?.last ?? '') },
    });
  }

  /** Resolves to whether the text is in the composer and may be sent. */
  private async type(
    id: string,
    { text, part }: NonNullable<Conversation['outgoing']>,
    approved?: Ticket,
  ): Promise<boolean> {
    const { conversations, delegations } = this.around;
    const before = await this.page(id).read();
    const shown = await this.page(id).replace(text);
    // Somebody has pressed Send meanwhile, and the gate has the request.
    if (conversations.get(id).phase !== 'inserting') return false;
    if (shown.trim() === '' || (shown === before && !squeeze(text).startsWith(squeeze(shown))))
      throw new Error(NOT_KEPT);
    if (part === null) return true;

    const found = degradationOf(delegations.all(), this.record(id), 'composer', part, shown);
    orThrow(await delegations.advance(id, { type: 'measure', stage: 'composer', text: shown, turn: part }));
    const answered = approved?.chat?.degradation?.loss;
    if (!found || (answered && degradation('composer', found.loss, answered).lost.length === 0)) return true;
    // A site can send over a socket, where the gate's hold is weak. What is not in the page cannot be sent.
    await this.page(id).replace('');
    this.closeTickets(id, 'abandoned', 'The editor changed the prompt.');
    await this.clear(id, shown, found);
    return false;
  }

  /** Throws if the text may not be sent. A loss that may be approved gets its card. */
  private async clear(id: string, text: string, found: Degradation | null): Promise<void> {
    const { conversations, gate } = this.around;
    const { tab } = conversations.get(id);
    const address = (await webTabs()).find((each) => each.id === tab)?.url ?? 'https://clipboard.invalid/';
    const turn = turnOf(id, text, { outgoing: true, own: true, stage: 'composer', degradation: found });
    await gate.clear({ turn, text, tab, address });
    if (found) await conversations.update(id, { phase: 'asking' });
  }

  /** Send was pressed and the gate saw no turn. An empty composer says that it went some other way. */
  private async sentUnseen(id: string, waited: number): Promise<void> {
    const { conversations } = this.around;
    const typed = await this.page(id).read();
    const { phase, outgoing } = conversations.get(id);
    if (phase !== 'sending' || !outgoing) return;
    if (typed?.trim()) {
      if (waited > IGNORED_MS) throw new Error('The page did nothing when Send was pressed.');
      return;
    }
    this.closeTickets(id, 'unknown', 'The page sent it in a way that Ambit cannot read.');
    await charge(this.around, turnOf(id, outgoing.text, { outgoing: true }));
    await conversations.update(id, { phase: 'waiting', sent: { url: null, at: Date.now() } });
  }

  private async stopOnError<T>(id: string, step: () => Promise<T>): Promise<T> {
    try {
      return await step();
    } catch (error) {
      await this.stop(id, messageOf(error));
      throw error;
    }
  }

  private async stop(id: string, problem: string): Promise<void> {
    const { conversations } = this.around;
    const { tab, outgoing, sent } = conversations.get(id);
    this.closeTickets(id, 'abandoned', problem);
    const typed =
      tab === null
        ? null
        : await this.page(id)
            .read()
            .catch(() => null);
    if (typed?.trim() && outgoing && squeeze(outgoing.text).startsWith(squeeze(typed)))
      await this.page(id)
        .replace('')
        .catch(() => undefined);
    // A slow send can leave while the page is being tidied.
    if (conversations.get(id).sent === sent) await conversations.update(id, { phase: 'stopped', problem });
  }

  private requireIdle(id: string): void {
    const phase = this.around.conversations.find(id)?.phase;
    if (phase === 'asking' || phase === 'held') throw new Error('Answer its card in the Inbox first.');
    if (phase === 'sending') throw new Error('The last turn is still on its way.');
    this.closeTickets(id, 'unknown', SENT_BY_HAND);
  }

  private ticketsOf(id: string): Ticket[] {
    return this.around.book.all().filter(({ chat }) => chat?.delegation === id && chat.outgoing);
  }

  closeTickets(id: string, outcome: 'abandoned' | 'unknown', reason: string): void {
    for (const ticket of this.ticketsOf(id))
      if (ticket.holds.length === 0)
        this.around.gate.close(ticket, ticket.state === 'approved' ? outcome : 'abandoned', reason);
  }

  private record(id: string): DelegationRecord {
    const record = this.around.delegations.get(id);
    if (!record) throw new Error('There is no such delegation.');
    return record;
  }

  private page(id: string): ChatPage {
    return new ChatPage(this.around.gate.evaluate, this.around.conversations.get(id));
  }
}
