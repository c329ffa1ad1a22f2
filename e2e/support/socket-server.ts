import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { WebSocketServer } from 'ws';

export type SocketServer = Awaited<ReturnType<typeof startSocketServer>>;

/** A loopback WebSocket server that records what reaches it, and answers with `reply` or an echo. */
export async function startSocketServer(reply?: string) {
  const handshakes: string[] = [];
  const messages: { path: string; text: string }[] = [];
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 }).on(
    'connection',
    (socket, { url: path = '' }) => {
      handshakes.push(path);
      socket.on('error', () => {});
      socket.on('message', (data, binary) => {
        messages.push({ path, text: `${binary ? 'binary ' : ''}${(data as Buffer).toString('latin1')}` });
        socket.send(reply ?? data, { binary });
      });
    },
  );
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  return {
    port,
    handshakes,
    url: (path: string) => `ws://127.0.0.1:${port}${path}`,
    /** The messages that have arrived on this path, in order. */
    got: (path: string) => messages.filter((each) => each.path === path).map(({ text }) => text),
    close() {
      for (const client of server.clients) client.terminate();
      server.close();
    },
  };
}
