import { z } from 'zod';
import { CHANNELS, type Intent } from '@/lib/action/intent';
import { CliError } from '@/lib/cli/errors';
import {
  Address,
  channelOf,
  HeaderList,
  headersOf,
  Method,
  pageOf,
  parseJsonAt,
  Time,
  validateAt,
  type Row,
} from './row';

const Dictionary = z.record(z.string(), z.unknown());

/** Other keys, labels among them, are dropped here and never read. */
const Line = z.object({
  id: z.union([z.string(), z.number()]).nullish(),
  at: Time.nullish(),
  page: Address.nullish(),
  channel: z.enum(CHANNELS).exclude(['download', 'tool']).nullish(),
  agentActed: z.boolean().default(true),
  request: z
    .object({
      method: Method,
      url: Address,
      headers: z.union([z.record(z.string(), z.coerce.string()), HeaderList]).nullish(),
      body: z.unknown().optional(),
    })
    .nullish(),
  tool: z
    .object({
      name: z.string().min(1),
      arguments: Dictionary.nullish(),
      inputKeys: z.array(z.string()).nullish(),
      annotations: Dictionary.nullish(),
    })
    .nullish(),
});

/** Stands for the value of an argument that a row only names. */
const SOME_VALUE = '?';

export function readJsonLines(path: string, text: string): Row[] {
  return text.split(/\r\n?|\n/).flatMap((source, index) => {
    if (source.trim() === '') return [];
    const place = `${path}: line ${index + 1}`;
    if (source.trimStart().startsWith('['))
      throw new CliError(`${place}: it is a list. Write one row a line.`);
    const line = validateAt(place, Line, parseJsonAt(place, source.trim()));
    return [{ id: line.id ?? `line ${index + 1}`, at: line.at ?? null, intent: intentOf(place, line) }];
  });
}

function intentOf(place: string, { request, tool, page, channel, agentActed }: z.infer<typeof Line>): Intent {
  if (tool && !request) {
    const named = Object.fromEntries((tool.inputKeys ?? []).map((key) => [key, SOME_VALUE]));
    const hints = tool.annotations ?? {};
    return {
      type: 'tool',
      name: tool.name,
      arguments: tool.arguments ?? named,
      hints,
      pageUrl: page ?? null,
      agentActed,
    };
  }
  if (!request || tool) throw new CliError(`${place}: a row needs either "request" or "tool"`);
  const given = request.headers ?? [];
  const headers = headersOf(
    Array.isArray(given) ? given : Object.entries(given).map(([name, value]) => ({ name, value })),
  );
  const body = request.body ?? '';
  return {
    type: 'request',
    channel: channel ?? channelOf(headers),
    method: request.method.toUpperCase(),
    url: request.url,
    headers,
    body:
      body === ''
        ? null
        : { bytes: Buffer.from(typeof body === 'string' ? body : stringify(place, body)), missing: 'none' },
    pageUrl: page ?? pageOf(headers),
    agentActed,
  };
}

function stringify(place: string, body: unknown): string {
  try {
    return JSON.stringify(body);
  } catch {
    throw new CliError(`${place}: request.body: it is nested too deeply. Give it as a string.`);
  }
}
