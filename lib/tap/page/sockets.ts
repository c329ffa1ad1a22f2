import type { Line } from './line';

/** A message as text, or with one character for each byte. What is sent is made from the very string that the gate was shown. */
interface Message {
  binary: boolean;
  /** `null` while a Blob is being read. */
  text: string | null;
  bytes: number;
  next: Message | null;
}

interface State {
  shown: EventTarget;
  /** The browser's socket, once the gate has let it connect. */
  real: WebSocket | null;
  source: number;
  url: string;
  protocols: string;
  /** Set where the page must see another state than the real socket's. */
  readyState: number | null;
  binaryType: string;
  handlers: Record<string, unknown>;
  /** Messages not yet told to the gate, behind a Blob. */
  first: Message | null;
  last: Message | null;
  unsent: number;
  bytes: number;
  /** The arguments of a `close` that waits for the unsent messages. */
  closing: unknown[] | null;
}

/**
 * Runs in the page: see `openLine`. A constructor cannot wait, so the page gets a stand-in, and never the real
 * socket. The prototype itself is changed, which also catches sockets that were open before the tab was guarded.
 */
export function guardSockets(line: Line): void {
  if (typeof WebSocket === 'undefined') return;
  const { apply, construct, defineProperty } = Reflect;
  const [Real, Target, Bytes] = [WebSocket, EventTarget, Uint8Array];
  const { prototype } = Real;
  const [CONNECTING, OPEN, CLOSING, CLOSED] = [0, 1, 2, 3];

  type Kept = <T>(self: unknown, ...args: unknown[]) => T;
  const keep = (owner: object, name: string, part: 'value' | 'get' | 'set' = 'value'): Kept => {
    const method = Reflect.getOwnPropertyDescriptor(owner, name)?.[part] as () => never;
    return (self, ...args) => apply(method, self, args) as never;
  };
  const [send, close] = [keep(prototype, 'send'), keep(prototype, 'close')];
  const [urlOf, protocolOf] = [keep(prototype, 'url', 'get'), keep(prototype, 'protocol', 'get')];
  const [realState, setType] = [keep(prototype, 'readyState', 'get'), keep(prototype, 'binaryType', 'set')];
  const [listen, charAt] = [keep(Target.prototype, 'addEventListener'), keep(String.prototype, 'charCodeAt')];
  const [find, remember] = [keep(WeakMap.prototype, 'get'), keep(WeakMap.prototype, 'set')];
  const dispatch = keep(Target.prototype, 'dispatchEvent');
  const states = new WeakMap<object, State>();

  const track = (shown: EventTarget, real: WebSocket | null, url: string, protocols: string): State => {
    const queue = { first: null, last: null, unsent: 0, bytes: 0, closing: null };
    const looks = { readyState: null, binaryType: 'blob', handlers: {} };
    const state = { shown, real, source: line.newSource(), url, protocols, ...queue, ...looks };
    remember(states, shown, state);
    return state;
  };
  const stateOf = (socket: WebSocket): State => {
    const known = find<State | undefined>(states, socket);
    if (known) return known;
    const state = track(socket, socket, urlOf(socket), protocolOf(socket));
    listen(socket, 'close', () => line.end(state.source));
    return state;
  };
  const readyStateOf = ({ readyState, real }: State): number =>
    readyState ?? (real ? realState(real) : CONNECTING);

  const fail = (state: State, reason: string): false => {
    state.readyState = CLOSING;
    line.end(state.source);
    setTimeout(() => {
      state.readyState = CLOSED;
      dispatch(state.shown, new Event('error'));
      dispatch(state.shown, new CloseEvent('close', { code: 1006, reason }));
    });
    return false;
  };

  const connect = (state: State): boolean => {
    let real: WebSocket;
    try {
      real = state.real = new Real(state.url, state.protocols === '' ? [] : state.protocols.split(', '));
    } catch (error) {
      return fail(state, String(error));
    }
    setType(real, state.binaryType);
    for (const type of ['open', 'error']) listen(real, type, () => dispatch(state.shown, new Event(type)));
    listen(real, 'message', ({ data, origin }: MessageEvent<unknown>) => {
      if (!state.closing) dispatch(state.shown, new MessageEvent('message', { data, origin }));
    });
    listen(real, 'close', ({ code, reason, wasClean }: CloseEvent) => {
      state.readyState = CLOSED;
      line.end(state.source);
      dispatch(state.shown, new CloseEvent('close', { code, reason, wasClean }));
    });
    return true;
  };

  // A worker that has not started has no `btoa` to keep.
  const textOf = (bytes: Uint8Array): string => {
    let text = '';
    for (let at = 0; at < bytes.length; at += 8192)
      text += String.fromCharCode(...bytes.subarray(at, at + 8192));
    return text;
  };
  const bytesOf = (text: string): Uint8Array => {
    const bytes = new Bytes(text.length);
    for (let at = 0; at < text.length; at++) bytes[at] = charAt(text, at);
    return bytes;
  };

  const askInOrder = (state: State): void => {
    for (let message = state.first; message && message.text !== null; message = state.first) {
      const { binary, text, bytes, next } = message;
      const { url, protocols, real } = state;
      state.first = next;
      line.ask(state.source, { kind: 'message', url, protocols, binary, text }, (verdict) => {
        const leaves = verdict === 'release' && realState(real) === OPEN;
        if (leaves) send(real, binary ? bytesOf(text) : text);
        state.bytes -= bytes;
        if (verdict === 'hangUp') close(real, 4403, 'Ambit refused this connection.');
        if (--state.unsent === 0 && state.closing) close(real, ...state.closing);
        return leaves;
      });
    }
  };

  const methods = {
    send(this: WebSocket, data: unknown): void {
      const state = stateOf(this);
      if (readyStateOf(state) === CONNECTING)
        throw new DOMException('Still in CONNECTING state.', 'InvalidStateError');
      if (readyStateOf(state) !== OPEN) return;
      if (!line.isGuarded() && state.unsent === 0) return send(state.real, data);
      const message: Message = { binary: true, text: null, bytes: 0, next: null };
      // Another frame's data is no instance of this frame's classes.
      const type = Object.prototype.toString.call(data);
      if (type === '[object Blob]' || type === '[object File]') {
        message.bytes = (data as Blob).size;
        (data as Blob).arrayBuffer().then(
          (buffer) => {
            message.text = textOf(new Bytes(buffer));
            askInOrder(state);
          },
          () => close(state.real),
        );
      } else if (ArrayBuffer.isView(data) || type === '[object ArrayBuffer]') {
        const view = ArrayBuffer.isView(data) ? data : new Bytes(data as ArrayBuffer);
        message.bytes = view.byteLength;
        message.text = textOf(new Bytes(view.buffer, view.byteOffset, view.byteLength));
      } else {
        message.binary = false;
        message.text = `${data as string}`;
        message.bytes = new TextEncoder().encode(message.text).length;
      }
      if (state.first && state.last) state.last.next = message;
      else state.first = message;
      state.last = message;
      state.unsent++;
      state.bytes += message.bytes;
      askInOrder(state);
    },

    close(this: WebSocket, ...args: [code?: number, reason?: string]): void {
      const state = stateOf(this);
      const [code = 1000] = args;
      if (state.real && state.unsent === 0) return close(state.real, ...args);
      if (code !== 1000 && !(code >= 3000 && code < 5000))
        throw new DOMException('The code must be 1000, or from 3000 to 4999.', 'InvalidAccessError');
      if (readyStateOf(state) >= CLOSING) return;
      if (!state.real) return void fail(state, '');
      // As in the browser, what was sent before `close` still goes first.
      state.readyState = CLOSING;
      state.closing = args;
      listen(state.real, 'close', () => (state.readyState = CLOSED));
    },
  };
  Object.assign(prototype, methods);

  type Read = (state: State, real: unknown) => unknown;
  const show = (name: string, read: Read, write?: (state: State, value: unknown) => void): void => {
    const [get, set] = [keep(prototype, name, 'get'), keep(prototype, name, 'set')];
    defineProperty(prototype, name, {
      get(this: WebSocket) {
        const state = stateOf(this);
        return read(state, state.real && get(state.real));
      },
      set(this: WebSocket, value: unknown) {
        const state = stateOf(this);
        if (write && state.real === this) set(this, value);
        else write?.(state, value);
      },
    });
  };
  show('url', ({ url }) => url);
  show('readyState', readyStateOf);
  show('bufferedAmount', ({ bytes }, real) => bytes + Number(real));
  for (const name of ['protocol', 'extensions']) show(name, (_state, real) => real ?? '');
  show(
    'binaryType',
    ({ binaryType }, real) => real ?? binaryType,
    (state, value) => {
      if (state.real) setType(state.real, value);
      else if (value === 'blob' || value === 'arraybuffer') state.binaryType = value;
    },
  );
  for (const type of ['open', 'message', 'error', 'close']) {
    const write = ({ handlers, shown }: State, value: unknown): void => {
      const handle = (event: Event): unknown => (handlers[type] as EventListener | null)?.call(shown, event);
      if (!(type in handlers)) listen(shown, type, handle);
      handlers[type] = typeof value === 'function' ? value : null;
    };
    show(`on${type}`, ({ handlers }, real) => real ?? handlers[type] ?? null, write);
  }

  function StandIn(address: string, offered: string | string[] = []): EventTarget {
    if (!new.target) throw new TypeError("Failed to construct 'WebSocket': Please use the 'new' operator.");
    const parsed = URL.parse(address, typeof document === 'undefined' ? location.href : document.baseURI);
    const url = `${parsed?.href.replace(/^http/, 'ws')}`;
    if (!/^wss?:[^#]*$/.test(url)) throw new DOMException(`The URL '${address}' is invalid.`, 'SyntaxError');
    const protocols = `${(typeof offered === 'string' ? [offered] : [...(offered ?? [])]).join(', ')}`;
    const state = track(construct(Target, [], new.target) as EventTarget, null, url, protocols);
    line.ask(state.source, { kind: 'connect', url, protocols }, (verdict, reason) =>
      verdict === 'release' ? connect(state) : fail(state, reason),
    );
    return state.shown;
  }
  Object.setPrototypeOf(StandIn, Target);
  Object.assign(StandIn, { prototype, CONNECTING, OPEN, CLOSING, CLOSED });
  defineProperty(StandIn, 'name', { value: 'WebSocket' });
  defineProperty(prototype, 'constructor', { value: StandIn });
  defineProperty(globalThis, 'WebSocket', { value: StandIn });
  // Only Chromium has it, so sites fall back on WebSocket.
  Reflect.deleteProperty(globalThis, 'WebSocketStream');
}
