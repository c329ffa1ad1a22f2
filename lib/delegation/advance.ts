import { sha256 } from '@/lib/action/digest';
import { Delegation } from './delegation';
import type { DelegationEvent } from './event';
import { canMove, OPEN, WORKING } from './lifecycle';
import { describeLoss } from './loss';
import {
  childrenOf,
  isStale,
  lineageOf,
  parentOf,
  timeUpAt,
  type DelegationRecord,
  type Records,
} from './record';
import { MAX_REPLY_CHARS, parseReply, ReplyMove } from './reply';
import { Refusal, refuseMisfits, Step, type Outcome } from './step';
import type { Target } from './target';
import { misfits } from './tree';
import { verify } from './verification';

type Event<Type> = Extract<DelegationEvent, { type: Type }>;

const REPLIES_KEPT = 50;

/** A new draft with its prompt and loss. A child that changes the root intent starts out escalated. */
export async function openRecord(
  records: Records,
  envelope: Delegation,
  target: Target,
  now: number,
  byAgent = false,
): Promise<Outcome> {
  const { id, state, parent_id } = envelope;
  if (records.some((other) => other.id === id)) return { ok: false, reason: `id: ${id} is in use already.` };
  const parent = records.find((other) => other.id === parent_id);
  const draft: DelegationRecord = {
    version: 1,
    id,
    envelope,
    target,
    intentHash: parent?.intentHash ?? (await sha256(envelope.intent)),
    state: 'draft',
    createdAt: now,
    offeredAt: null,
    granted: false,
    ...(byAgent && { byAgent }),
    currentVersion: parent?.envelope.state.ref === state.ref ? parent.currentVersion : state.version,
    prompt: [],
    seen: {},
    loss: {},
    replies: [],
    delivery: null,
    verification: null,
    spent: { turns: 0, tokens: 0 },
    moves: [],
    receipts: [],
  };
  const drifted = draft.intentHash !== (await sha256(envelope.intent));
  return new Step(records, draft, now).run((step) => {
    refuseMisfits(misfits(records, draft).filter(({ field }) => field !== 'intent'));
    if (parent) {
      step.requireSound(parent);
      step.move('delegate_further', step.edit(parent));
    }
    step.prepare();
    if (drifted) step.move('escalate');
  });
}

function offer(step: Step, { proof, grant = false }: Event<'offer'>): void {
  const { record, records, now } = step;
  step.move('offer');
  refuseMisfits(misfits(records, record));
  step.requireSound();
  const loss = (record.loss.rendered = step.measure(record.prompt));
  if (loss.decision === 'deny')
    throw new Refusal(
      `${describeLoss(loss)} Work that cannot be undone is not handed over with such a loss.`,
    );
  if (loss.decision === 'step_up_required' && proof !== 'step_up')
    throw new Refusal(describeLoss(loss), 'step_up');
  if (loss.decision === 'approval_required' && !proof) throw new Refusal(describeLoss(loss), 'approval');
  if (grant && (record.target.kind !== 'agent' || record.envelope.authority.expires === undefined))
    throw new Refusal('Only a delegation to a browser agent, with authority.expires set, can be a grant.');
  record.granted = grant;
  record.offeredAt ??= now;
  step.receipt('delegation');
}

function measure(step: Step, { stage, text, turn = 0 }: Event<'measure'>): void {
  const { record } = step;
  if (turn >= record.prompt.length) throw new Refusal(`The prompt has no turn ${turn + 1}.`);
  if (text === null) {
    delete record.seen[stage];
    delete record.loss[stage];
    return;
  }
  // Turns that are still to come are taken as rendered, so that each is judged before it leaves.
  const turns = (record.seen[stage] ?? record.prompt).with(turn, text);
  record.seen[stage] = turns;
  record.loss[stage] = step.measure(turns);
}

function takeTurn(step: Step, { chars }: Event<'turn'>): void {
  const { record, records, now } = step;
  step.requireAuthority();
  if (
    ![...WORKING, 'countered', 'escalated', 'delivered'].includes(record.state) ||
    record.offeredAt === null
  )
    throw new Refusal(`The delegation ${record.id} is ${record.state}, so nothing is sent under it.`);
  step.charge(1, chars);
  for (const each of lineageOf(records, record).map((above) => step.edit(above))) {
    const { budget } = each.envelope;
    const over = (['turns', 'tokens'] as const).find((key) => each.spent[key] > (budget[key] ?? Infinity));
    const usedUp = over ?? (now >= timeUpAt(each) ? 'time' : null);
    if (usedUp) throw new Refusal(`The delegation ${each.id} has used up its ${usedUp}.`);
  }
}

