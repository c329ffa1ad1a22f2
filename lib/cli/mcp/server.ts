import { type CallToolResult, McpServer } from '@modelcontextprotocol/server';
import type { z } from 'zod';
import { within } from '@/lib/cli/browser/deadline';
import {
  AGENT_TOOLS,
  type AgentReply,
  MAX_WAIT_SECONDS,
  SLICE_SECONDS,
  TOOL_NAMES,
  type ToolName,
} from '@/lib/messages/agent-tools';
import { version } from '@/package.json';

/** Many clients give up on a call after a minute. */
const CALL_MS = (MAX_WAIT_SECONDS - 1) * 1000;
const LATE =
  'Ambit did not answer in time. Check with get_delegations or list_receipts before you repeat a step.';

const INSTRUCTIONS = `Ambit guards the browser that you drive. Reading runs freely. Sending, publishing, paying and deleting wait for the owner.
Start with get_delegations: the owner may have given you a task. If a task needs several such actions, call propose_delegation once.
When a page says "NOT sent. Waiting for the owner", call wait_for_owner with its ticket. Never retry it or look for another route.`;

type Input = Record<string, unknown>;
export type Caller = (tool: ToolName, input: Input) => Promise<AgentReply>;

/** Asks slice after slice, until the answer is other than "waiting", the time is up or the client cancels. */
async function wait(
  ask: (seconds: number) => Promise<AgentReply>,
  seconds: number,
  signal: AbortSignal,
): Promise<AgentReply> {
  const start = Date.now();
  const end = start + Math.min(seconds * 1000, CALL_MS - 1000);
  let last: AgentReply | undefined;
  do {
    const slice = Math.min(Math.max(end - Date.now(), 0) / 1000, SLICE_SECONDS);
    const reply = await within(start + CALL_MS - Date.now(), ask(slice), LATE).catch(() => undefined);
    if (!reply) return last ?? { ok: false, error: LATE };
    last = reply;
  } while (last.ok && last.output.status === 'waiting' && Date.now() < end && !signal.aborted);
  return last;
}

function resultOf(reply: AgentReply): CallToolResult {
  if (!reply.ok) return { isError: true, content: [{ type: 'text', text: reply.error }] };
  return { structuredContent: reply.output, content: [{ type: 'text', text: JSON.stringify(reply.output) }] };
}

export function createServer(call: Caller): McpServer {
  const server = new McpServer({ name: 'ambit', title: 'Ambit', version }, { instructions: INSTRUCTIONS });
  for (const name of TOOL_NAMES) {
    const { input, output, ...about } = AGENT_TOOLS[name];
    const inputSchema: z.ZodType<Input> = input;
    const outputSchema: z.ZodType = output;
    server.registerTool(name, { ...about, inputSchema, outputSchema }, async (given, { mcpReq }) =>
      resultOf(
        await (typeof given.seconds === 'number'
          ? wait((seconds) => call(name, { ...given, seconds }), given.seconds, mcpReq.signal)
          : within(CALL_MS, call(name, given), LATE)),
      ),
    );
  }
  return server;
}
