import { z } from 'zod';
import { Confirmation } from '@/lib/action/confirmation';

/** A request shape that the person has approved or corrected, with the summary of the card that showed it. */
export const ConfirmedShape = z.object({
  version: z.literal(1),
  shape: z.string(),
  site: z.string(),
  summary: z.string(),
  at: z.number(),
  confirmation: Confirmation,
});
export type ConfirmedShape = z.infer<typeof ConfirmedShape>;
