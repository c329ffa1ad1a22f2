/** What a tap saw, before anything is concluded about it. */
export type Intent = RequestIntent | ToolIntent;

/**
 * How the request leaves the page. An `asset` is an image, script, style, font or medium. A `socket` is a
 * WebSocket's handshake, and a `message` is what the page sends on it, given as a POST to the socket's address.
 */
export const CHANNELS = [
  'navigation',
  'frame',
  'fetch',
  'beacon',
  'asset',
  'download',
  'socket',
  'message',
  'tool',
] as const;
export type Channel = (typeof CHANNELS)[number];

export interface Body {
  /** The bytes that could be read, in order. */
  bytes: Uint8Array;
  /**
   * What `bytes` leaves out. The browser shows neither files from disk (`files`: the rest of a multipart
   * body is intact) nor streams (`all`).
   */
  missing: 'none' | 'files' | 'all';
}

/** A file as the browser or a request gives it. `null` is unknown. */
export interface SeenFile {
  name: string | null;
  type: string | null;
  bytes: number | null;
}

interface Origin {
  /** The address of the page that caused it, where known. */
  pageUrl: string | null;
  /** Whether an agent has acted on that page since it loaded. If not, the site itself made the request. */
  agentActed: boolean;
}

export interface RequestIntent extends Origin {
  type: 'request';
  channel: Exclude<Channel, 'tool'>;
  method: string;
  url: string;
  /** Names are in lower case. */
  headers: Record<string, string>;
  body: Body | null;
  /** For a `download`: the answer has come, and the browser is about to save it as this file. */
  file?: SeenFile;
}

export interface ToolIntent extends Origin {
  type: 'tool';
  name: string;
  arguments: Record<string, unknown>;
  /** The tool's own annotations, such as `readOnlyHint`. Self-declared. */
  hints: Record<string, unknown>;
}
