import type { FetchCommand, PausedRequest } from '@/lib/messages/link';
import { answer, refusal } from '@/lib/messages/refusal';
import type { Hold } from '@/lib/messages/ticket';
import type { Attempt } from './attempt';
import { isNavigation } from './intent';
import type { Tap } from './tap';
import { WAITING_PAGE_HEADERS, waitingPage } from './waiting-page';
import { type Notice, textOf } from './wording';

/** A request that its page aborts while it is being parked never pauses again. */
const PARKING_MS = 10_000;

export function holdOf(request: PausedRequest): Hold {
  const { requestId, url, headers, tab, frame } = request;
  const way = isNavigation(request) ? 'page' : 'parked';
  return { way, requestId, url, origin: headers.origin ?? null, tab, frame, loader: null };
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
 * is revived by a reload.
 */
export class Holding {
  private readonly parking = new Map<string, { done: Promise<void>; finish: () => void }>();

  constructor(private readonly tap: Tap) {}

  pass(requestId: string): void {
    this.tap.post(continued({ requestId }));
  }

  /** Sends it, and pauses again at the response. Rejects if the page had given it up. */
  send({ requestId, body, restored }: Attempt): Promise<void> {
    const postData = restored ? btoa(body?.map((part) => atob(part ?? '')).join('') ?? '') : undefined;
    return this.tap.command(continued({ requestId, postData, interceptResponse: true }));
  }

  /** Fails it with no explanation, where nobody would read one. */
  drop(requestId: string): void {
    this.tap.post(failed(requestId, 'BlockedByClient'));
  }

  refuse(request: PausedRequest, notice: Notice, status = 403): void {
    const hold = holdOf(request);
    if (hold.way === 'page') this.tap.post(answer(hold, status, WAITING_PAGE_HEADERS, waitingPage(notice)));
    else this.tap.post(refusal(hold, status, textOf(notice)));
  }

  hold(hold: Hold, notice: Notice): void {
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
    await this.parking.get(hold.requestId)?.done;
    this.tap.post(refusal(hold, status, textOf(notice)));
  }
}
