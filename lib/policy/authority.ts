import type { Action } from '@/lib/action/action';
import type { Bound } from './bounds';
import type { Grant } from './grant';
import { isEffect, STEP, type Finding } from './ladder';

/** What the person has given or withdrawn outside the envelopes. A delegation compiles to this. */
export interface Authority {
  stopped: boolean;
  grants: readonly Grant[];
  /** The delegations that bind the agent, with their ancestors. */
  bounds?: readonly Bound[];
}

export const NO_AUTHORITY: Authority = { stopped: false, grants: [] };

/** A refusal that no envelope or grant can lift. */
export function withdrawn(authority: Authority, action: Action): Finding | null {
  if (!authority.stopped || !(isEffect(action) || action.facts.files)) return null;
  const reason = 'Stop is on, so nothing may be changed or sent until the person turns it off.';
  return { step: STEP.deny, cause: 'stop', reason, rules: [] };
}
