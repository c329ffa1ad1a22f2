import { z } from 'zod';
import { within } from '@/lib/cli/browser/deadline';
import { ignore } from '@/lib/tap/cdp';
import type { Pipe } from '@/lib/cli/browser/pipe';
import { WORKER_URL } from '@/lib/messages/extension-id';
import { LEDGER_IN, type LedgerQuery } from '@/lib/messages/ledger';
import { Checkpoint } from '@/lib/receipts/checkpoint';
import { Receipt } from '@/lib/receipts/receipt';
import type { ReceiptSource } from '@/lib/receipts/source';
import type { AskLauncher } from './owner-socket';

export const LEDGER_PATH = '/ledger';
const ANSWER_MS = 120_000;
const AWAY = 'The extension is not running. Try again in a moment.';

/** The launcher's end: passes one query to the worker, on a session that the agents' endpoint never sees. */
export async function askWorker(pipe: Pipe, query: string, entry = LEDGER_IN): Promise<string> {
  const { targetInfos } = await pipe.send('Target.getTargets', { filter: [{ type: 'service_worker' }] });
  const targetId = targetInfos.find(({ url }) => url === WORKER_URL)?.targetId;
  if (!targetId) throw new Error(AWAY);
  const { sessionId: root } = await pipe.send('Target.attachToBrowserTarget');
  try {
    const { sessionId } = await pipe.send('Target.attachToTarget', { targetId, flatten: true }, root);
    const call = { expression: `${entry}(${JSON.stringify(query)})`, awaitPromise: true };
    const { result, exceptionDetails } = await within(
      ANSWER_MS,
      pipe.send('Runtime.evaluate', call, sessionId),
      AWAY,
    );
    if (exceptionDetails) throw new Error(result.description?.split(/\n +at /)[0] ?? exceptionDetails.text);
    return z.string().parse(result.value);
  } finally {
    await pipe.send('Target.detachFromTarget', { sessionId: root }).catch(ignore);
  }
}

/** The command's end. */
export function ledgerThrough(launcher: AskLauncher): ReceiptSource {
  const ask = async (query: LedgerQuery): Promise<unknown> =>
    JSON.parse(await launcher(LEDGER_PATH, JSON.stringify(query)));
  return {
    checkpoint: async (narrowing) => Checkpoint.parse(await ask({ type: 'checkpoint', narrowing })),
    read: async (after, last) => z.array(Receipt).parse(await ask({ type: 'read', after, last })),
  };
}
