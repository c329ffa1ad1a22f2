import { readShelved } from '@/lib/ledger/database';
import type { Change, Ledger } from '@/lib/ledger/ledger';
import type { PausedRequest } from '@/lib/messages/link';
import type { Call } from './call';
import { asReloaded, losesFiles } from './form-files';
import { isNavigation } from './intent';

/** A paused request, with what it takes to send a form's files after its waiting page. */
export interface RequestAttempt extends PausedRequest {
  /** The body is the stored one: the browser's own lacks its files. */
  restored?: true;
  /** What to store if it is held; `lost` if a reload would lose files that Ambit has not seen in full. */
  upload?: Change['uploads'] | 'lost';
}

export type Attempt = RequestAttempt | Call;

export async function attemptOf(request: PausedRequest, ledger: Ledger): Promise<RequestAttempt> {
  if (!isNavigation(request) || !request.headers['content-type']?.startsWith('multipart/')) return request;
  const name = await ledger.digest(asReloaded(request));
  if (losesFiles(request)) {
    const body = request.body?.filter((part) => part !== null) ?? [];
    return {
      ...request,
      upload: body.length === request.body?.length ? { [name]: { version: 1, body } } : 'lost',
    };
  }
  const stored = await readShelved('uploads', name);
  return stored ? { ...request, body: stored.body, restored: true } : request;
}
