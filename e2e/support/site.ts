import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { createSecureServer } from 'node:http2';
import type { AddressInfo, Socket } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { generate } from 'selfsigned';

export type Protocol = 'HTTP/1.1' | 'HTTP/2';

/** A browser needs this flag to talk to the HTTP/2 site, whose certificate is made on the spot. */
export const TRUST_SITE = '--ignore-certificate-errors';

export interface Received {
  method: string;
  /** With the query. */
  path: string;
  headers: IncomingMessage['headers'];
  body: Buffer;
  httpVersion: string;
}

type Handler = (request: Received, response: ServerResponse) => void;

export type Site = Awaited<ReturnType<typeof startSite>>;

/** A loopback site that records what reaches it. A path with no route answers 200 with a small page. */
export async function startSite(protocol: Protocol = 'HTTP/1.1') {
  const received: Received[] = [];
  const routes = new Map<string, Handler>();

  const listener = (request: any, response: any) => {
    // A request counts from its first byte, whether or not its body ever ends.
    const { method, url: path, headers, httpVersion } = request;
    const seen: Received = { method, path, headers, httpVersion, body: Buffer.alloc(0) };
    if (method !== 'OPTIONS') received.push(seen);
    buffer(request).then(
      (body) => {
        seen.body = body;
        response.setHeader('Cache-Control', 'no-store');
        response.setHeader('Content-Type', 'text/html; charset=utf-8');
        response.setHeader('Access-Control-Allow-Origin', headers.origin ?? '*');
        response.setHeader('Access-Control-Allow-Credentials', 'true');
        response.setHeader('Access-Control-Allow-Headers', headers['access-control-request-headers'] ?? '');
        response.setHeader('Access-Control-Allow-Methods', 'GET, POST, PUT, PATCH, DELETE');
        const route = method === 'OPTIONS' ? undefined : routes.get(path.split('?')[0]);
        if (route) route(seen, response);
        else response.end('<!doctype html><title>Done</title><p>The server did it.');
      },
      () => undefined,
    );
  };

  const pems =
    protocol === 'HTTP/2' &&
    (await generate([{ name: 'commonName', value: 'localhost' }], { keySize: 2048, algorithm: 'sha256' }));
  const server = pems
    ? createSecureServer({ key: pems.private, cert: pems.cert, allowHTTP1: true }, listener)
    : createServer({ keepAliveTimeout: 0 }, listener);
  const sockets = new Set<Socket>();
  server.on('connection', (socket: Socket) => sockets.add(socket.on('close', () => sockets.delete(socket))));
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const { port } = server.address() as AddressInfo;
  const scheme = pems ? 'https' : 'http';
  const origin = `${scheme}://127.0.0.1:${port}`;

  const route = (path: string, handler: Handler) => {
    routes.set(path, handler);
    return path;
  };
  const file = (name: string, type: string, text: string) =>
    route(`/files/${routes.size}/${name}`, (_request, response) =>
      response.writeHead(200, { 'Content-Type': type }).end(text),
    );

  return {
    port,
    origin,
    /** The same server under a name that the browser takes for another site. */
    otherOrigin: `${scheme}://localhost:${port}`,
    received,
    route,
    /** Serves a page, with a session cookie, and returns its path. */
    page: (html: string) =>
      route(`/pages/${routes.size}/`, (_request, response) => {
        response.setHeader('Set-Cookie', 'session=s3ss10n; Path=/; HttpOnly; SameSite=Lax');
        response.end(`<!doctype html><meta charset="utf-8"><title>Fixture</title><body>${html}`);
      }),
    /** Serves a script, and returns its path. */
    script: (code: string) => file('script.js', 'text/javascript', code),
    /** What has arrived at this path and query. */
    got: (path: string) => received.filter((request) => request.path === path),
    close: () =>
      new Promise<void>((resolve) => {
        server.close(() => resolve());
        for (const socket of sockets) socket.destroy();
      }),
  };
}
