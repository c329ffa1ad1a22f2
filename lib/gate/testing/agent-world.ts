import { approveProposal } from '@/lib/gate/agent-tools/proposing';
import { AgentTools } from '@/lib/gate/agent-tools/serve';
import { loadParts } from '@/lib/gate/parts';
import { Pipeline } from '@/lib/gate/pipeline';
import { judgeAgain } from '@/lib/gate/rejudging';
import { readEnvelope } from '@/lib/policy/read-envelope';
import { pausedPost } from './paused-post';

export const NOTES = 'https://a.test/alice/notes';
export const FIVE = { goal: 'Triage', sites: [NOTES], allow: [{ action: 'comment', max: 5 }] };

/** The worker's parts with agents' tools on them. An agent is `ann`, `ben`, or `null` for those with no name. */
export async function agentWorld(envelope = '', attended = true) {
  const sent: string[] = [];
  const post = ({ method, params }: any) =>
    void (method === 'Fetch.continueRequest' && !params.url && sent.push(params.requestId));
  const parts = await loadParts({
    post,
    command: async (command) => post(command),
    evaluate: async () => null,
    handOver: async () => {},
    handBack: async () => {},
  });
  parts.standing.onChange = () => judgeAgain(parts);
  const setEnvelope = (text: string) =>
    parts.standing.setEnvelopes(readEnvelope(`ambit: 1\nname: Test\nsites: [a.test]\n${text}`).envelopes);
  setEnvelope(envelope);
  const tools = new AgentTools(
    async () => parts,
    async () => attended,
  );

  async function call(agent: string | null, tool: string, input: object = {}): Promise<any> {
    const reply = await tools.take(JSON.stringify({ agent, tool, input }));
    if (!reply.ok) throw new Error(reply.error);
    return reply.output;
  }
  const approve = (id: string, more = {}) =>
    approveProposal(parts, { id, shown: parts.proposals.get(id)!.outlook, ...more });

  return {
    parts,
    sent,
    call,
    approve,
    setEnvelope,
    look: (agent: string | null, id: string) => call(agent, 'wait_for_owner', { id, seconds: 0 }),
    /** Resolves to the delegation's id. */
    async grant(agent: string | null, ask: object = FIVE): Promise<string> {
      const { id } = await call(agent, 'propose_delegation', ask);
      await approve(id);
      return parts.proposals.get(id)!.envelope.id;
    },
    /** A request on a new connection of that shown name. */
    async act(
      name: string,
      path = '/alice/notes/issues/1/comments',
      body: object = { body: crypto.randomUUID() },
    ) {
      const open = parts.book.all().length;
      const paused = pausedPost(path, body, { agent: { id: crypto.randomUUID(), name } });
      await new Pipeline(parts, async () => true).take(paused);
      return sent.includes(paused.requestId) ? 'sent' : parts.book.all().length > open ? 'held' : 'refused';
    },
  };
}
