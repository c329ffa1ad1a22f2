import { z } from 'zod';
import { BackupHeader, BackupRecord } from './backup';
import { Checkpoint } from './checkpoint';
import { type Line, UnreadableFile } from './lines';
import { Receipt } from './receipt';
import { Seal } from './seal';
import { brokenPart } from './signing';

export type Item = Receipt | Checkpoint | BackupRecord | z.infer<typeof BackupHeader>;

/** A line that holds by itself, or why it does not. `seq` is the number that it claims. */
export type Checked = Line & ({ item: Item } | { item: null; seq: number | null; reason: string });

const Claims = z.object({ type: z.unknown(), seq: z.number().int().nullable().catch(null) }).partial();
const Versions = z.object({ ambit_receipt: z.number(), ambit_checkpoint: z.number() }).partial();

const BROKEN = {
  hash: 'it was edited: its content does not match its hash',
  signature: 'its signature is not by the key that it names',
};

/** `JSON.parse` keeps the last of two fields with one name, and another reader might keep the first. */
const countNames = (json: string): number =>
  json
    .replace(/\\./g, '')
    .replace(/"[^"]*"/g, '')
    .split(':').length;

function parsed<T>(schema: z.ZodType<T>, value: unknown): T {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const { path, message } = error.issues[0]!;
  throw new Error(`it is not in Ambit's format (${[path.join('.'), message].filter(Boolean).join(': ')})`);
}

async function itemOf(value: unknown, type: unknown, number: number): Promise<Item> {
  if (type === 'record') return parsed(BackupRecord, value);
  if (type === 'backup') {
    const header = BackupHeader.safeParse(value).data;
    if (header) return header;
    throw new UnreadableFile(`line ${number} starts a backup in a format that this Ambit does not know`);
  }
  parsed(Seal, value);
  // The seal is checked on all that the line holds, so that a field which the schema would drop still shows.
  const broken = await brokenPart(value as Seal);
  if (broken) throw new Error(BROKEN[broken]);
  if (Object.values(Versions.safeParse(value).data ?? {}).some((version) => version > 1))
    throw new UnreadableFile(`line ${number} is in a later format than this Ambit knows`);
  return type === 'checkpoint' ? parsed(Checkpoint, value) : parsed(Receipt, value);
}

export async function checkLine(line: Line): Promise<Checked> {
  let seq = null;
  try {
    const value: unknown = JSON.parse(line.text);
    const claims = parsed(Claims, value);
    seq = claims.seq ?? null;
    if (countNames(line.text) !== countNames(JSON.stringify(value))) throw new Error('it has a field twice');
    return { ...line, item: await itemOf(value, claims.type, line.number) };
  } catch (error) {
    if (error instanceof UnreadableFile) throw error;
    const reason =
      error instanceof SyntaxError ? 'it is not JSON: it was cut or edited' : (error as Error).message;
    return { ...line, item: null, seq, reason };
  }
}
