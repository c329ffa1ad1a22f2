import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { messageOf } from '@/lib/messages/errors';
import { CliError } from './errors';

export async function readText(path: string, maxBytes: number): Promise<string> {
  const cannotRead = (error: unknown): never => {
    throw new CliError(`${path}: cannot read the file: ${messageOf(error)}`);
  };
  const tooLarge = new CliError(
    `${path}: it is larger than the limit of ${Math.round(maxBytes / 2 ** 20)} MB`,
  );
  if ((await stat(path).catch(cannotRead)).size > maxBytes) throw tooLarge;
  // A pipe has no size until it is read, and one byte past the limit is enough to refuse it.
  const bytes = await buffer(createReadStream(path, { end: maxBytes, highWaterMark: 1 << 20 })).catch(
    cannotRead,
  );
  if (bytes.length > maxBytes) throw tooLarge;
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new CliError(`${path}: it is not UTF-8 text. Save it as UTF-8.`);
  }
}