function takeReply(step: Step, { text, as }: Event<'reply'>): void {
  const { record, now } = step;
  step.requireAuthority();
  if (record.offeredAt === null) throw new Refusal(`The delegation ${record.id} has not been offered.`);
  const reply = parseReply(record.envelope, text, as);
  if (reply.kind === 'echo') throw new Refusal('That is an echo of the prompt, and not a reply.');
  if (reply.kind === 'incomplete') throw new Refusal('The reply is not finished.');
  // The person's classification takes the place of the unstructured reply.
  const last = record.replies.at(-1);
  if (last?.kind === 'unstructured' && last.text === reply.text) record.replies.pop();
  else step.charge(0, reply.text.length);
  record.replies = [...record.replies, { ...reply, at: now }].slice(-REPLIES_KEPT);

  const move = ReplyMove.safeParse(reply.kind).data;
  if (!move || (move === 'accept' && (record.state === 'accepted' || record.state === 'executing'))) return;
  if (!canMove(record.state, 'checkpoint') && !['countered', 'delivered'].includes(record.state))
    throw new Refusal(`The delegation ${record.id} is ${record.state}, so a reply cannot move it.`);
  step.move(move);
  if (move === 'reject') step.revokeDescendants();
  if (move === 'accept' || move === 'partial_accept' || (move === 'deliver' && !record.loss.acknowledged)) {
    const { wire, composer } = record.seen;
    record.loss.acknowledged = step.measure(wire ?? composer ?? record.prompt, reply.repeated);
  }
  if (move !== 'deliver') return;
  Object.assign(record, { delivery: reply, verification: null });
  step.receipt('execution');
}

function revise(step: Step, { envelope }: Event<'revise'>): void {
  const { record, records } = step;
  step.move('revise');
  const { id, root_id, parent_id, intent, state } = record.envelope;
  if (envelope.intent !== (parentOf(records, record)?.envelope.intent ?? intent))
    throw new Refusal('intent: the root intent cannot change. Start a new delegation.');
  record.envelope = Delegation.parse({ ...envelope, id, root_id, parent_id });
  if (envelope.state.ref !== state.ref || envelope.state.version !== state.version)
    record.currentVersion = envelope.state.version;
  const revised = records.map((each) => (each.id === id ? record : each));
  refuseMisfits(misfits(revised, record));
  const open = childrenOf(revised, id).filter((child) => OPEN.includes(child.state));
  const outgrown = open.find((child) => misfits(revised, child).length > 0);
  if (outgrown) throw new Refusal(`Its child ${outgrown.id} would exceed it. Revoke that one first.`);
  step.prepare();
}

/** A refresh starts the work again on the current state. A rebase keeps it, to be verified anew. */
function catchUp(step: Step, move: 'refresh' | 'rebase'): void {
  const { record } = step;
  if (!isStale(record)) throw new Refusal(`The state of ${record.id} is current.`);
  step.move(move, record, move === 'rebase' && record.state === 'verified' ? 'delivered' : undefined);
  record.envelope.state.version = record.currentVersion;
  record.verification = null;
  if (record.state === 'draft') step.prepare();
}

function apply(step: Step, event: DelegationEvent): void {
  const { record, records, now } = step;
  switch (event.type) {
    case 'offer':
      return offer(step, event);
    case 'measure':
      return measure(step, event);
    case 'turn':
      return takeTurn(step, event);
    case 'reply':
      return takeReply(step, event);
    case 'revise':
      return revise(step, event);
    case 'refresh':
    case 'rebase':
      return catchUp(step, event.type);
    case 'declare_state':
      for (const other of records) {
        const { root_id, state } = other.envelope;
        if (
          OPEN.includes(other.state) &&
          root_id === record.envelope.root_id &&
          state.ref === record.envelope.state.ref
        )
          step.edit(other).currentVersion = event.version;
      }
      return;
    case 'verify':
      record.verification = record.delivery && verify(record.envelope, record.delivery, event.confirmed, now);
      step.move('verify', record, record.verification?.passed ? 'verified' : 'delivered');
      return step.receipt('verification');
    case 'commit':
      step.move('commit');
      step.requireSound();
      return step.receipt('commit');
    case 'resume':
      step.requireAuthority();
      // Terms that were never offered, or were revised since, go back to being a draft.
      step.move('resume', record, isOffered(record) ? 'executing' : 'draft');
      if (event.note) record.moves.at(-1)!.note = event.note;
      return;
    case 'revoke':
    case 'reject':
    case 'close':
      step.move(event.type);
      if (event.type === 'revoke') step.receipt('revocation');
      if (event.type === 'close' && record.target.kind === 'agent' && record.offeredAt !== null)
        step.receipt('release');
      return step.revokeDescendants();
    default:
      return step.move(event.type);
  }
}

function isOffered({ moves }: DelegationRecord): boolean {
  return moves.findLast(({ move, state }) => move === 'offer' || state === 'draft')?.move === 'offer';
}

/** What an event makes of a delegation and of its relatives, or why it is refused. `records` is left as it is. */
export function advance(records: Records, id: string, event: DelegationEvent, now: number): Outcome {
  const record = records.find((each) => each.id === id);
  if (!record) return { ok: false, reason: 'There is no such delegation.' };
  if (event.type === 'reply' && event.text.length > MAX_REPLY_CHARS)
    return { ok: false, reason: `The reply is longer than the limit of ${MAX_REPLY_CHARS} characters.` };
  return new Step(records, record, now).run((step) => apply(step, event));
}
