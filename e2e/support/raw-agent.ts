import { once } from 'node:events';
import { expect } from '@playwright/test';
import { WebSocket } from 'ws';

export const socketUrl = (endpoint: string) => `${endpoint.replace('http', 'ws')}/devtools/browser`;

/** An agent that speaks the DevTools protocol to the endpoint itself. */
export async function rawAgent(endpoint: string) {
  const socket = new WebSocket(socketUrl(endpoint));
  /** Everything that the endpoint has sent. */
  const heard: any[] = [];
  const waiting = new Map<number, (reply: any) => void>();
  let lastId = 0;
  socket.on('message', (data) => {
    heard.push(JSON.parse(String(data)));
    waiting.get(heard.at(-1).id)?.(heard.at(-1));
  });
  await once(socket, 'open');

  const attempt = (method: string, params: object = {}, sessionId?: string) =>
    new Promise<any>((resolve) => {
      waiting.set(++lastId, resolve);
      socket.send(JSON.stringify({ id: lastId, method, params, sessionId }));
    });

  function inSession(sessionId?: string) {
    const failure = ({ error, result }: any) =>
      error?.message ?? result.exceptionDetails?.exception.description;
    const events = (method: string) =>
      heard
        .filter((each) => each.method === method && each.sessionId === sessionId)
        .map(({ params }) => params);
    return {
      events,
      /** The result. Rejects with the endpoint's or the browser's words. */
      async send(method: string, params?: object) {
        const reply = await attempt(method, params, sessionId);
        if (failure(reply)) throw new Error(failure(reply));
        return reply.result;
      },
      async event(method: string, matches: (params: any) => boolean = () => true) {
        await expect.poll(() => events(method).some(matches), { message: method }).toBe(true);
        return events(method).find(matches);
      },
    };
  }
  const root = inSession();

  async function attach(targetId: string) {
    const { sessionId } = await root.send('Target.attachToTarget', { targetId, flatten: true });
    const session = inSession(sessionId);
    const evaluate = async (expression: string) =>
      (
        await session.send('Runtime.evaluate', {
          expression,
          awaitPromise: true,
          returnByValue: true,
          userGesture: true,
        })
      ).result.value;
    async function goto(url: string) {
      await session.send('Page.navigate', { url });
      await expect.poll(() => evaluate('document.readyState').catch(String)).toBe('complete');
    }
    return { ...session, targetId, sessionId, evaluate, goto };
  }

  return {
    ...root,
    socket,
    heard,
    inSession,
    attach,
    async open(url: string) {
      const tab = await attach((await root.send('Target.createTarget', { url: 'about:blank' })).targetId);
      await tab.goto(url);
      return tab;
    },
    close: () => socket.terminate(),
  };
}
export type RawAgent = Awaited<ReturnType<typeof rawAgent>>;
