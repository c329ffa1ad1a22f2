import { browser } from 'wxt/browser';
import { z } from 'zod';
import { LIMITS, MANIFEST_PATHS } from '@/lib/policy/read-envelope';

const FETCH_MS = 15_000;

const FrameTree = z.object({ frameTree: z.object({ frame: z.object({ id: z.string() }) }) });
const World = z.object({ executionContextId: z.number() });
const Fetched = z.union([z.object({ text: z.string() }), z.object({ problem: z.string() })]);
const Evaluated = z.object({ result: z.object({ value: Fetched }) });

/** Runs in the site's tab, so it may use nothing outside itself. */
async function download(url: string, limit: number, ms: number): Promise<z.infer<typeof Fetched>> {
  try {
    // `same-origin` also refuses a redirect to anywhere else.
    const response = await fetch(url, {
      mode: 'same-origin',
      credentials: 'omit',
      cache: 'no-store',
      referrerPolicy: 'no-referrer',
      signal: AbortSignal.timeout(ms),
    });
    if (!response.ok || !response.body) return { problem: `answered with status ${response.status}` };
    if (response.headers.get('content-type')?.includes('html')) return { problem: 'is a web page' };
    const parts: BlobPart[] = [];
    let size = 0;
    for await (const part of response.body) {
      if ((size += part.length) > limit) return { problem: 'is larger than the limit of 1 MB' };
      parts.push(part);
    }
    return { text: await new Blob(parts).text() };
  } catch {
    return { problem: 'redirects to another site, or could not be reached from this page' };
  }
}

/**
 * The text of the manifest of the site in a tab. It is fetched in that tab, in a world that the page's scripts
 * cannot reach, so that Ambit needs no permission for any host.
 */
export async function fetchManifest(tabId: number, origin: string): Promise<string> {
  const tab = { tabId };
  const command = (method: string, params?: Record<string, unknown>): Promise<unknown> =>
    browser.debugger.sendCommand(tab, method, params);
  // Where Ambit is attached already, that session serves, and must stay.
  const attached = await browser.debugger.attach(tab, '1.3').then(
    () => true,
    () => false,
  );
  try {
    const frameId = FrameTree.parse(await command('Page.getFrameTree')).frameTree.frame.id;
    const world = World.parse(await command('Page.createIsolatedWorld', { frameId }));
    const problems: string[] = [];
    for (const path of MANIFEST_PATHS) {
      const reply = await command('Runtime.callFunctionOn', {
        ...world,
        functionDeclaration: download.toString(),
        arguments: [origin + path, LIMITS.bytes, FETCH_MS].map((value) => ({ value })),
        awaitPromise: true,
        returnByValue: true,
      });
      const fetched = Evaluated.parse(reply).result.value;
      if ('text' in fetched) return fetched.text;
      problems.push(`${path} ${fetched.problem}`);
    }
    throw new Error(`No manifest was found: ${problems.join(', and ')}.`);
  } finally {
    if (attached) await browser.debugger.detach(tab).catch(() => undefined);
  }
}
