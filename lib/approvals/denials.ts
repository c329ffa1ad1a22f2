import type { Action, Verb } from '@/lib/action/action';
import { readShelf } from '@/lib/ledger/database';
import type { Ledger } from '@/lib/ledger/ledger';
import type { Denial, Ticket } from '@/lib/messages/ticket';
import { controlEntry } from '@/lib/receipts/entries';

const COVER_MS = 15 * 60_000;

const effectsOf = (action: Action): Verb[] => (action.kind === 'high' ? action.highVerbs : action.verbs);

type Identified = Pick<Ticket, 'action' | 'digest' | 'resource'>;

function covers(
  { digest, resource, verbs }: Pick<Denial, 'digest' | 'resource' | 'verbs'>,
  other: Identified,
): boolean {
  const effects = effectsOf(other.action);
  const shared = verbs.length === 0 ? effects.length === 0 : verbs.some((verb) => effects.includes(verb));
  return digest === other.digest || (resource === other.resource && shared);
}

/** Whether they are the same request, or do the same to the same resource. */
export const isSameEffect = (one: Identified, other: Identified): boolean =>
  covers({ ...one, verbs: effectsOf(one.action) }, other);

/**
 * A denied effect can come back by another route: WordPress's autosave repeats a refused Publish. So a denial
 * covers the effect on the resource, and not only the request.
 */
export class Denials {
  private constructor(
    private readonly ledger: Ledger,
    private all: Denial[],
  ) {}

  static async load(ledger: Ledger): Promise<Denials> {
    return new Denials(ledger, await readShelf('denials'));
  }

  covering(request: Identified): Denial | undefined {
    const now = Date.now();
    return this.all.find((denial) => denial.until > now && covers(denial, request));
  }

  /** Takes effect at once. Returns what to store with the receipt, which also clears lapsed denials away. */
  add({ id, action, digest, resource }: Ticket, note: string | null): Record<string, Denial | null> {
    const now = Date.now();
    const { summary, site } = action;
    const verbs = effectsOf(action);
    const denial: Denial = {
      version: 1,
      ticket: id,
      digest,
      resource,
      verbs,
      summary,
      site,
      note,
      until: now + COVER_MS,
    };
    const lapsed = this.all.filter(({ until }) => until <= now);
    this.all = [...this.all.filter(({ until }) => until > now), denial];
    return { ...Object.fromEntries(lapsed.map(({ ticket }) => [ticket, null])), [id]: denial };
  }

  async lift(ticket: string): Promise<void> {
    const denial = this.all.find((candidate) => candidate.ticket === ticket);
    if (!denial) return;
    const receipt = controlEntry('denial_lifted', `Will ask again: ${denial.summary}`, { site: denial.site });
    await this.ledger.commit({ denials: { [ticket]: null }, receipts: [receipt] });
    this.all = this.all.filter((other) => other !== denial);
  }
}
