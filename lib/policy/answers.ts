import type { Verb } from '@/lib/action/action';
import type { AnswerEvent } from './history-event';

export interface AnswerRecord {
  approved: number;
  denied: number;
  /** Approvals since the last denial. */
  streak: number;
}

const keyOf = (site: string, verbs: readonly Verb[]): string => `${site} ${[...verbs].sort().join()}`;

/** The person's past answers, by site. */
export class Answers {
  private readonly records = new Map<string, AnswerRecord>();
  private readonly denials = new Map<string, number[]>();
  private readonly known = new Set<string>();

  add({ site, verbs, approved, recipients, payee, at }: AnswerEvent): void {
    const before = this.record(site, verbs);
    this.records.set(keyOf(site, verbs), {
      approved: before.approved + Number(approved),
      denied: before.denied + Number(!approved),
      streak: approved ? before.streak + 1 : 0,
    });
    this.denials.set(site, approved ? [] : [...(this.denials.get(site) ?? []).slice(-9), at]);
    for (const name of recipients) this.known.add(`${site} recipient ${name.toLowerCase()}`);
    if (payee !== null) this.known.add(`${site} payee ${payee.toLowerCase()}`);
  }

  record(site: string, verbs: readonly Verb[]): AnswerRecord {
    return this.records.get(keyOf(site, verbs)) ?? { approved: 0, denied: 0, streak: 0 };
  }

  /** Denials on a site after `time`, with no approval since. */
  denialsSince(site: string, time: number): number {
    return this.denials.get(site)?.filter((at) => at > time).length ?? 0;
  }

  knows(site: string, role: 'recipient' | 'payee', name: string): boolean {
    return this.known.has(`${site} ${role} ${name.toLowerCase()}`);
  }
}
