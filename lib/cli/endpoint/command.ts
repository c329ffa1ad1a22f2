import { z } from 'zod';
import { Refusal } from './refusal';

/** Under the 100 MB at which the browser closes its pipe. */
export const MAX_MESSAGE_BYTES = 64 * 2 ** 20;
/** Under the 300 at which the browser's parser gives up, with an error that names no command. */
const MAX_DEPTH = 250;

const Command = z.object({
  id: z.int(),
  method: z.string().regex(/^\w{1,64}\.\w{1,64}$/),
  params: z.record(z.string(), z.unknown()).nullish(),
  sessionId: z.string().nullish(),
});
export type Command = z.infer<typeof Command>;

export function parseCommand(text: string): Command | undefined {
  try {
    return Command.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

function nestsPast(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((each) => nestsPast(each, depth - 1));
}

export function requireWithinLimits({ params }: Command): void {
  if (nestsPast(params, MAX_DEPTH)) throw new Refusal(`Parameters may nest at most ${MAX_DEPTH} deep.`);
  // Measured as the browser will get it: "1e20" grows when it is written out again.
  if (Buffer.byteLength(JSON.stringify(params ?? {})) > MAX_MESSAGE_BYTES)
    throw new Refusal(`A message may be at most ${MAX_MESSAGE_BYTES / 2 ** 20} MiB.`);
}
