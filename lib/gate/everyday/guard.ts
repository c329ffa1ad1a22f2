import { type Browser, browser } from 'wxt/browser';
import { siteOf } from '@/lib/action/site';
import { type GuardStatus, isSameScope, MAX_GUARDED_SITES, type Scope } from '@/lib/messages/guard';
import type { TapEvent } from '@/lib/messages/link';
import { ignore } from '@/lib/tap/cdp';
import { Backstop } from './backstop';
import { type Choices, choicesFor, loadChoices, saveChoices, withAddress } from './choices';
import { ExtensionTap, type Watch } from './extension-tap';
import { GuardedTab } from './guarded-tab';

type Tab = Pick<Browser.tabs.Tab, 'id' | 'url' | 'pendingUrl'> & { groupId?: number };

const FREED = 'The owner stopped guarding its tab.';

function covers(scope: Scope, { id, url, pendingUrl, groupId }: Tab): boolean {
  switch (scope.kind) {
    case 'tab':
      return scope.tabId === id;
    case 'group':
      return scope.groupId === groupId;
    case 'site':
      return [url, pendingUrl].some((each) => each && siteOf(each) === scope.site);
    default:
      return scope.kind === 'everything';
  }
}

/** Which tabs are guarded. One that has come under guard stays so, wherever it goes, until the person frees it. */
export class Guard implements Watch {
  readonly tap: ExtensionTap;
  readonly tabs = new Map<number, GuardedTab>();
  /** Tabs that are known to be unguarded. */
  readonly free = new Set<number>();
  choices: Choices = choicesFor('', undefined, 0);
  private readonly backstop = new Backstop();
  private saved = '';
  private preloading: boolean | undefined;

  constructor(
    emit: (event: TapEvent) => void,
    private readonly onChange: () => void,
  ) {
    this.tap = new ExtensionTap(this, emit);
  }

  async start(): Promise<void> {
    this.choices = await loadChoices((await this.backstop.launch()) ?? crypto.randomUUID());
    const [resumed, open] = await Promise.all([this.tap.resume(), browser.tabs.query({})]);
    for (const { tabId, by, cancelled, early } of this.choices.tabs) {
      const state = resumed.includes(tabId) ? 'armed' : cancelled ? 'cancelled' : 'arming';
      if (open.some(({ id }) => id === tabId))
        this.add(tabId, by, state).isEarly = early || state !== 'armed';
    }
    for (const { id = 0 } of open) if (!this.tabs.has(id)) this.free.add(id);
    await Promise.all([...this.tabs.values()].map((tab) => tab.findHosts()));
    // An allow rule outlives a reload of the extension, and its debugger does not.
    await this.sync();
    for (const tab of this.tabs.values()) if (tab.state === 'arming') void tab.arm();
    for (const tab of open) this.review(tab);
  }

  get status(): Omit<GuardStatus, 'blocked'> {
    const { welcomed, scopes, lapsed } = this.choices;
    const tabs = [...this.tabs.values()].map(({ tabId, by, state, isEarly: early }) => ({
      tabId,
      by,
      state,
      early,
    }));
    return { welcomed, scopes, lapsed, tabs };
  }

  has(scope: Scope): boolean {
    return this.choices.scopes.some((each) => isSameScope(each, scope));
  }

  /** Guards the tab if a scope covers it. A waiting page's address counts, since its tab may have been restored. */
  review(tab: Tab): void {
    const { id = 0, url, pendingUrl } = tab;
    if (this.tabs.has(id)) return;
    const scope = this.choices.scopes.find((each) => covers(each, tab));
    const shown = [url, pendingUrl].map((each) => each?.split('#')[0]);
    if (scope) void this.enter(id, scope);
    else if (this.choices.addresses.some((address) => shown.includes(address.url)))
      void this.enter(id, { kind: 'tab', tabId: id });
  }

  /** A navigation is told of after its tab's opener, so by now it is known whether the tab is guarded. */
  navigating(tabId: number, url: string): void {
    this.review({ id: tabId, url });
    if (this.tabs.has(tabId) || this.free.has(tabId)) return;
    this.free.add(tabId);
    this.sync().catch(ignore);
  }

  /** Blocks the tab at once, and resolves when the attempt to arm it has ended. */
  async enter(tabId: number, by: Scope): Promise<void> {
    await (this.tabs.get(tabId) ?? this.add(tabId, by, 'arming')).arm();
  }

  async choose(scope: Scope): Promise<void> {
    const sites = this.choices.scopes.filter(({ kind }) => kind === 'site');
    if (scope.kind === 'site' && sites.length >= MAX_GUARDED_SITES)
      throw new Error(`Ambit guards up to ${MAX_GUARDED_SITES} sites. Guard everything instead.`);
    const covered = (await browser.tabs.query({})).filter((tab) => covers(scope, tab));
    if (!this.has(scope)) this.choices.scopes.push(scope);
    for (const tab of covered) this.review(tab);
    await this.sync();
  }

