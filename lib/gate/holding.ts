import type { FetchCommand } from '@/lib/messages/link';
import { answer, refusal } from '@/lib/messages/refusal';
import type { Hold } from '@/lib/messages/ticket';
import type { Attempt, RequestAttempt } from './attempt';
import { type Call, isCall } from './call';
import { isNavigation } from './intent';
import type { Tap } from './tap';
import { WAITING_PAGE_HEADERS, waitingPage } from './waiting-page';
import { type Notice, textOf } from './wording';

/** A request that its page aborts while it is being parked never pauses again. */
const PARKING_MS = 10_000;

export function holdOf(attempt: Attempt): Hold {
  const { requestId, tab, frame } = attempt;
  const place = { requestId, tab, frame, loader: null };
  // A hold is stored, and a call's address is needed for nothing.
  if (isCall(attempt)) return { ...place, way: 'call', url: '', origin: null };
  const way = isNavigation(attempt) ? 'page' : 'parked';
  return { ...place, way, url: attempt.url, origin: attempt.headers.origin ?? null };
}

const continued = (params: FetchCommand['params']): FetchCommand => ({
  type: 'fetch',
  method: 'Fetch.continueRequest',
  params,
});

const failed = (requestId: string, errorReason: string): FetchCommand => ({
  type: 'fetch',
  method: 'Fetch.failRequest',
  params: { requestId, errorReason },
});

/**
 * What can be done with a paused request.
 *
 * One that stays paused is sent if the tap is lost, so none waits for a person that way. It is parked: sent on to
 * a blob address that does not exist, and paused again once it has failed there. From that state only a redirect
 * to its own address revives it, and the gate then sees it anew. A navigation gets the waiting page instead, and
 * is revived by a reload. A call is kept by whoever brought it, and is revived by being judged again.
 */
export class Holding {
  onRevived: (call: Call) => void = () => undefined;
  private readonly calls = new Map<string, Call>();
  private readonly parking = new Map<string, { done: Promise<void>; finish: () => void }>();

  constructor(private readonly tap: Tap) {}

  pass(requestId: string): void {
    this.tap.post(continued({ requestId }));
  }

  /** Sends it, and pauses again at the response. Rejects if the page had given it up. */
  send({ requestId, body, restored }: RequestAttempt): Promise<void> {
    const postData = restored ? btoa(body?.map((part) => atob(part ?? '')).join('') ?? '') : undefined;
    return this.tap.command(continued({ requestId, postData, interceptResponse: true }));
  }

  /** Fails it with no explanation, where nobody would read one. */
  drop(requestId: string): void {
    this.tap.post(failed(requestId, 'BlockedByClient'));
  }

  refuse(request: Attempt, notice: Notice, status = 403): void {
    if (isCall(request)) return request.refuse(notice);
    const hold = holdOf(request);
    if (hold.way === 'page') this.tap.post(answer(hold, status, WAITING_PAGE_HEADERS, waitingPage(notice)));
    else this.tap.post(refusal(hold, status, textOf(notice)));
  }

  hold(attempt: Attempt, notice: Notice): void {
    if (isCall(attempt)) {
      this.calls.set(attempt.requestId, attempt);
      return attempt.held?.(notice);
    }
    const hold = holdOf(attempt);
    const { requestId } = hold;
    if (hold.way === 'page')
      return this.tap.post(answer(hold, 200, WAITING_PAGE_HEADERS, waitingPage(notice)));
    const url = `blob:${new URL(hold.url).origin}/parked`;
    let resolve: () => void;
    const done = new Promise<void>((settle) => (resolve = settle));
    const timer = setTimeout(() => finish(), PARKING_MS);
    const finish = (): void => {
      clearTimeout(timer);
      this.parking.delete(requestId);
      resolve();
    };
    this.parking.set(requestId, { done, finish });
    this.tap.command(continued({ requestId, url, interceptResponse: true })).catch(() => {
      this.drop(requestId);
      finish();
    });
  }

  /** Whether this pause is the end of a parking. */
  parked(requestId: string): boolean {
    const parking = this.parking.get(requestId);
    parking?.finish();
    return parking !== undefined;
  }

  /** Makes the browser try the request again. Rejects if there is nothing left to try. */
  async revive(hold: Hold): Promise<void> {
    if (hold.way === 'call') {
      const call = this.takeCall(hold);
      if (!call) throw new Error('An earlier worker held it.');
      return this.onRevived(call);
    }
    if (hold.way === 'parked') {
      await this.parking.get(hold.requestId)?.done;
      return this.tap.command(answer(hold, 307, { Location: hold.url }));
    }
    // With the document's id, the reload cannot hit a page that has replaced the waiting page.
    if (hold.tab === null || hold.loader === null) throw new Error('The waiting page has not loaded.');
    return this.tap.command({
      type: 'page',
      tab: hold.tab,
      method: 'Page.reload',
      params: { loaderId: hold.loader },
    });
  }

  /** Ends a hold unsent. A waiting page stays, and shows the notice. */
  async end(hold: Hold, notice: Notice, status = 403): Promise<void> {
    if (hold.way === 'page') return;
    if (hold.way === 'call') return this.takeCall(hold)?.refuse(notice);
    await this.parking.get(hold.requestId)?.done;
    this.tap.post(refusal(hold, status, textOf(notice)));
  }

  private takeCall({ requestId }: Hold): Call | undefined {
    const call = this.calls.get(requestId);
    this.calls.delete(requestId);
    return call;
  }
}
