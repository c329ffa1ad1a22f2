import type { Action } from '@/lib/action/action';
import { describe } from '@/lib/action/describe';
import { finding } from '@/lib/action/finding';
import type { RequestIntent, SeenFile } from '@/lib/action/intent';
import { call } from '@/lib/action/operation';
import { factOf } from './file';

/** A file that a page made comes from that page, or from the frame whose origin its blob has. */
function sourceOf({ url, pageUrl }: RequestIntent): string {
  if (url.startsWith('http')) return url;
  const origin = url.startsWith('blob:http') ? new URL(url).origin : null;
  if (origin !== null && !pageUrl?.startsWith(`${origin}/`)) return `${origin}/`;
  return pageUrl ?? 'data:,';
}

/** Saving a file changes nothing on its site, so it is a read. The request that fetched it was judged by itself. */
export async function classifyDownload(intent: RequestIntent, seen: SeenFile): Promise<Action> {
  const file = factOf('down', seen);
  const found = {
    ...finding('read', 'The browser is saving a file'),
    operation: call('', [], 'the download'),
  };
  const endpoint = 'download';
  const action = await describe(
    { ...intent, url: sourceOf(intent) },
    {
      request: null,
      endpoint,
      operations: [],
      fields: [],
      findings: [found],
      readable: true,
      texts: [],
      bytesOut: 0,
    },
    { findings: [found], match: undefined, shape: endpoint, vouchedBy: null, confidence: 'verified' },
  );
  const [name, site] = [file.name ?? 'download', action.site || 'a page'];
  return {
    ...action,
    summary: file.risk ? `Download the program “${name}” from ${site}` : `Download “${name}” from ${site}`,
    facts: { ...action.facts, target: null, files: [file] },
    resource: `download ${site} ${name}`,
    shape: `download ${site}`,
  };
}
