import { promptOnWire, type Sent } from '@/lib/action/chats/wire';
import type { RequestIntent } from '@/lib/action/intent';
import { readBody } from '@/lib/action/parse/body';
import { markersOf, squeeze } from '@/lib/delegation/markers';
import type { DelegationRecord } from '@/lib/delegation/record';
import type { ChatTurn, Conversation } from '@/lib/messages/chat';
import { degradationOf, partIn } from './degradation';
import type { Surroundings } from './surroundings';
import { isCharged, orThrow, refusalOf, turnOf } from './turns';

/** A request that belongs to a delegation's chat. `text` is its prompt, if that can be read. */
export interface Found {
  turn: ChatTurn;
  text: string | null;
}

const UNCHECKED: Conversation['phase'][] = ['asking', 'inserting'];
const PENDING: Conversation['phase'][] = [...UNCHECKED, 'ready', 'sending', 'held'];
const EARLY = 'It would send the prompt before Ambit has checked it.';

/** A chat goes on as an ordinary one once its delegation is committed or closed. */
export const isOver = ({ state }: DelegationRecord): boolean => state === 'committed' || state === 'closed';

async function takeSend(
  around: Surroundings,
  { id, outgoing, phase, strayed }: Conversation,
  record: DelegationRecord,
  { prompt }: Sent,
  isPending: boolean,
): Promise<Found> {
  const { delegations, conversations } = around;
  const copied = prompt === null ? null : partIn(record, markersOf(id).open, prompt);
  const part = copied ?? (isPending ? (outgoing?.part ?? null) : null);
  const meant = part === null ? (isPending ? outgoing?.text : undefined) : record.prompt[part];
  const isOutgoing = PENDING.includes(phase) && meant !== undefined && meant === outgoing?.text;
  const turn = turnOf(id, prompt ?? meant ?? '', {
    outgoing: isOutgoing,
    own: isOutgoing && prompt !== null && squeeze(meant).includes(squeeze(prompt)),
    refusal: prompt === null && UNCHECKED.includes(phase) ? EARLY : null,
    degradation:
      part === null || prompt === null
        ? null
        : degradationOf(delegations.all(), record, 'wire', part, prompt),
  });
  const refusal = refusalOf(around, turn);
  if (isOutgoing && phase !== 'asking') {
    const problem =
      refusal ?? (turn.degradation?.decision === 'deny' ? turn.degradation.reasons.join(' ') : null);
    await conversations.update(id, { phase: problem ? 'stopped' : 'held', problem });
  }
  if (part !== null && !refusal)
    orThrow(
      await delegations.advance(id, {
        type: 'measure',
        stage: 'wire',
        text: strayed ? null : prompt,
        turn: part,
      }),
    );
  return { turn, text: prompt };
}

/** The prompt in a request that is no known send: a draft that the site saves, or a send that Ambit cannot read. */
async function takeStray(around: Surroundings, { id, phase, outgoing }: Conversation): Promise<Found | null> {
  const turn = turnOf(id, outgoing?.text ?? '', { outgoing: true });
  const refusal = UNCHECKED.includes(phase) ? EARLY : refusalOf(around, turn);
  if (refusal) return { turn: { ...turn, refusal }, text: null };
  // A site that saves the turn which the gate is holding would give it away.
  if (phase === 'held' && around.book.all().some(({ chat }) => chat?.delegation === id))
    return { turn: { ...turn, refusal: EARLY }, text: null };
  if (phase !== 'held') await around.conversations.update(id, { strayed: true });
  return null;
}

/** Finds the delegation that a request is a turn of, whoever sent it, and measures its prompt. */
export async function examine(
  around: Surroundings,
  tab: string | null,
  intent: RequestIntent,
): Promise<Found | null> {
  const { conversations, delegations, standing } = around;
  const live = conversations.all().flatMap((conversation) => {
    const record = delegations.get(conversation.id);
    return record && !isOver(record) ? [{ conversation, record }] : [];
  });
  if (live.length === 0) return null;

  const sites = [...live.flatMap(({ conversation }) => conversation.site ?? []), ...standing.chats];
  const sends = sites.flatMap((site) => promptOnWire(site, intent) ?? []);
  const sent = sends.find(({ prompt }) => prompt !== null) ?? sends[0];
  const onPage = ({ origin }: Conversation): boolean => `${intent.pageUrl}/`.startsWith(`${origin}/`);
  // A site's worker has no tab.
  const isHere = (each: Conversation): boolean => onPage(each) && (tab === null || tab === each.tab);
  const pending = live.find(
    ({ conversation }) => isHere(conversation) && PENDING.includes(conversation.phase),
  );
  const carries = ({ id }: Conversation): boolean =>
    (intent.url + readBody(intent.body, intent.headers).text).includes(markersOf(id).open);
  if (!sent) return pending && carries(pending.conversation) ? takeStray(around, pending.conversation) : null;

  const owner =
    live.find(({ record }) => sent.prompt?.includes(markersOf(record.id).open)) ??
    pending ??
    live.find(
      ({ conversation, record }) =>
        carries(conversation) ||
        (isHere(conversation) &&
          (conversation.address === intent.pageUrl ||
            partIn(record, markersOf(record.id).open, sent.prompt ?? '') !== null)),
    );
  return owner ? takeSend(around, owner.conversation, owner.record, sent, owner === pending) : null;
}

/** Counts a turn that is about to leave. Rejects if its delegation has none left. */
export async function charge(around: Surroundings, turn: ChatTurn): Promise<void> {
  const { delegation: id, chars } = turn;
  const refusal = refusalOf(around, turn);
  if (refusal) throw new Error(refusal);
  if (!isCharged(around, turn)) orThrow(await around.delegations.advance(id, { type: 'turn', chars }));
  const { outgoing } = around.conversations.get(id);
  if (turn.outgoing && outgoing)
    await around.conversations.update(id, { outgoing: { ...outgoing, charged: true } });
}