  /** Ends a scope, or one tab's guard. A tab that another scope covers stays guarded. */
  async release(scope: Scope): Promise<void> {
    const open = await browser.tabs.query({});
    const scopes = this.choices.scopes.filter((each) => !isSameScope(each, scope));
    const leaving = open.filter((tab) => {
      const by = this.tabs.get(tab.id ?? 0)?.by;
      return by && (isSameScope(by, scope) || (scope.kind === 'tab' && scope.tabId === tab.id));
    });
    const kept = (tab: Tab): Scope | undefined => scopes.find((each) => covers(each, tab));
    if (scope.kind === 'tab' && leaving.some((tab) => tab.id === scope.tabId && kept(tab)))
      throw new Error('A wider choice covers this tab. End that, or press “I’m driving”.');
    this.choices.scopes = scopes;
    await Promise.all(leaving.map((tab) => this.leave(tab.id ?? 0, kept(tab))));
    await this.sync();
  }

  /** Arms the tabs that lost their debugger when the person cancelled its bar. */
  async rearm(): Promise<void> {
    await Promise.all([...this.tabs.values()].map((tab) => tab.arm({ asked: true })));
  }

  closed(tabId: number): void {
    this.free.delete(tabId);
    if (!this.tabs.delete(tabId)) return;
    void this.tap.detach(tabId);
    // The tabs that it opened are still guarded by this choice.
    const isSpent = (scope: Scope): boolean =>
      scope.kind === 'tab' && ![...this.tabs.values()].some(({ by }) => isSameScope(by, scope));
    this.choices.scopes = this.choices.scopes.filter((scope) => !isSpent(scope));
    this.sync().catch(ignore);
  }

  async loading(tabId: number, url: string, top: boolean): Promise<void> {
    this.tabs.get(tabId)?.loading(url, top);
    await this.sync();
  }

  settled(tabId: number, url: string, sent: boolean): void {
    this.choices.addresses = sent
      ? this.choices.addresses.filter((each) => each.url !== url && each.tabId !== tabId)
      : withAddress(this.choices, url, tabId);
    this.sync().catch(ignore);
  }

  lineage(tabId: number): number[] {
    const opener = this.tabs.get(tabId)?.opener;
    return opener === undefined ? [tabId] : [tabId, ...this.lineage(opener)];
  }

  async require(tabId: number): Promise<void> {
    if (!this.tabs.has(tabId)) await this.choose({ kind: 'tab', tabId });
    await this.tabs.get(tabId)?.arm();
    if (this.tabs.get(tabId)?.state !== 'armed') throw new Error('Ambit cannot guard that tab.');
  }

  async untilHeard(tabId: number): Promise<boolean> {
    return (await this.tabs.get(tabId)?.untilHeard()) ?? false;
  }

  /** Makes the backstop, the stored choices and the panel agree with the tabs' states. */
  async sync(): Promise<void> {
    const tabs = [...this.tabs.values()];
    const { launch, scopes, addresses } = this.choices;
    const covered = this.backstop.cover({
      launch,
      scopes,
      guarded: tabs.map(({ tabId }) => tabId),
      armed: tabs.filter(({ isTapped }) => isTapped).map(({ tabId }) => tabId),
      early: tabs.filter(({ isEarly }) => isEarly).map(({ tabId }) => tabId),
      free: [...this.free],
      hosts: [...new Set(tabs.flatMap(({ hosts }) => [...hosts]))].sort(),
      addresses: addresses.map(({ url }) => url),
    });
    this.choices.tabs = tabs.map(({ tabId, by, state, isEarly }) => ({
      tabId,
      by,
      cancelled: state === 'cancelled',
      early: isEarly,
    }));
    const text = JSON.stringify(this.choices);
    const saved = text === this.saved ? undefined : saveChoices(this.choices);
    this.saved = text;
    this.onChange();
    await Promise.all([covered, saved, this.setPreloading()]);
  }

  /** The launcher's tap takes over. */
  async standDown(): Promise<void> {
    await Promise.all([...this.tabs.keys()].map((tabId) => this.tap.detach(tabId)));
  }

  /** The browser preloads pages where no tap sees it, and has only one switch for that. */
  private async setPreloading(): Promise<void> {
    const wanted = this.tabs.size === 0 && !this.choices.scopes.some(({ kind }) => kind === 'site');
    if (wanted === this.preloading) return;
    this.preloading = wanted;
    const setting = browser.privacy.network.networkPredictionEnabled;
    await (wanted ? setting.clear({}) : setting.set({ value: false }));
  }

  private add(tabId: number, by: Scope, state: GuardedTab['state']): GuardedTab {
    const tab = new GuardedTab(tabId, by, state, this.tap, () => this.sync());
    this.free.delete(tabId);
    this.tabs.set(tabId, tab);
    return tab;
  }

  private async leave(tabId: number, keptBy: Scope | undefined): Promise<void> {
    const tab = this.tabs.get(tabId);
    if (!tab) return;
    if (keptBy) return void (tab.by = keptBy);
    await tab.end(FREED);
    this.tabs.delete(tabId);
    this.free.add(tabId);
    this.choices.exempt.push(tabId);
  }
}
