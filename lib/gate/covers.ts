import type { Action } from '@/lib/action/action';
import { carriesOut } from '@/lib/action/carries-out';
import type { RequestIntent, ToolIntent } from '@/lib/action/intent';
import { mcpCallIn, stateAskedFor } from '@/lib/action/protocols/mcp-retry';
import type { Verdict } from '@/lib/policy/verdict';
import type { Case } from '@/lib/receipts/entries';
import { demandOf } from './judged';
import type { Tap } from './tap';

/** How long a tool may take to send its request, and how long after it has returned. */
const RUN_MS = 60_000;
const RETURNED_MS = 3000;
/** A person may be typing the input that a server has asked for. */
const INPUT_MS = 10 * 60_000;

interface Cover {
  call: Case;
  tab: string | null;
  until: number;
  /** Uses the cover up, if the request is the call's own. */
  claim(intent: RequestIntent, action: Action): boolean;
}

/** Whether the answer that the call got is also an answer to all that the request's verdict asks. */
function isAnswered(call: Verdict, request: Verdict): boolean {
  if (request.decision === 'deny' || (request.earlier !== null && call.earlier === null)) return false;
  const charged = call.budgets.map(({ id }) => id);
  if (request.budgets.some(({ id, counts }) => counts !== 'egress' && !charged.includes(id))) return false;
  if (request.passkeyOnly && !call.passkeyOnly) return false;
  // The call's own charge may have emptied a budget, and a rule that let the call go cannot vouch for its request.
  const isUnasked =
    call.decision === 'allow' && request.cause === 'impact' && request.impact.class <= call.impact.class;
  return (
    demandOf(request) <= demandOf(call) || isUnasked || (request.cause === 'budget' && demandOf(request) <= 1)
  );
}

/** A tool call and the request that carries it out are one action, with one card and one charge. */
export class Covers {
  private readonly covers = new Map<string, Cover>();
  /** MCP calls whose answer has not come yet. */
  private readonly asked = new Map<string, { call: Case; tab: string | null; same: string }>();

  constructor(private readonly tap: Tap) {}

  /** A page's tool is about to run. It may save a draft on its way to the one grave request. */
  open(source: string, tab: string | null, tool: ToolIntent, call: Case): void {
    const used = new Set<boolean>();
    const claim: Cover['claim'] = (intent, action) => {
      const isWrite = action.kind === 'write';
      if (used.has(isWrite) || !carriesOut({ intent: tool, action: call.action }, { intent, action }))
        return false;
      used.add(isWrite);
      return true;
    };
    this.covers.set(source, { call, tab, until: Date.now() + RUN_MS, claim });
  }

  ended(source: string): void {
    const cover = this.covers.get(source);
    if (cover) cover.until = Math.min(cover.until, Date.now() + RETURNED_MS);
  }

  /** A request is leaving. If it calls an MCP tool, its answer will be read. */
  leaving(requestId: string, tab: string | null, intent: RequestIntent, call: Case): void {
    const same = mcpCallIn(intent)?.call;
    if (same !== undefined) this.asked.set(requestId, { call, tab, same });
  }

  /** Only the server's own `input_required` makes a second call a retry. `null` if there is nothing to read. */
  read(requestId: string, status: number | null): Promise<void> | null {
    const asked = this.asked.get(requestId);
    this.asked.delete(requestId);
    if (!asked || status !== 200) return null;
    const { call, tab, same } = asked;
    const open = (state: string | null): void => {
      const claim: Cover['claim'] = (intent, { kind, impactClass, facts, verbs }) => {
        const retry = mcpCallIn(intent);
        const stakes = ({ amount, recipients, items, secrets }: Action['facts']): string =>
          JSON.stringify([amount, recipients, items, secrets]);
        const isSame =
          kind === call.action.kind &&
          impactClass <= call.action.impactClass &&
          verbs.every((verb) => call.action.verbs.includes(verb)) &&
          stakes(facts) === stakes(call.action.facts);
        return isSame && retry?.call === same && retry.state === state && this.covers.delete(requestId);
      };
      if (state !== null) this.covers.set(requestId, { call, tab, until: Date.now() + INPUT_MS, claim });
    };
    return this.tap.responseText(requestId).then(
      (text) => open(stateAskedFor(text)),
      () => undefined,
    );
  }

  /** The call that this request carries out, if any. */
  claim(tab: string | null, intent: RequestIntent, { action, verdict }: Case): Case | undefined {
    for (const [key, cover] of this.covers) {
      if (cover.until <= Date.now()) this.covers.delete(key);
      else if (cover.tab === tab && isAnswered(cover.call.verdict, verdict) && cover.claim(intent, action))
        return cover.call;
    }
    return undefined;
  }
}
