import { browser } from 'wxt/browser';
import { siteOf } from '@/lib/action/site';
import { readValue } from '@/lib/ledger/database';
import type { Ledger } from '@/lib/ledger/ledger';
import type { Value } from '@/lib/ledger/records';
import { DRIVING_MINUTES } from '@/lib/messages/panel';
import type { Ticket } from '@/lib/messages/ticket';
import { controlEntry } from '@/lib/receipts/entries';
import type { Tap } from './tap';

type Pass = Value<'driving'>[number];

/** "I'm driving": for a few minutes a tab's requests are the person's own, and agents are shut out of it. */
export class Driving {
  onChange: () => void = () => undefined;
  private readonly timers = new Map<string, ReturnType<typeof setTimeout>>();

  private readonly starting = new Set<string>();

  private constructor(
    private readonly ledger: Ledger,
    private readonly tap: Tap,
    public passes: Pass[],
  ) {
    for (const pass of passes) this.endOnTime(pass);
  }

  static async load(ledger: Ledger, tap: Tap): Promise<Driving> {
    return new Driving(ledger, tap, (await readValue('driving')) ?? []);
  }

  covers(tab: string | null): boolean {
    return this.passes.some((pass) => pass.tab === tab && pass.until > Date.now());
  }

  isStarting(tab: string): boolean {
    return this.starting.has(tab);
  }

  async start(tabId: number, tickets: Ticket[]): Promise<void> {
    const target = (await browser.debugger.getTargets()).find((candidate) => candidate.tabId === tabId);
    if (!target) throw new Error('That tab has closed.');
    const { id: tab, url } = target;
    const site = url.startsWith('http') ? siteOf(url) : 'a new tab';
    // A waiting page has the address of the effect. The person wants the page that it was asked from.
    const waiting = tickets.find(({ holds }) =>
      holds.some((hold) => hold.tab === tab && hold.way === 'page'),
    );
    this.starting.add(tab);
    try {
      // The pass starts only after the handover, so nothing that an agent left in the tab can use it.
      await this.tap.handOver(tab, waiting?.stayUrls[0] ?? null);
      const pass = { tab, tabId, site, until: Date.now() + DRIVING_MINUTES * 60_000 };
      const others = (): Pass[] => this.passes.filter((other) => other.tab !== tab);
      const receipt = controlEntry(
        'driving_started',
        `The owner took over ${site} for ${DRIVING_MINUTES} minutes`,
        { site },
      );
      await this.ledger.commit({ values: { driving: [...others(), pass] }, receipts: [receipt] });
      this.passes = [...others(), pass];
      this.endOnTime(pass);
      this.onChange();
    } catch (error) {
      if (!this.covers(tab)) await this.tap.handBack(tab);
      throw error;
    } finally {
      this.starting.delete(tab);
    }
  }

  end(matches: (pass: Pass) => boolean): void {
    for (const { tab, site } of this.passes.filter(matches)) {
      clearTimeout(this.timers.get(tab));
      this.timers.delete(tab);
      this.passes = this.passes.filter((pass) => pass.tab !== tab);
      const receipt = controlEntry('driving_ended', `The owner handed ${site} back`, { site });
      this.ledger.note({ values: { driving: this.passes }, receipts: [receipt] });
      this.tap.handBack(tab).catch(() => undefined);
      this.onChange();
    }
  }

  private endOnTime({ tab, until }: Pass): void {
    clearTimeout(this.timers.get(tab));
    this.timers.set(
      tab,
      setTimeout(() => this.end((pass) => pass.tab === tab), until - Date.now()),
    );
  }
}
