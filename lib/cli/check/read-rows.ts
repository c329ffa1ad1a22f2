import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { CliError } from '@/lib/cli/errors';
import { messageOf } from '@/lib/messages/errors';
import { readHar } from './har';
import { readJsonLines } from './json-lines';
import type { Row } from './row';

const MAX_BYTES = 256 * 1024 * 1024;

export async function readRows(path: string): Promise<Row[]> {
  const text = await readText(path);
  const isHar = /\.har$/i.test(path) || /^\s*\{\s*"log"\s*:\s*\{/.test(text);
  return isHar ? readHar(path, text) : readJsonLines(path, text);
}

async function readText(path: string): Promise<string> {
  const cannotRead = (error: unknown): never => {
    throw new CliError(`${path}: cannot read it: ${messageOf(error)}`);
  };
  const tooLarge = new CliError(`${path}: it is larger than the limit of 256 MB`);
  if ((await stat(path).catch(cannotRead)).size > MAX_BYTES) throw tooLarge;
  // A pipe has no size until it is read.
  const bytes = await buffer(createReadStream(path, { end: MAX_BYTES, highWaterMark: 1 << 20 })).catch(
    cannotRead,
  );
  if (bytes.length > MAX_BYTES) throw tooLarge;
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new CliError(`${path}: it is not UTF-8 text. Save it as UTF-8.`);
  }
}
