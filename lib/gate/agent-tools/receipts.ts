import { readReceipts, receiptsOfAll } from '@/lib/ledger/receipt-queries';
import type { ToolInput, ToolOutput } from '@/lib/messages/agent-tools';
import type { Receipt } from '@/lib/receipts/receipt';
import { type Caller, handedOn, isOwn, offeredTo } from './caller';

type Told = Exclude<Receipt, { type: 'control' }>;

const PAGE = 200;
/** How far back one call reads, so that no call keeps the gate's worker busy. */
const MAX_READ = 5000;

/** An outcome names no agent, so it belongs to whoever its action's decision names. */
async function ownAmong(caller: Caller, receipts: Receipt[]): Promise<Told[]> {
  const outcomes = receipts.filter((receipt) => receipt.type === 'outcome');
  const related = [...receipts, ...(await receiptsOfAll(outcomes.map(({ action_id }) => action_id)))];
  const actions = new Set(
    related.flatMap((each) => (each.type === 'decision' && isOwn(caller, each.agent) ? each.action_id : [])),
  );
  const delegations = [...offeredTo(caller), ...handedOn(caller)].map(({ id }) => id);
  return receipts
    .filter((receipt) => receipt.type !== 'control')
    .filter((each) =>
      each.type === 'delegation' ? delegations.includes(each.delegation) : actions.has(each.action_id),
    );
}

/** The caller's receipts of this run, newest first, until there are `enough`. `rest` is where to go on, if anywhere. */
export async function ownReceipts(
  caller: Caller,
  wanted: (receipt: Receipt) => boolean,
  enough: number,
  before = Infinity,
): Promise<{ found: Told[]; rest: number | null }> {
  const { ledger, run } = caller.parts;
  // What has just been decided may still be on its way to the disk.
  await ledger.commit({});
  const id = run.current?.id;
  const found: Told[] = [];
  let last = id === undefined ? 0 : Math.min(before - 1, ledger.span.last.seq);
  for (let read = 0; last > 0 && found.length < enough && read < MAX_READ; read += PAGE) {
    const page = (await readReceipts(last - PAGE, last)).filter((each) => each.run === id);
    found.push(...(await ownAmong(caller, page.filter(wanted))).reverse());
    // A run's receipts follow one another, so a page with any other has reached its start.
    last = page.length < PAGE ? 0 : last - PAGE;
  }
  if (found.length > enough) return { found: found.slice(0, enough), rest: found[enough - 1]!.seq };
  return { found, rest: last > 0 ? last + 1 : null };
}

export async function listReceipts(
  caller: Caller,
  { limit, before }: ToolInput<'list_receipts'>,
): Promise<ToolOutput<'list_receipts'>> {
  const { found, rest } = await ownReceipts(caller, () => true, limit, before);
  const receipts = found.map((each) => ({
    delegation: null,
    reasons: [],
    note: null,
    ...each,
    time: each.timestamp,
    result: each.type === 'decision' ? each.decision : each.type === 'outcome' ? each.outcome : each.stage,
  }));
  return { run: caller.parts.run.current?.id ?? null, receipts, next_before: rest };
}
