import { z } from 'zod';

export const TICKET_SECONDS = { min: 2, max: 86_400 };

export const Settings = z.object({
  version: z.literal(1),
  /** How long a ticket waits before it is denied. */
  ticketSeconds: z.number().int().min(TICKET_SECONDS.min).max(TICKET_SECONDS.max),
  /** Whether site packs are used. */
  packs: z.boolean(),
});
export type Settings = z.infer<typeof Settings>;

export const DEFAULT_SETTINGS: Settings = { version: 1, ticketSeconds: 600, packs: true };
