import type { Envelope } from '@/lib/policy/envelope';
import { EnvelopeError, LIMITS, readEnvelope } from '@/lib/policy/read-envelope';
import { CliError } from './errors';
import { readText } from './read-text';

/** The envelopes in the files given to `--envelope`. What could not be mapped goes to standard error. */
export async function readEnvelopeFiles(paths: readonly string[]): Promise<Envelope[]> {
  const all: Envelope[] = [];
  for (const path of paths) {
    try {
      const { envelopes, unmapped } = readEnvelope(await readText(path, LIMITS.bytes));
      all.push(...envelopes);
      for (const item of unmapped)
        console.error(`${path}: line ${item.line}: not mapped: ${item.path}: ${item.reason}`);
    } catch (error) {
      throw error instanceof EnvelopeError ? new CliError(`${path}: ${error.message}`) : error;
    }
  }
  return all;
}
