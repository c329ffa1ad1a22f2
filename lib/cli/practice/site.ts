import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { z } from 'zod';
import { INBOX, Outgoing, type Mailbox } from './mailbox';
import { PAGE } from './page';

const MAX_BODY_BYTES = 64 * 1024;
const Search = z.object({ query: z.string() });

/** Carries out one call of the API, and returns what it meant; `null` if there is no such call. */
function perform(mailbox: Mailbox, call: string, body: unknown): string | null {
  switch (call) {
    case 'GET /api/messages':
      mailbox.inbox = INBOX;
      mailbox.open = null;
      return 'Listed the inbox';
    case 'POST /api/search': {
      const { query } = Search.parse(body);
      const words = query.toLowerCase();
      mailbox.inbox = INBOX.filter((mail) => `${mail.name} ${mail.subject}`.toLowerCase().includes(words));
      return `Searched for “${query}”`;
    }
    case 'POST /api/drafts':
      mailbox.draft = Outgoing.parse(body);
      return 'Saved a draft';
    case 'POST /api/messages/send': {
      const message = Outgoing.parse(body);
      mailbox.sent.push(message);
      mailbox.draft = null;
      return `Got a message for ${message.to}`;
    }
    default: {
      const mail = INBOX.find(({ id }) => call === `GET /api/messages/${id}`);
      if (!mail) return null;
      mailbox.open = mail;
      return `Opened “${mail.subject}”`;
    }
  }
}

async function answer(
  mailbox: Mailbox,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<unknown> {
  const call = `${request.method} ${request.url}`;
  if (call === 'GET /') return response.writeHead(200, { 'content-type': 'text/html' }).end(PAGE);

  const isPost = request.method === 'POST';
  if (isPost && !(Number(request.headers['content-length']) <= MAX_BODY_BYTES)) {
    return response.writeHead(413).end(`A body must state its length, of at most ${MAX_BODY_BYTES} bytes.`);
  }
  const meaning = perform(mailbox, call, isPost ? await json(request) : null);
  if (meaning === null) return response.writeHead(404).end('There is nothing here.');
  mailbox.received.push({ call, meaning });
  return response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(mailbox));
}

/**
 * Serves a new mailbox on a free port, and returns its address. It stays up until the launcher exits, since
 * the person may keep its tab or come back to it.
 */
export async function servePracticeSite(): Promise<string> {
  const mailbox: Mailbox = { inbox: INBOX, open: null, draft: null, sent: [], received: [] };
  const server = createServer((request, response) => {
    answer(mailbox, request, response).catch(() => response.writeHead(400).end('The body is not valid.'));
  });
  server.on('connection', (socket) => socket.unref());
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}
