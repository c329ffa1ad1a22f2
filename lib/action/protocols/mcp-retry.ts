import { z } from 'zod';
import type { RequestIntent } from '@/lib/action/intent';
import { readBody } from '@/lib/action/parse/body';

/** Before this version a server asks its questions on the response's own stream, which must not be kept back. */
const STATELESS = '2026-07-28';

const ToolCall = z.strictObject({
  jsonrpc: z.literal('2.0'),
  id: z.union([z.string(), z.number()]),
  method: z.literal('tools/call'),
  params: z.looseObject({ name: z.string(), requestState: z.string().optional() }),
});

const InputRequired = z.object({
  result: z.object({ resultType: z.literal('input_required'), requestState: z.string().optional() }),
});

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** An MCP tool call, less what a retry adds to it, and the server's state that it gives back. */
export function mcpCallIn({
  method,
  url,
  headers,
  body,
}: RequestIntent): { call: string; state: string } | null {
  if (
    method !== 'POST' ||
    'mcp-session-id' in headers ||
    (headers['mcp-protocol-version'] ?? STATELESS) < STATELESS
  )
    return null;
  const { text } = readBody(body, headers);
  const sent = text.includes('"tools/call"') ? jsonIn(text) : undefined;
  const params = ToolCall.safeParse(sent).data?.params;
  // A repeated key would let the server read another call than this one.
  if (!params || JSON.stringify(sent).split('":').length !== text.split(/"\s*:/).length) return null;
  const same = Object.entries(params).filter(([key]) => !/^(_meta|inputResponses|requestState)$/.test(key));
  return { call: JSON.stringify([url, same]), state: params.requestState ?? '' };
}

/** The state that a retry must give back, if the server's answer, in JSON or as events, is `input_required`. */
export function stateAskedFor(answer: string): string | null {
  const last = [...answer.matchAll(/^data:(.*)$/gm)].at(-1)?.[1];
  const result = InputRequired.safeParse(jsonIn(answer) ?? jsonIn(last ?? '')).data?.result;
  return result ? (result.requestState ?? '') : null;
}
