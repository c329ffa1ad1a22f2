import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { messageOf } from '@/lib/messages/errors';
import type { Envelope } from '@/lib/policy/envelope';
import { EnvelopeError, LIMITS, readEnvelope } from '@/lib/policy/read-envelope';
import { CliError } from './errors';

export async function readText(path: string): Promise<string> {
  // One byte past the limit is enough to refuse a file of any size.
  const bytes = await buffer(createReadStream(path, { end: LIMITS.bytes })).catch((error: unknown) => {
    throw new CliError(`${path}: cannot read the file: ${messageOf(error)}`);
  });
  if (bytes.length > LIMITS.bytes) throw new CliError(`${path}: it is larger than the limit of 1 MB`);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new CliError(`${path}: it is not UTF-8 text. Save it as UTF-8.`);
  }
}

/** The envelopes in the files given to `--envelope`. What could not be mapped goes to standard error. */
export async function readEnvelopeFiles(paths: readonly string[]): Promise<Envelope[]> {
  const all: Envelope[] = [];
  for (const path of paths) {
    try {
      const { envelopes, unmapped } = readEnvelope(await readText(path));
      all.push(...envelopes);
      for (const item of unmapped)
        console.error(`${path}: line ${item.line}: not mapped: ${item.path}: ${item.reason}`);
    } catch (error) {
      throw error instanceof EnvelopeError ? new CliError(`${path}: ${error.message}`) : error;
    }
  }
  return all;
}
