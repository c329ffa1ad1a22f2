import type { ProtocolMapping } from 'devtools-protocol/types/protocol-mapping';

export type Commands = ProtocolMapping.Commands;
export type Events = ProtocolMapping.Events;

/** A DevTools connection with flat sessions: the launcher's pipe, or the extension's `chrome.debugger`. */
export interface Cdp {
  send<M extends keyof Commands>(
    method: M,
    params?: Commands[M]['paramsType'][0],
    sessionId?: string,
  ): Promise<Commands[M]['returnType']>;
  /** Returns a function that stops listening. */
  on<E extends keyof Events>(
    event: E,
    listener: (params: Events[E][0], sessionId: string | undefined) => void,
  ): () => void;
}

/** For a command whose target may have closed meanwhile, which leaves nothing to do. */
export function ignore(): void {}
