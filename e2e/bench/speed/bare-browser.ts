import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, expect } from '@playwright/test';
import { ensureBrowser } from '@/lib/cli/browser/find';
import type { Pipe } from '@/lib/cli/browser/pipe';
import { startBrowser } from '@/lib/cli/browser/process';
import { tempFolder, TEST_FLAGS } from '../../support/browser';

const PATTERNS = { patterns: [{ urlPattern: 'http*' }] };

/** The least that a gate's worker could do: store a write durably, and let every request go. */
const WORKER = `
const opening = indexedDB.open('floor');
opening.onupgradeneeded = () => opening.result.createObjectStore('requests', { autoIncrement: true });
const opened = new Promise((resolve) => (opening.onsuccess = () => resolve(opening.result)));

async function record(request) {
  const transaction = (await opened).transaction('requests', 'readwrite', { durability: 'strict' });
  transaction.objectStore('requests').add(request);
  await new Promise((resolve) => (transaction.oncomplete = resolve));
}

let paused = 0;
chrome.debugger.onEvent.addListener(async (tab, _method, { requestId, request }) => {
  paused++;
  if (request.method !== 'GET') await record(request);
  chrome.debugger.sendCommand(tab, 'Fetch.continueRequest', { requestId }).catch(() => {});
});

async function tapTabs() {
  for (const { id: tabId } of await chrome.tabs.query({})) {
    await chrome.debugger.attach({ tabId }, '1.3');
    await chrome.debugger.sendCommand({ tabId }, 'Fetch.enable', ${JSON.stringify(PATTERNS)});
  }
}`;

/** Loads that worker, and returns a function that runs code in it. */
async function startWorker(pipe: Pipe) {
  const path = tempFolder();
  const manifest = { manifest_version: 3, name: 'Floor', version: '1', permissions: ['debugger'] };
  writeFileSync(
    join(path, 'manifest.json'),
    JSON.stringify({ ...manifest, background: { service_worker: 'worker.js' } }),
  );
  writeFileSync(join(path, 'worker.js'), WORKER);
  const { id } = await pipe.send('Extensions.loadUnpacked', { path });
  const find = async () =>
    (await pipe.send('Target.getTargets')).targetInfos.find(({ url }) => url.includes(id));
  await expect.poll(find).toBeDefined();
  const { targetId } = (await find())!;
  const { sessionId } = await pipe.send('Target.attachToTarget', { targetId, flatten: true });
  const run = async (expression: string) => {
    const { result, exceptionDetails } = await pipe.send(
      'Runtime.evaluate',
      { expression, awaitPromise: true },
      sessionId,
    );
    if (exceptionDetails) throw new Error(result.description);
    return result.value;
  };
  await expect(() => run('paused')).toPass();
  return run;
}

/** Each sets up a tap that judges nothing, and returns a function that counts the requests that it has paused. */
export const PASS_THROUGH = {
  async launcher(pipe: Pipe) {
    const inWorker = await startWorker(pipe);
    let paused = 0;
    pipe.on('Fetch.requestPaused', async ({ requestId, request }) => {
      paused++;
      if (request.method !== 'GET') await inWorker(`record(${JSON.stringify(request)})`);
      pipe.send('Fetch.continueRequest', { requestId }).catch(() => {});
    });
    await pipe.send('Fetch.enable', PATTERNS);
    return async () => paused;
  },
  async extension(pipe: Pipe) {
    const inWorker = await startWorker(pipe);
    await inWorker('tapTabs()');
    return (): Promise<number> => inWorker('paused');
  },
};

/** The browser that the launcher starts, flag for flag, without Ambit, and an agent's tab in it. */
export async function bareBrowser() {
  const profile = tempFolder();
  const flags = [...TEST_FLAGS, '--remote-debugging-port=0'];
  const browser = await startBrowser({ executable: await ensureBrowser(), profile, headless: true, flags });
  await browser.pipe.send('Target.createTarget', { url: 'about:blank' });
  const [port] = readFileSync(join(profile, 'DevToolsActivePort'), 'utf8').split('\n');
  const agent = await chromium.connectOverCDP(`http://127.0.0.1:${port}`);
  return { pipe: browser.pipe, page: await agent.contexts()[0].newPage(), close: browser.kill };
}
