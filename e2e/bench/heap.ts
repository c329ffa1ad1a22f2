import type { Pipe } from '@/lib/cli/browser/pipe';
import { WORKER_URL } from '@/lib/messages/extension-id';

/** The heap of whatever is at the other end, in MB. */
export function heapOf(pipe: Pipe, session?: string) {
  const used = async () => (await pipe.send('Runtime.getHeapUsage', undefined, session)).usedSize / 1e6;
  return { used, live: () => pipe.send('HeapProfiler.collectGarbage', undefined, session).then(used) };
}

export async function workerHeap(pipe: Pipe) {
  const { targetInfos } = await pipe.send('Target.getTargets');
  const { targetId } = targetInfos.find(({ url }) => url === WORKER_URL)!;
  const { sessionId: root } = await pipe.send('Target.attachToBrowserTarget');
  const { sessionId } = await pipe.send('Target.attachToTarget', { targetId, flatten: true }, root);
  return heapOf(pipe, sessionId);
}
