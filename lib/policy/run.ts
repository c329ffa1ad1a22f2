import { MINUTE } from './envelope';
import type { SentEvent } from './history-event';

/** The mark of a host that a site calls by itself. */
export const ORDINARY = 'ordinary';

/** What composition and pace need to know of the current run. A mark is a kind of step and where it was. */
export class RunHistory {
  private readonly marks = new Map<string, Map<string, SentEvent>>();
  private readonly times = new Map<string, number[]>();

  add(event: SentEvent): void {
    for (const [kind, key] of event.marks) {
      const steps = this.marks.get(kind) ?? new Map<string, SentEvent>();
      if (!steps.has(key)) this.marks.set(kind, steps.set(key, event));
    }
    if (event.verb === null) return;
    const key = `${event.site} ${event.verb}`;
    const times = this.times.get(key) ?? [];
    this.times.set(key, times);
    times.push(event.at);
  }

  /** The run that follows. It still knows where sites load from, since their pages may stay open. */
  next(): RunHistory {
    const run = new RunHistory();
    for (const [kind, steps] of this.marks) if (kind.startsWith(ORDINARY)) run.marks.set(kind, steps);
    return run;
  }

  has(kind: string, key: string): boolean {
    return this.marks.get(kind)?.has(key) ?? false;
  }

  /** The earliest step of a kind whose key passes. */
  find(
    kind: string,
    passes: (key: string, event: SentEvent) => boolean,
  ): { key: string; event: SentEvent } | null {
    for (const [key, event] of this.marks.get(kind) ?? []) if (passes(key, event)) return { key, event };
    return null;
  }

  /** How many high actions with this verb were sent to the site, before the one being judged. */
  pace(site: string, verb: string | undefined, now: number): { lastMinute: number; inRun: number } {
    const times = this.times.get(`${site} ${verb}`) ?? [];
    const lastOlder = times.findLastIndex((at) => at <= now - MINUTE);
    return { lastMinute: times.length - 1 - lastOlder, inRun: times.length };
  }
}
