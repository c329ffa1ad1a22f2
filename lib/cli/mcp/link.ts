import type { Pipe } from '@/lib/cli/browser/pipe';
import { askWorker } from '@/lib/cli/export/ledger-link';
import { findLauncher, serveOwner } from '@/lib/cli/export/owner-socket';
import { AGENT_IN, AgentCall, AgentReply, MAX_CALL_BYTES } from '@/lib/messages/agent-tools';
import { messageOf } from '@/lib/messages/errors';

/** A socket of its own, on which the owner's export does not exist. */
export const AGENT_SOCKET = 'AmbitAgentSocket';
const TOOL_PATH = '/tool';

/** The launcher's end. Returns the function that closes it. */
export function serveAgentTools(profile: string, pipe: Pipe): Promise<() => void> {
  const pass = (body: string): Promise<string> =>
    askWorker(pipe, JSON.stringify(AgentCall.parse(JSON.parse(body))), AGENT_IN);
  return serveOwner(profile, { [TOOL_PATH]: pass }, { pointer: AGENT_SOCKET, maxBytes: MAX_CALL_BYTES });
}

/** The server's end. It looks for the launcher each time, since either may be started first. */
export async function callLauncher(profile: string, call: AgentCall): Promise<AgentReply> {
  const refusal = (error: string): AgentReply => ({ ok: false, error });
  const body = JSON.stringify(call);
  if (Buffer.byteLength(body) > MAX_CALL_BYTES)
    return refusal(`The call is larger than the limit of ${MAX_CALL_BYTES / 1024} KiB. Shorten its texts.`);
  const launcher = await findLauncher(profile, AGENT_SOCKET);
  if (!launcher)
    return refusal(
      `No sealed browser is running on the profile ${profile}. Ask the person to run "ambit launch" with that folder as --profile ("npm start" in Ambit's own folder), and then call again.`,
    );
  try {
    return AgentReply.parse(JSON.parse(await launcher(TOOL_PATH, body)));
  } catch (error) {
    return refusal(
      `Ambit did not answer (${messageOf(error)}). It may be restarting: call again in a moment.`,
    );
  }
}
