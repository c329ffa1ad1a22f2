import type { Shelf, ValueName } from './records';

/** Whether a backup holds each shelf. The compiler refuses a shelf that is not listed. */
export const BACKED_UP_SHELVES: Record<Shelf, boolean> = {
  envelopes: true,
  envelopeVersions: true,
  packs: true,
  shapes: true,
  recurring: true,
  delegations: true,
  chatSites: true,
  // These hold secrets, or a request's content.
  credentials: false,
  tickets: false,
  uploads: false,
  conversations: false,
  // These belong to one browser and a short time.
  grants: false,
  denials: false,
  flights: false,
  recentActions: false,
};

export const BACKED_UP_VALUES: Record<ValueName, boolean> = {
  settings: true,
  lastTicket: true,
  keys: false,
  recovery: false,
  // The backup's checkpoint says where its chain starts.
  pruned: false,
  envelopesLaunch: false,
  waitingEnvelopes: false,
  stopped: false,
  run: false,
  launch: false,
  driving: false,
  recognisedAgents: false,
  proposals: false,
};

export const backedUp = <Name extends string>(list: Record<Name, boolean>): Name[] =>
  (Object.keys(list) as Name[]).filter((name) => list[name]);
