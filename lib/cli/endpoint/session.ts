import type { Protocol } from 'devtools-protocol';
import type { CdpMessage, Pipe } from '@/lib/cli/browser/pipe';
import { Footprint } from './footprint';
import type { Params } from './guards';

/** One agent's DevTools session with one target. */
export class Session {
  readonly footprint = new Footprint((method, params) => this.send(method, params));
  /** The targets that discovery on this session has told the agent of. */
  readonly discovered = new Set<string>();
  /** Its footprint is lifted, because the owner is driving. */
  suspended = false;
  /** The agent tried to set this page up while the owner was driving it. */
  spoiled = false;

  constructor(
    private readonly pipe: Pipe,
    readonly id: string,
    readonly target: Pick<Protocol.Target.TargetInfo, 'targetId' | 'type'>,
    readonly parent: Session | null,
    /** `null` for the browser, for `tab` targets, and for workers that tabs share. */
    readonly tab: string | null,
  ) {}

  /** Never rejects: an error is part of the reply. */
  send(method: string, params?: Params): Promise<CdpMessage> {
    return new Promise((resolve) => this.pipe.post({ method, params, sessionId: this.id }, resolve));
  }

  isUnder(other: Session): boolean {
    return this === other || (this.parent?.isUnder(other) ?? false);
  }
}
