import type { Pack } from '@/lib/action/packs/pack';
import type { Denial, Ticket } from '@/lib/messages/ticket';
import type { Checkpoint } from '@/lib/receipts/checkpoint';
import { Receipt } from '@/lib/receipts/receipt';
import { readShelf, table } from './database';

const EXPORT_PAGE = 500;

const receipts = (rows: unknown[]): Receipt[] => rows.map((row) => Receipt.parse(row));

/** Oldest first. */
export async function openTickets(): Promise<Ticket[]> {
  return (await readShelf('tickets')).sort((a, b) => a.number - b.number);
}

/** Newest first. */
export async function activeDenials(now: number): Promise<Denial[]> {
  return (await readShelf('denials')).filter(({ until }) => until > now).sort((a, b) => b.until - a.until);
}

/** The site packs that the person has imported. */
export const ownPacks = (): Promise<Pack[]> => readShelf('packs');

/** Newest first. */
export async function latestReceipts(limit: number): Promise<Receipt[]> {
  const last = (await table('receipts').orderBy('seq').lastKey()) as number | undefined;
  // A range is one read, where a reversed query steps a cursor through every row.
  const rows = await table('receipts')
    .where('seq')
    .above((last ?? 0) - limit)
    .toArray();
  return receipts(rows).reverse();
}

export async function receiptsOf(actionId: string): Promise<Receipt[]> {
  return receipts(await table('receipts').where('action_id').equals(actionId).toArray());
}

/** The chain up to the checkpoint as JSON Lines, and then the checkpoint. */
export async function* exportLines(checkpoint: Checkpoint): AsyncGenerator<string> {
  for (let done = 0; done < checkpoint.last_seq; done += EXPORT_PAGE) {
    const end = Math.min(done + EXPORT_PAGE, checkpoint.last_seq);
    const rows = await table('receipts').where('seq').between(done, end, false, true).toArray();
    for (const receipt of receipts(rows)) yield `${JSON.stringify(receipt)}\n`;
  }
  yield `${JSON.stringify(checkpoint)}\n`;
}
