import { z } from 'zod';
import { Narrowing, PAGE_SIZE } from '@/lib/receipts/source';

/** The worker's function through which the launcher reads the ledger. It takes and gives JSON text. */
export const LEDGER_IN = 'ambitLedger';

export const LedgerQuery = z.discriminatedUnion('type', [
  z.object({ type: z.literal('checkpoint'), narrowing: Narrowing.optional() }),
  z
    .object({ type: z.literal('read'), after: z.number().int(), last: z.number().int() })
    .refine(({ after, last }) => last - after <= PAGE_SIZE, `at most ${PAGE_SIZE} receipts are read at once`),
]);
export type LedgerQuery = z.infer<typeof LedgerQuery>;
