import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { WebSocket } from 'ws';
import { Pipe } from '@/lib/cli/browser/pipe';
import { controls, tempFolder, TEST_FLAGS, type SealedOptions } from './browser';

export const AMBIT = fileURLToPath(new URL('../../dist/cli/ambit.js', import.meta.url));

/** Runs the built `ambit` command. `output` fills as it writes. */
export function runAmbit(args: string[], env: NodeJS.ProcessEnv = {}, program = AMBIT) {
  const child = spawn(process.execPath, [program, ...args], { env: { ...process.env, ...env } });
  const output = { stdout: '', stderr: '' };
  child.stdout.on('data', (chunk) => (output.stdout += chunk));
  child.stderr.on('data', (chunk) => (output.stderr += chunk));
  const exited = once(child, 'close').then(([code]) => ({ code: code as number | null, ...output }));
  return { child, output, exited };
}

/** The endpoint that a run of `ambit launch` prints. */
export function endpointOf({ child, output, exited }: ReturnType<typeof runAmbit>): Promise<string> {
  return new Promise((resolve, reject) => {
    const look = () => {
      const endpoint = /http:\/\/127\.0\.0\.1:\d+(?=\s)/.exec(output.stdout)?.[0];
      if (endpoint) resolve(endpoint);
    };
    look();
    child.stdout.on('data', look);
    void exited.then(({ stderr }) => reject(new Error(`ambit launch ended: ${stderr}`)));
  });
}

export async function pipeOverSocket(url: string) {
  const socket = new WebSocket(url);
  await once(socket, 'open');
  const [toBrowser, fromBrowser] = [new PassThrough({ objectMode: true }), new PassThrough()];
  toBrowser.on('data', (text: string) => socket.send(text.slice(0, -1)));
  socket.on('message', (data) => fromBrowser.write(`${data}\0`));
  socket.on('error', () => {}).on('close', () => fromBrowser.destroy());
  return { pipe: new Pipe(toBrowser, fromBrowser), close: async () => socket.terminate() };
}

async function pipeOverDebuggingPort(profile: string): Promise<Pipe> {
  const [port, path] = readFileSync(join(profile, 'DevToolsActivePort'), 'utf8').split('\n');
  return (await pipeOverSocket(`ws://127.0.0.1:${port}${path}`)).pipe;
}

/** As `startSealed`, but the launcher is a process that a test can kill. The person uses a debugging port. */
export async function spawnSealed({
  flags = [],
  profile = tempFolder(),
  headless = true,
  envelopes = [],
  env,
  program,
}: SealedOptions & { env?: NodeJS.ProcessEnv; program?: string } = {}) {
  const options = ['--port', '0', '--profile', profile, ...(headless ? ['--headless'] : [])];
  for (const text of envelopes) {
    const file = join(tempFolder(), 'envelope.yaml');
    writeFileSync(file, text);
    options.push('--envelope', file);
  }
  const run = runAmbit(
    ['launch', ...options, '--', ...TEST_FLAGS, '--remote-debugging-port=0', ...flags],
    env,
    program,
  );
  const endpoint = await endpointOf(run);
  const pipe = await pipeOverDebuggingPort(profile);
  const { processInfo } = await pipe.send('SystemInfo.getProcessInfo');
  const { disconnect, ...ways } = controls(pipe, endpoint);
  return {
    ...run,
    ...ways,
    pipe,
    endpoint,
    profile,
    /** The browser's. The launcher's is `child.pid`. */
    pid: processInfo.find(({ type }) => type === 'browser')!.id,
    async close() {
      await disconnect();
      run.child.kill();
      await run.exited;
    },
  };
}

/** A process that has ended, but that nobody has collected, does not count. */
export function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    if (process.platform !== 'linux') return true;
    return (
      readdirSync(`/proc/${pid}/task`).length > 1 || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'))
    );
  } catch {
    return false;
  }
}
