import { pipeline } from 'node:stream/promises';

/** Writes to standard output. A reader such as `head` may leave early. */
export async function print(chunks: AsyncIterable<string>): Promise<void> {
  await pipeline(chunks, process.stdout).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
}
