import { Dexie } from 'dexie';
import { Receipt } from '@/lib/receipts/receipt';
import { SHELVES, type Shelf, type Shelved, type Value, type ValueName, VALUES } from './records';

// "strict" waits for the disk, so that a receipt outlives a crash that follows its request.
export const database = new Dexie('ambit', { chromeTransactionDurability: 'strict' });

database.version(1).stores({
  receipts: 'seq, action_id, recurrence.page',
  runs: 'id, firstSeq, lastSeq',
  history: '++, keepUntil',
  // These are keyed from outside the record.
  values: '',
  ...Object.fromEntries(Object.keys(SHELVES).map((shelf) => [shelf, ''])),
});

export const table = (name: Shelf | 'receipts' | 'runs' | 'history' | 'values'): Dexie.Table<unknown> =>
  database.table(name);

export function parseReceipt(row: unknown): Receipt {
  const { data, error } = Receipt.safeParse(row);
  if (data) return data;
  const { path, message } = error.issues[0]!;
  throw new Error(`Receipt ${(row as Receipt).seq} is damaged in storage (${path.join('.')}: ${message}).`);
}

export async function readShelf<S extends Shelf>(shelf: S): Promise<Shelved<S>[]> {
  return (await table(shelf).toArray()).map((row) => SHELVES[shelf].parse(row) as Shelved<S>);
}

export async function readShelved<S extends Shelf>(shelf: S, name: string): Promise<Shelved<S> | undefined> {
  const row = await table(shelf).get(name);
  return row === undefined ? undefined : (SHELVES[shelf].parse(row) as Shelved<S>);
}

export async function readValue<N extends ValueName>(name: N): Promise<Value<N> | undefined> {
  const row = await table('values').get(name);
  return row === undefined ? undefined : (VALUES[name].parse(row) as Value<N>);
}
