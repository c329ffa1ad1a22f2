import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { realpath } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import type { Setup } from '@/lib/messages/agent-setups';
import { messageOf } from '@/lib/messages/errors';
import type { Envelope } from '@/lib/policy/envelope';
import { within } from './browser/deadline';
import { ignore } from '@/lib/tap/cdp';
import { ensureBrowser } from './browser/find';
import { openPanel } from './browser/panel';
import type { Pipe } from './browser/pipe';
import { type BrowserProcess, startBrowser } from './browser/process';
import { prepareProfile } from './browser/profile';
import { ConnectedAgents } from './endpoint/agents';
import { Driving } from './endpoint/driving';
import { Holdings } from './endpoint/holdings';
import { Paths } from './endpoint/paths';
import { Endpoint } from './endpoint/server';
import { Targets } from './endpoint/targets';
import { CliError } from './errors';
import { askWorker, LEDGER_PATH } from './export/ledger-link';
import { serveOwner } from './export/owner-socket';
import { serveAgentTools } from './mcp/link';
import { setupOf } from './mcp/setup';
import { runPractice } from './practice/run';
import { startTap } from './tap/tap';

const ARM_MS = 90_000;
const CLOSE_TABS_MS = 5000;
/** Lets what closing pages send reach the gate while it still runs. */
const UNLOAD_MS = 200;
/** A tab that closes this soon after an agent acted in it was closed by that agent. */
const AGENT_CLOSED_MS = 2000;

export interface LaunchOptions {
  /** 0 for any free port. */
  port: number;
  profile: string;
  headless: boolean;
  browser?: string;
  flags: string[];
  extensionDir?: string;
  /** For reading the profile only. */
  closedToAgents?: boolean;
  /** In force before the endpoint answers, and kept in the profile. */
  envelopes?: Envelope[];
}

export interface SealedBrowser {
  pipe: Pipe;
  /** The HTTP address that agents connect to. */
  endpoint: string;
  /** What an MCP client's configuration is made from. */
  setup: Setup;
  pid: number;
  /** The names of the envelopes that widen, and wait in the panel for step-up. */
  waitingEnvelopes: string[];
  openPanel(): Promise<void>;
  close(): Promise<void>;
  /** Resolves once the browser has gone: `stopped` if by `close` or by the person closing its last tab. */
  closed: Promise<'stopped' | 'exited'>;
}

export function hasDebuggingPort(flags: string[]): boolean {
  return flags.some((flag) => /^--?remote-debugging-port\b/.test(flag));
}

/** This file runs from dist/cli when built, and from lib/cli in tests. */
function builtExtension(): string {
  const parent = dirname(dirname(fileURLToPath(import.meta.url)));
  return join(parent, basename(parent) === 'lib' ? '../dist' : '.', 'extension');
}

/** Starts the sealed browser. Resolves once the gate is armed and agents can connect. */
export async function launch(options: LaunchOptions): Promise<SealedBrowser> {
  const built = options.extensionDir ?? builtExtension();
  if (!existsSync(join(built, 'manifest.json')))
    throw new CliError(`There is no built extension in ${built}. Run "npm run build".`);
  const endpoint = new Endpoint();
  await endpoint.listen(options.port);
  let browser: BrowserProcess | undefined;
  try {
    const executable = await ensureBrowser(options.browser);
    const profile = await prepareProfile(options.profile);
    browser = await startBrowser({ ...options, executable, profile });
    const sealing = seal(browser, endpoint, { ...options, profile, extensionDir: await realpath(built) });
    return await within(ARM_MS, sealing, 'It took too long.');
  } catch (error) {
    endpoint.close();
    await browser?.kill();
    throw error instanceof CliError
      ? error
      : new CliError(`The gate could not be armed. ${messageOf(error)}`);
  }
}

async function seal(
  browser: BrowserProcess,
  endpoint: Endpoint,
  {
    profile,
    extensionDir,
    headless,
    flags,
    envelopes = [],
    closedToAgents,
  }: LaunchOptions & { extensionDir: string },
): Promise<SealedBrowser> {
  const { pipe } = browser;
  const targets = new Targets(pipe);
  const paths = new Paths([profile, extensionDir, dirname(fileURLToPath(import.meta.url))]);
  const scene = { pipe, targets, paths, driving: new Driving(targets), holdings: new Holdings(targets) };
  const agents = new ConnectedAgents(scene);
  const setup = await setupOf(profile, join(builtExtension(), '../cli/ambit.js'));
  const tap = await startTap(pipe, {
    setup,
    agents,
    endpoint: endpoint.url,
    headless,
    debuggingPort: hasDebuggingPort(flags),
    envelopes,
    loadExtension: async () => void (await pipe.send('Extensions.loadUnpacked', { path: extensionDir })),
    runPractice: (onStep) => runPractice(endpoint.url, onStep),
  });
  await targets.watch();
  await pipe.send('Browser.setDownloadBehavior', { behavior: 'default', eventsEnabled: true });

  const closeSocket = await serveOwner(profile, { [LEDGER_PATH]: (query) => askWorker(pipe, query) });
  const closeTools = closedToAgents ? ignore : await serveAgentTools(profile, pipe);

  let stopping: Promise<void> | undefined;
  const closed = browser.exited.then(() => {
    endpoint.close();
    tap.close();
    closeSocket();
    closeTools();
    return stopping ? 'stopped' : 'exited';
  });
  const stop = async (): Promise<void> => {
    endpoint.close();
    // Pages keep running while a browser shuts down, and by then nothing would hold their requests.
    const emptied = within(CLOSE_TABS_MS, closeTabs(pipe, targets), 'A tab did not close.');
    await emptied.then(
      () => browser.quit(),
      () => browser.kill(),
    );
    await closed;
  };
  const close = (): Promise<void> => (stopping ??= stop());

  const openTab = async (): Promise<void> => {
    await pipe.send('Target.createTarget', { url: 'about:blank' });
    if (!headless) await openPanel(pipe);
  };
  targets.on('closed', (tab) => {
    if (stopping || targets.tabs().length > 0) return;
    const byAgent = headless || Date.now() - agents.activity.lastActedAt(tab) < AGENT_CLOSED_MS;
    (byAgent ? openTab() : close()).catch(ignore);
  });
  await openTab();
  if (!closedToAgents) endpoint.serve(scene, agents, setup.secret);
  return {
    pipe,
    endpoint: endpoint.url,
    setup,
    pid: browser.pid,
    waitingEnvelopes: tap.waitingEnvelopes,
    openPanel: () => openPanel(pipe),
    close,
    closed,
  };
}

async function closeTabs(pipe: Pipe, targets: Targets): Promise<void> {
  while (targets.tabs().length > 0) {
    for (const targetId of targets.tabs()) pipe.send('Target.closeTarget', { targetId }).catch(ignore);
    await once(targets, 'closed');
  }
  await sleep(UNLOAD_MS);
}
