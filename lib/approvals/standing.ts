import type { Action } from '@/lib/action/action';
import type { ChatSite } from '@/lib/action/chats/chat-site';
import { SHIPPED_CHATS } from '@/lib/action/chats/shipped';
import { classify } from '@/lib/action/classify';
import type { Intent } from '@/lib/action/intent';
import type { Pack } from '@/lib/action/packs/pack';
import { SHIPPED_PACKS } from '@/lib/action/packs/shipped';
import { readShelf, readValue } from '@/lib/ledger/database';
import type { Ledger } from '@/lib/ledger/ledger';
import { DEFAULT_SETTINGS, type Settings } from '@/lib/messages/settings';
import { NO_AUTHORITY } from '@/lib/policy/authority';
import { decide } from '@/lib/policy/decide';
import type { Envelope } from '@/lib/policy/envelope';
import { indexEnvelopes } from '@/lib/policy/envelope-set';
import type { Grant } from '@/lib/policy/grant';
import { History, type HistoryEvent } from '@/lib/policy/history';
import type { Verdict } from '@/lib/policy/verdict';
import { controlEntry } from '@/lib/receipts/entries';
import type { Approver } from '@/lib/receipts/receipt';
import { type Actor, Binding } from './delegations-binding';
import { Grants } from './grants';
import { Shapes } from './shapes';

/** Everything that a verdict depends on besides the action: what the person has set, and what has happened. */
export class Standing {
  /** Called after a change that can alter a verdict. */
  onChange: () => void = () => undefined;

  envelopes = indexEnvelopes([]);

  private constructor(
    private readonly ledger: Ledger,
    readonly history: History,
    public settings: Settings,
    public stopped: boolean,
    private ownPacks: Pack[],
    private ownChats: ChatSite[],
    readonly grants: Grants,
    readonly shapes: Shapes,
    readonly binding: Binding,
  ) {}

  static async load(ledger: Ledger): Promise<Standing> {
    return new Standing(
      ledger,
      new History(await ledger.history(Date.now())),
      (await readValue('settings')) ?? DEFAULT_SETTINGS,
      (await readValue('stopped')) ?? false,
      await readShelf('packs'),
      await readShelf('chatSites'),
      await Grants.load(ledger),
      await Shapes.load(ledger),
      await Binding.load(ledger),
    );
  }

  get chats(): ChatSite[] {
    return [...this.ownChats, ...SHIPPED_CHATS];
  }

  classify(intent: Intent): Promise<Action> {
    return classify(intent, {
      packs: this.settings.packs ? [...this.ownPacks, ...SHIPPED_PACKS] : [],
      shapes: this.shapes,
      chats: this.settings.packs ? this.chats : [],
    });
  }

  judge(action: Action, actor: Actor = null, grants: Grant[] = this.grants.all): Verdict {
    return decide(
      action,
      this.envelopes,
      this.binding.authority(actor, { ...NO_AUTHORITY, stopped: this.stopped, grants }),
      this.history,
      Date.now(),
    );
  }

  /** Takes effect at once, and returns the event for the caller to store with its receipt. */
  remember(event: HistoryEvent | null): HistoryEvent | null {
    if (event) this.history.add(event);
    return event;
  }

  setEnvelopes(saved: Envelope[], waiting: Envelope[]): void {
    this.envelopes = indexEnvelopes(saved, waiting);
    this.onChange();
  }

  async setStopped(stopped: boolean): Promise<void> {
    if (stopped === this.stopped) return;
    const receipt = stopped
      ? controlEntry('stopped', 'Stop was switched on: every effect is refused')
      : controlEntry('resumed', 'Stop was switched off');
    const change = { values: { stopped }, receipts: [receipt] };
    const stored = stopped ? this.ledger.insist(change) : this.ledger.commit(change);
    // Stopping does not wait for the disk. Resuming does.
    if (!stopped) await stored;
    this.stopped = stopped;
    this.onChange();
    await stored;
  }

  async saveSettings(changes: Partial<Settings>): Promise<void> {
    const settings = { ...this.settings, ...changes };
    const summary = `Requests wait ${settings.ticketSeconds} seconds, and site packs are ${settings.packs ? 'on' : 'off'}`;
    await this.ledger.commit({ values: { settings }, receipts: [controlEntry('settings_changed', summary)] });
    this.settings = settings;
    this.onChange();
  }

  /** Adds or replaces the person's chat site of that id; `null` removes it. */
  async setChatSite(id: string, site: ChatSite | null, approvers: Approver[] = []): Promise<void> {
    const receipt = controlEntry('policy_changed', `${site ? 'Saved' : 'Removed'} the chat site ${id}`, {
      approvers,
    });
    await this.ledger.commit({ chatSites: { [id]: site }, receipts: [receipt] });
    this.ownChats = await readShelf('chatSites');
    this.onChange();
  }

  /** Adds or replaces the person's pack of that name; `null` removes it. */
  async setPack(name: string, pack: Pack | null, approvers: Approver[] = []): Promise<void> {
    const receipt = controlEntry('policy_changed', `${pack ? 'Imported' : 'Removed'} the site pack ${name}`, {
      approvers,
    });
    await this.ledger.commit({ packs: { [name]: pack }, receipts: [receipt] });
    this.ownPacks = await readShelf('packs');
    this.onChange();
  }
}
