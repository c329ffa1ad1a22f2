import { z } from 'zod';
import { type Cdp, ignore } from '@/lib/tap/cdp';
import { joinId, splitId } from './request-id';

/** The latest number is kept only roughly, so that most requests change nothing that is stored. */
const STEP = 32;
const STRETCH = 4 * STEP;
const MAX_ANSWERED = 20;
/** A new request has its id before its pause is reported, and until then looks like a stray. */
const REPORT_MS = 250;

/** The browser numbers paused requests in order, across all tabs, and counts each one's redirects. */
const ID = /\|interception-job-(\d+)\.(\d+)$/;
const idOf = (session: string, job: number, redirects: number): string =>
  joinId(session, `interception-job-${job}.${redirects}`);

const isNoSuchRequest = (error: unknown): boolean => /Invalid InterceptionId/.test(String(error));

/** Where the next worker is to look. */
export const Trail = z.object({ job: z.number(), answered: z.array(z.string()) });
export type Trail = z.infer<typeof Trail>;

/**
 * A request that pauses as the worker dies is reported to nobody. It stays paused, and is sent when its tab closes.
 * No command lists such strays, so the next worker tries the ids that they can have.
 */
export class Strays {
  trail: Trail = { job: 0, answered: [] };
  /** The pauses that this worker knows of, until it has swept. */
  private known: Set<string> | null = new Set();
  private earlier: { job: number; ids: string[]; sessions: string[] } = { job: 0, ids: [], sessions: [] };

  constructor(private readonly cdp: Pick<Cdp, 'send'>) {}

  /** `open` are the pauses that the earlier worker left on record. */
  resume(trail: Trail, open: string[], sessions: string[]): void {
    this.trail = trail;
    this.earlier = { job: trail.job, ids: [...trail.answered, ...open], sessions };
    for (const id of open) this.known?.add(id);
  }

  paused(id: string): void {
    this.known?.add(id);
    const job = Number(ID.exec(id)?.[1] ?? 0);
    this.trail = { ...this.trail, job: Math.max(this.trail.job, job - (job % STEP)) };
  }

  /** A revived request pauses again under its old number, and so does one whose answer redirects. */
  answered(id: string): void {
    this.trail = { ...this.trail, answered: [...this.trail.answered, id].slice(-MAX_ANSWERED) };
  }

  /** Fails what the earlier worker never heard of. Call it once this one's events no longer queue. */
  async sweep(): Promise<void> {
    const { job, ids, sessions } = this.earlier;
    const redirected = ids.flatMap((id) => {
      const [, number, redirects] = ID.exec(id) ?? [];
      return number ? idOf(splitId(id).session, Number(number), Number(redirects) + 1) : [];
    });
    const suspects = await this.unreported(redirected);
    for (let first = Math.max(0, job - STEP), before = -1; suspects.length > before; first += STRETCH) {
      const jobs = Array.from({ length: STRETCH }, (_, index) => first + index);
      before = suspects.length;
      for (const session of sessions) {
        const tried = jobs.flatMap((each) => [idOf(session, each, 0), idOf(session, each, 1)]);
        suspects.push(...(await this.unreported(tried)));
      }
    }
    if (suspects.length > 0) await new Promise((resolve) => setTimeout(resolve, REPORT_MS));
    await Promise.all(suspects.filter((id) => !this.known?.has(id)).map((id) => this.fail(id)));
    this.known = null;
  }

  /** Those that the browser has, and this worker has not heard of. */
  private async unreported(ids: string[]): Promise<string[]> {
    const unheard = ids.filter((id) => !this.known?.has(id));
    const exist = await Promise.all(unheard.map((id) => this.exists(id)));
    return unheard.filter((id, at) => exist[at] && !this.known?.has(id));
  }

  private exists(id: string): Promise<boolean> {
    const { session, requestId } = splitId(id);
    return this.cdp.send('Fetch.getResponseBody', { requestId }, session).then(
      () => true,
      (error: unknown) => !isNoSuchRequest(error),
    );
  }

  private async fail(id: string): Promise<void> {
    const { session, requestId } = splitId(id);
    await this.cdp
      .send('Fetch.failRequest', { requestId, errorReason: 'BlockedByClient' }, session)
      .catch(ignore);
  }
}
