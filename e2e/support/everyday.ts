import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import type { Duplex } from 'node:stream';
import { expect, type Page } from '@playwright/test';
import { ensureBrowser } from '@/lib/cli/browser/find';
import { Pipe } from '@/lib/cli/browser/pipe';
import { prepareProfile } from '@/lib/cli/browser/profile';
import { ConnectedAgents } from '@/lib/cli/endpoint/agents';
import { Driving } from '@/lib/cli/endpoint/driving';
import { Holdings } from '@/lib/cli/endpoint/holdings';
import { Paths } from '@/lib/cli/endpoint/paths';
import { Endpoint } from '@/lib/cli/endpoint/server';
import { Targets } from '@/lib/cli/endpoint/targets';
import { WORKER_URL } from '@/lib/messages/extension-id';
import type { GuardStatus, TabState } from '@/lib/messages/guard';
import { readEnvelope } from '@/lib/policy/read-envelope';
import { faults } from './faults';
import { controls, QUICK_START, TEST_FLAGS, tempFolder } from './browser';

export const BUILT = resolve(import.meta.dirname, '../../dist/extension');

export interface EverydayOptions {
  flags?: string[];
  profile?: string;
  /** The folders of the extensions to load. */
  extensions?: string[];
  /** An X display, for a real window. */
  display?: string;
}

/** Lets Playwright play another debugger. The launcher's endpoint serves, as it shows Playwright web pages only. */
async function serveAgents(pipe: Pipe, endpoint: Endpoint) {
  const targets = new Targets(pipe);
  const scene = {
    pipe,
    targets,
    paths: new Paths([]),
    driving: new Driving(targets),
    holdings: new Holdings(targets),
  };
  const agents = new ConnectedAgents(scene);
  await targets.watch();
  endpoint.serve(scene, agents);
}

/** An ordinary browser with the extension in it, and none of the launcher's flags or tap. The pipe is the person's hand. */
export async function startEveryday(options: EverydayOptions = {}) {
  const { flags = [], profile = tempFolder(), extensions = [BUILT], display } = options;
  await prepareProfile(profile);
  const child: ChildProcess = spawn(
    await ensureBrowser(),
    [
      ...TEST_FLAGS,
      QUICK_START,
      ...flags,
      `--user-data-dir=${profile}`,
      `--load-extension=${extensions.join()}`,
      '--remote-debugging-pipe',
      '--enable-unsafe-extension-debugging',
      '--no-first-run',
      ...(display ? [] : ['--headless']),
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
      'about:blank',
    ],
    {
      detached: true,
      stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'],
      env: { ...process.env, DISPLAY: display },
    },
  );
  const exited = once(child, 'exit');
  const pipe = new Pipe(child.stdio[3] as Duplex, child.stdio[4] as Duplex);
  // A worker that starts while a test's debugger is attached waits for it, and there is no launcher to resume it.
  pipe.on('Target.attachedToTarget', ({ sessionId, targetInfo }) => {
    if (targetInfo.url === WORKER_URL)
      pipe.send('Runtime.runIfWaitingForDebugger', {}, sessionId).catch(() => {});
  });
  const { inWorker } = faults(pipe);
  const isReady = () =>
    inWorker('chrome.sidePanel.getPanelBehavior().then((how) => how.openPanelOnActionClick)');
  await expect
    .poll(() => isReady().catch(() => false), { message: 'the worker', timeout: 60_000 })
    .toBe(true);
  await pipe.send('Browser.setDownloadBehavior', { behavior: 'default', eventsEnabled: true });
  const endpoint = new Endpoint();
  await endpoint.listen(0);
  let serving: Promise<void> | undefined;
  void exited.then(() => endpoint.close());
  const { disconnect, ...ways } = controls(pipe, endpoint.url);

  return {
    ...ways,
    ...faults(pipe),
    pipe,
    profile,
    /** From the first call on, every tab has a debugger in it. */
    connectAgent: () => (serving ??= serveAgents(pipe, endpoint)).then(ways.connectAgent),
    async kill() {
      process.kill(-child.pid!, 'SIGKILL');
      await exited;
    },
    async close() {
      await pipe.send('Browser.close').catch(() => {});
      await exited;
      await disconnect().catch(() => {});
    },
  };
}
export type Everyday = Awaited<ReturnType<typeof startEveryday>>;

/** Asks the worker as a control of the panel does. */
export async function ask(panel: Page, name: string, data: object = {}) {
  const response: any = await panel.evaluate(`chrome.runtime.sendMessage(${JSON.stringify({ name, data })})`);
  expect(response).toMatchObject({ ok: true });
  return response.reply;
}

/** Saves envelopes, given as text, as the Sites screen does. */
export async function saveEnvelopes(panel: Page, texts: string[]) {
  const edits = texts
    .flatMap((text) => readEnvelope(text).envelopes)
    .map((envelope) => ({ id: crypto.randomUUID(), base: 0, envelope }));
  const { digest } = await ask(panel, 'previewEnvelopes', { edits });
  await ask(panel, 'saveEnvelopes', { edits, digest });
}

/** What the worker tells the panel of the guard. */
export function guardStatus(panel: Page): Promise<GuardStatus> {
  return panel.evaluate(`new Promise((told) => {
    const port = chrome.runtime.connect({ name: 'status' });
    port.onMessage.addListener(({ everyday }) => (told(everyday), port.disconnect()));
    port.onDisconnect.addListener(() => told({ tabs: [], scopes: [] }));
  })`);
}

export function tabIdOf(panel: Page, targetId: string): Promise<number> {
  return panel.evaluate(
    `chrome.debugger.getTargets().then((all) => all.find(({ id }) => id === '${targetId}').tabId)`,
  );
}

export async function untilState(panel: Page, tabId: number, state: TabState | undefined) {
  const read = async () => (await guardStatus(panel)).tabs.find((tab) => tab.tabId === tabId)?.state;
  await expect.poll(read, { intervals: [20, 50, 100] }).toBe(state);
}
