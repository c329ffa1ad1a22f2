import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse, STATUS_CODES } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { WebSocketServer } from 'ws';
import { messageOf } from '@/lib/messages/errors';
import { ignore } from '@/lib/tap/cdp';
import { CliError } from '@/lib/cli/errors';
import type { ConnectedAgents } from './agents';
import { MAX_MESSAGE_BYTES } from './command';
import type { Scene } from './guards';
import { visitOf } from './names';

const MAX_AGENTS = 16;
const SOCKET_PATH = '/devtools/browser';

type Answer = [status: number, body: unknown];

const WRONG_KEY: Answer = [
  403,
  'That is not a named agent’s address in this profile. Copy it from "ambit launch --agent NAME", or from Settings.',
];

/** The address that agents connect to. It holds its port from the start, and serves once the gate is armed. */
export class Endpoint {
  private readonly http = createServer((request, response) => void this.respond(request, response));
  private readonly sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES });
  private serving: { scene: Scene; agents: ConnectedAgents; secret: string } | undefined;
  private connections = 0;
  private port = 0;

  get url(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  async listen(port: number): Promise<void> {
    this.http.on('upgrade', (request, socket, head) => void this.upgrade(request, socket, head));
    // A script that polls for the endpoint must not take any answer for readiness.
    this.http.on('connection', (socket) => this.serving ?? socket.destroy());
    try {
      await once(this.http.listen(port, '127.0.0.1'), 'listening');
    } catch (error) {
      const busy = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
      const cause = busy ? 'is in use, perhaps by another Ambit' : `cannot be used (${messageOf(error)})`;
      throw new CliError(`Port ${port} ${cause}. Choose another with --port.`);
    }
    this.port = (this.http.address() as AddressInfo).port;
  }

  serve(scene: Scene, agents: ConnectedAgents, secret: string): void {
    this.serving = { scene, agents, secret };
  }

  close(): void {
    this.serving = undefined;
    for (const socket of this.sockets.clients) socket.terminate();
    this.http.close().closeAllConnections();
  }

  /** A web page can reach loopback too, directly or through a name of its own. */
  private objection({ headers }: IncomingMessage): Answer | undefined {
    if (!/^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i.test(headers.host ?? ''))
      return [403, 'Ambit answers only to the host names 127.0.0.1 and localhost.'];
    if (headers.origin !== undefined || headers['sec-fetch-site'] !== undefined)
      return [403, 'This is the address for agents. Ambit does not answer web pages here.'];
  }

  private async answer(request: IncomingMessage): Promise<Answer> {
    if (!this.serving) return [503, 'Ambit is stopping.'];
    const { pipe, targets, holdings } = this.serving.scene;
    const visit = await visitOf(request.url, this.serving.secret);
    if (!visit) return WRONG_KEY;
    const { name, base, path } = visit;
    if (path === '/json/version') {
      const { product, protocolVersion, userAgent, jsVersion } = await pipe.send('Browser.getVersion');
      const about = { 'Protocol-Version': protocolVersion, 'User-Agent': userAgent, 'V8-Version': jsVersion };
      return [
        200,
        {
          Browser: product,
          ...about,
          webSocketDebuggerUrl: `ws://${request.headers.host}${base}${SOCKET_PATH}`,
        },
      ];
    }
    if (path !== '/json' && path !== '/json/list') return [404, 'Ambit serves /json/version and /json/list.'];
    const tabs = targets.tabs().flatMap((id) => (holdings.shows(id, name) ? (targets.info(id) ?? []) : []));
    return [200, tabs.map(({ targetId, type, title, url }) => ({ id: targetId, type, title, url }))];
  }

  private async respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [status, body] =
      this.objection(request) ??
      (await this.answer(request).catch((error): Answer => [503, messageOf(error)]));
    response.writeHead(status, { 'content-type': 'application/json' });
    response.end(JSON.stringify(status === 200 ? body : { message: body }));
  }

  private async upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): Promise<void> {
    socket.on('error', ignore);
    const refuse = ([status, message]: Answer): void =>
      void socket.end(
        `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n${JSON.stringify({ message })}`,
      );
    const objection = this.objection(request);
    if (objection) return refuse(objection);
    const visit = this.serving && (await visitOf(request.url, this.serving.secret));
    if (visit === null) return refuse(WRONG_KEY);
    if (!visit || !this.serving) return refuse([503, 'Ambit is stopping.']);
    if (!visit.path.startsWith(SOCKET_PATH)) return refuse([404, `Connect to ${SOCKET_PATH}.`]);
    if (this.connections >= MAX_AGENTS) return refuse([503, `At most ${MAX_AGENTS} agents may connect.`]);

    const { scene, agents } = this.serving;
    this.connections++;
    socket.once('close', () => this.connections--);
    const session = await scene.pipe.send('Target.attachToBrowserTarget').catch(ignore);
    if (!session || !this.serving) return refuse([503, 'Ambit is stopping.']);
    this.sockets.handleUpgrade(request, socket, head, (webSocket) => {
      webSocket.on('error', ignore);
      agents.admit(webSocket, session.sessionId, request.headers['user-agent'] ?? '', visit.name);
    });
  }
}
