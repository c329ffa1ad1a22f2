import { z } from 'zod';
import { shownName } from '@/lib/delegation/agent-names';
import type { Parts } from '@/lib/gate/parts';
import {
  AGENT_IN,
  AGENT_TOOLS,
  AgentCall,
  type AgentReply,
  MAX_CALL_BYTES,
  SLICE_SECONDS,
  type ToolInput,
  type ToolName,
  type ToolOutput,
} from '@/lib/messages/agent-tools';
import { messageOf } from '@/lib/messages/errors';
import { MINUTE } from '@/lib/policy/envelope';
import type { Caller } from './caller';
import { getLimits, preflight } from './limits';
import { propose } from './proposing';
import { listReceipts } from './receipts';
import { getDelegations, report } from './reporting';
import { waitForOwner } from './waiting';
import { answerWebAi, delegateToWebAi, waitForWebAi } from './web-ai';

const CALLS_PER_MINUTE = { each: 120, all: 600 };

type Handlers = {
  [N in ToolName]: (caller: Caller, input: ToolInput<N>) => ToolOutput<N> | Promise<ToolOutput<N>>;
};

const sliced = <T extends { seconds: number }>(input: T): T => ({
  ...input,
  seconds: Math.min(input.seconds, SLICE_SECONDS),
});

const HANDLERS: Handlers = {
  get_limits: getLimits,
  preflight,
  wait_for_owner: (caller, input) => waitForOwner(caller, sliced(input)),
  propose_delegation: propose,
  get_delegations: getDelegations,
  accept_delegation: (caller, { delegation }) => report(caller, delegation, 'accept'),
  checkpoint: (caller, { delegation, progress }) => report(caller, delegation, 'checkpoint', { progress }),
  escalate: (caller, { delegation, reason }) => report(caller, delegation, 'escalate', { reason }),
  deliver: (caller, { delegation, result, fields }) =>
    report(caller, delegation, 'deliver', { fields, result }),
  delegate_to_web_ai: delegateToWebAi,
  wait_for_web_ai: (caller, input) => waitForWebAi(caller, sliced(input)),
  answer_web_ai: answerWebAi,
  list_receipts: listReceipts,
};

/** Answers agents' calls. It trusts nothing that the MCP server or the launcher has checked. */
export class AgentTools {
  private calls: { name: string; at: number }[] = [];

  constructor(
    private readonly parts: () => Promise<Parts>,
    private readonly canAnswer: () => Promise<boolean>,
  ) {}

  /** Only a DevTools session on the worker can reach the function, and agents get none. */
  serve(): void {
    Object.assign(globalThis, { [AGENT_IN]: async (text: string) => JSON.stringify(await this.take(text)) });
  }

  async take(text: string): Promise<AgentReply> {
    try {
      if (text.length > MAX_CALL_BYTES) throw new Error('The call is too large. Shorten its texts.');
      const { agent, tool, input } = AgentCall.parse(JSON.parse(text));
      const name = shownName(agent);
      this.count(name);
      const caller = { parts: await this.parts(), name, canAnswer: this.canAnswer };
      const handle = HANDLERS[tool] as (caller: Caller, input: unknown) => unknown;
      const { input: Input, output: Output } = AGENT_TOOLS[tool];
      return { ok: true, output: Output.parse(await handle(caller, Input.parse(input))) };
    } catch (error) {
      return { ok: false, error: error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error) };
    }
  }

  private count(name: string): void {
    const now = Date.now();
    this.calls = this.calls.filter(({ at }) => now - at < MINUTE);
    const own = this.calls.filter((call) => call.name === name);
    const full =
      own.length >= CALLS_PER_MINUTE.each ? own : this.calls.length >= CALLS_PER_MINUTE.all ? this.calls : [];
    if (full[0]) {
      const seconds = Math.ceil((full[0].at + MINUTE - now) / 1000);
      throw new Error(`Too many calls: the limit is ${full.length} a minute. Call again in ${seconds} s.`);
    }
    this.calls.push({ name, at: now });
  }
}
