import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { mkdtemp, readFile, stat, writeFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, request } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { messageOf } from '@/lib/messages/errors';

/** The file in a profile that names its launcher's socket. A socket's own path is limited to about 100 bytes. */
const POINTER = 'AmbitSocket';
const WINDOWS = process.platform === 'win32';

/** Answers for each path, such as `/ledger`. */
type Routes = Record<string, (body: string) => Promise<string>>;

/** Serves the profile's owner. It has no port, so no page can reach it, and its folder is closed to other users. */
export async function serveOwner(
  profile: string,
  routes: Routes,
  { pointer = POINTER, maxBytes = Infinity } = {},
): Promise<() => void> {
  const folder = await mkdtemp(join(tmpdir(), 'ambit-'));
  const path = WINDOWS ? `\\\\.\\pipe\\ambit-${randomUUID()}` : join(folder, 'socket');
  const server = createServer((incoming, response) => {
    const route = routes[incoming.url ?? ''];
    if (!route) return void response.writeHead(404).end('This launcher is too old for that command.');
    if (Number(incoming.headers['content-length'] ?? Infinity) > maxBytes)
      return void response
        .writeHead(413)
        .end(`A request must state its length, of ${maxBytes} bytes at most.`);
    text(incoming)
      .then(route)
      .then(
        (answer) => response.end(answer),
        (error: unknown) => response.writeHead(500).end(messageOf(error)),
      );
  });
  await once(server.listen(path).unref(), 'listening');
  await writeFile(join(profile, pointer), path, { mode: 0o600 });
  return () => {
    server.close().closeAllConnections();
    for (const each of [folder, join(profile, pointer)]) rmSync(each, { recursive: true, force: true });
  };
}

export type AskLauncher = (path: string, body: string) => Promise<string>;

/** `null` if no launcher is running on the profile. */
export async function findLauncher(profile: string, name = POINTER): Promise<AskLauncher | null> {
  const pointer = join(profile, name);
  try {
    const socketPath = await readFile(pointer, 'utf8');
    // A crash leaves the pointer behind, and another user could then make a folder of that name.
    if (!WINDOWS && (await stat(dirname(socketPath))).uid !== (await stat(pointer)).uid) return null;
    const send = async (path: string, body: string): Promise<{ ok: boolean; answer: string }> => {
      const sent = request({ socketPath, path, method: 'POST', agent: false }).end(body);
      const [response] = (await once(sent, 'response')) as [IncomingMessage];
      return { ok: response.statusCode === 200, answer: await text(response) };
    };
    await send('/', '');
    return async (path, body) => {
      const { ok, answer } = await send(path, body);
      if (!ok) throw new Error(answer);
      return answer;
    };
  } catch {
    return null;
  }
}
