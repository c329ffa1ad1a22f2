import { spawn } from 'node:child_process';
import type { Duplex } from 'node:stream';
import { CliError } from '@/lib/cli/errors';
import { closeUntapped } from '@/lib/cli/tap/untapped';
import { messageOf } from '@/lib/messages/errors';
import { within } from './deadline';
import { ignore } from '@/lib/tap/cdp';
import { Pipe } from './pipe';
import { profileInUse } from './profile';

const OLDEST_VERSION = 137;
const START_MS = 60_000;
const EXIT_GRACE_MS = 10_000;
/** Chromium's exit codes for a profile that is locked, and for one whose browser took the request over. */
const PROFILE_IN_USE = [21, 24];
const POSIX = process.platform !== 'win32';

export interface BrowserOptions {
  executable: string;
  profile: string;
  headless: boolean;
  flags: string[];
}

export interface BrowserProcess {
  pipe: Pipe;
  pid: number;
  exited: Promise<unknown>;
  /** Lets the browser write its cookies to disk, and kills it if that takes too long. */
  quit(): Promise<void>;
  kill(): Promise<void>;
}

function commandLine({ profile, headless, flags }: BrowserOptions): string[] {
  return [
    ...flags,
    ...closeUntapped(flags),
    `--user-data-dir=${profile}`,
    '--remote-debugging-pipe',
    '--enable-unsafe-extension-debugging',
    // Nothing loads before the gate is armed, and closing the last window does not end the browser.
    '--no-startup-window',
    // A cached page would come back with whatever an agent left running in it.
    '--disable-back-forward-cache',
    '--no-first-run',
    '--no-default-browser-check',
    '--hide-crash-restore-bubble',
    ...(headless ? ['--headless'] : []),
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
  ];
}

/**
 * A browser whose pipe closes sends every paused request on its way out. The keeper holds the pipe open, and
 * kills the browser once the launcher is gone, however it went. Windows ends a process's children by itself.
 */
function startKeeper(group: number, pipeEnds: Duplex[]): () => void {
  const keeper = spawn('/bin/sh', ['-c', 'read -r _; kill -s KILL -- "-$0"', String(group)], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore', ...pipeEnds],
  });
  // Node pauses a stream that it hands to a child.
  for (const end of pipeEnds) end.resume();
  return () => keeper.stdin?.destroy();
}

/** Starts a browser with no window, and resolves once it answers on its pipe. */
export async function startBrowser(options: BrowserOptions): Promise<BrowserProcess> {
  const child = spawn(options.executable, commandLine(options), {
    // In a process group of its own, Ctrl+C reaches the launcher alone.
    detached: POSIX,
    stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'pipe'],
  });
  const exited = new Promise<unknown>((resolve) => child.once('exit', resolve).once('error', resolve));
  const { pid } = child;
  if (pid === undefined) throw new CliError(`The browser did not start: ${messageOf(await exited)}`);

  let log = '';
  child.stderr?.setEncoding('utf8').on('data', (text: string) => (log = (log + text).slice(-1000)));
  const [toBrowser, fromBrowser] = child.stdio.slice(3) as [Duplex, Duplex];
  const pipe = new Pipe(toBrowser, fromBrowser);
  const releaseKeeper = POSIX ? startKeeper(pid, [toBrowser, fromBrowser]) : ignore;
  void exited.then(() => {
    releaseKeeper();
    for (const stream of child.stdio) stream?.destroy();
  });

  const kill = async (): Promise<void> => {
    if (POSIX) releaseKeeper();
    child.kill('SIGKILL');
    await exited;
  };
  const quit = async (): Promise<void> => {
    pipe.send('Browser.close').catch(ignore);
    await within(EXIT_GRACE_MS, exited, 'The browser did not exit.').catch(kill);
  };

  try {
    const { product } = await within(START_MS, pipe.send('Browser.getVersion'), 'It did not answer.');
    if (Number(/\d+/.exec(product)?.[0]) < OLDEST_VERSION)
      throw new Error(`It is ${product}, and Ambit needs version ${OLDEST_VERSION} or later.`);
  } catch (error) {
    await within(1000, exited, 'The browser is still running.').catch(kill);
    if (PROFILE_IN_USE.includes(child.exitCode ?? 0)) throw profileInUse(options.profile);
    throw new CliError(`${options.executable} did not start. ${messageOf(error)}\n${log}`.trim());
  }
  return { pipe, pid, exited, quit, kill };
}
