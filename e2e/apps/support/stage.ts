import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdirSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { requireRoot } from './install';

export const LOOPBACK = '127.0.0.1';
/** Every seeded account has it. */
export const PASSWORD = 'correct-horse-battery-9';
/** Debian's ids for `nobody` and `nogroup`. Gitea refuses to run as root, and the others need not. */
export const NOBODY = { uid: 65534, gid: 65534 };

const START_TIMEOUT_MS = 120_000;

export async function freePort() {
  const server = createServer().listen(0, LOOPBACK);
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

async function accepts(address: number | string) {
  const socket = typeof address === 'number' ? connect(address, LOOPBACK) : connect(address);
  try {
    await once(socket, 'connect');
    return true;
  } catch {
    return false;
  } finally {
    socket.destroy();
  }
}

/** A temporary folder, and the servers that run in it. */
export class Stage {
  private readonly dir = mkdtempSync(join(tmpdir(), 'ambit-app-'));
  private readonly cleanups: (() => unknown)[] = [];

  /** Runs `setUp` on a new stage, and leaves nothing behind if it fails. */
  static async open<T>(setUp: (stage: Stage) => Promise<T>) {
    requireRoot();
    const stage = new Stage();
    chmodSync(stage.dir, 0o755);
    try {
      return { ...(await setUp(stage)), stop: () => stage.close() };
    } catch (error) {
      await stage.close();
      throw error;
    }
  }

  path(...parts: string[]) {
    return join(this.dir, ...parts);
  }

  write(file: string, text: string) {
    mkdirSync(dirname(this.path(file)), { recursive: true });
    writeFileSync(this.path(file), text);
    return this.path(file);
  }

  /** Call it after the last `write`, so that the servers can use the files. */
  giveToNobody() {
    execFileSync('chown', ['-R', `${NOBODY.uid}:${NOBODY.gid}`, this.dir]);
  }

  run(program: string, args: string[], env: Record<string, string> = {}) {
    return execFileSync(program, args, { ...this.options(env), ...NOBODY, encoding: 'utf8', stdio: 'pipe' });
  }

  /** Starts a server, and resolves once it accepts connections on a port or a Unix socket. */
  async serve(
    program: string,
    args: string[],
    { on, env = {}, asRoot = false }: { on: number | string; env?: Record<string, string>; asRoot?: boolean },
  ) {
    const logFile = this.logFile(program);
    const log = openSync(logFile, 'a');
    // Its own process group, because PHP's workers outlive a parent that is signalled alone.
    const child = spawn(program, args, {
      ...this.options(env),
      ...(asRoot ? {} : NOBODY),
      detached: true,
      stdio: ['ignore', log, log],
    });
    await once(child, 'spawn');
    const exited = once(child, 'exit');
    const isRunning = () => child.exitCode === null && child.signalCode === null;
    const kill = () => isRunning() && process.kill(-child.pid!, 'SIGKILL');
    process.once('exit', kill);
    this.onClose(async () => {
      process.off('exit', kill);
      kill();
      await exited;
    });

    const deadline = Date.now() + START_TIMEOUT_MS;
    while (!(await accepts(on))) {
      if (!isRunning() || Date.now() > deadline) {
        throw new Error(`${program} did not start:\n${readFileSync(logFile, 'utf8')}`);
      }
      await sleep(100);
    }
  }

  /** Serves a PHP application, and returns its address. */
  async servePhp(root: string, port: number, env: Record<string, string> = {}) {
    const settings = [
      'opcache.enable_cli=1',
      'display_errors=0',
      'allow_url_fopen=0',
      'sendmail_path=/bin/true',
    ];
    const args = [...settings.flatMap((setting) => ['-d', setting]), '-S', `${LOOPBACK}:${port}`, '-t', root];
    await this.serve('php', args, { on: port, env: { PHP_CLI_SERVER_WORKERS: '4', ...env } });
    return `http://${LOOPBACK}:${port}`;
  }

  logFile(program: string) {
    return this.path(`${basename(program)}.log`);
  }

  onClose(cleanup: () => unknown) {
    this.cleanups.push(cleanup);
  }

  private options(env: Record<string, string>) {
    return { cwd: this.dir, env: { PATH: process.env.PATH, HOME: this.dir, USER: 'nobody', ...env } };
  }

  private async close() {
    for (const cleanup of this.cleanups.splice(0).reverse()) await cleanup();
    rmSync(this.dir, { recursive: true, force: true, maxRetries: 5 });
  }
}
