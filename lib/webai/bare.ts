import { promptOnWire } from '@/lib/action/chats/wire';
import type { RequestIntent } from '@/lib/action/intent';
import { openRecord } from '@/lib/delegation/advance';
import { narrow } from '@/lib/delegation/attenuation';
import { measureLoss } from '@/lib/delegation/loss';
import { childrenOf, latestLoss } from '@/lib/delegation/record';
import { masked } from '@/lib/delegation/render';
import { chatTarget } from '@/lib/delegation/target';
import { fromTemplate } from '@/lib/delegation/templates';
import { availableBudget } from '@/lib/delegation/tree';
import { type ChatTurn, MAX_TURN_CHARS } from '@/lib/messages/chat';
import { degradation } from './degradation';
import type { Surroundings } from './surroundings';
import { orThrow, turnOf } from './turns';
import type { Found } from './wire';

/**
 * A bound agent's own prompt to a chat. The person is offered the envelope once for each delegation and site, if
 * there is anybody to ask and the delegation may have a child. Every bare turn's receipt states its loss.
 */
export async function examineBare(
  { standing, delegations }: Surroundings,
  parentId: string,
  intent: RequestIntent,
  attended: boolean,
): Promise<Found | null> {
  const [records, parent, now] = [delegations.all(), delegations.get(parentId), Date.now()];
  const site = standing.chats.find((each) => promptOnWire(each, intent)?.prompt?.trim());
  const text = site && promptOnWire(site, intent)?.prompt;
  if (!parent || !site || !text) return null;

  const goal = masked(text).trim().slice(0, MAX_TURN_CHARS);
  const wanted = fromTemplate('draft', goal, `dlg-${crypto.randomUUID().slice(0, 8)}`, now);
  const { state } = parent.envelope;
  const envelope = narrow(parent.envelope, { ...wanted, state }, availableBudget(records, parent));
  const target = chatTarget(site);
  const isFirst = !childrenOf(records, parentId).some((each) => each.target.name === target.name);
  const fits =
    isFirst && goal === masked(text).trim() && (await openRecord(records, envelope, target, now)).ok;
  const loss = measureLoss(envelope, goal, 'chat', { inherited: latestLoss(parent)?.accumulated });
  const decision = fits && attended ? 'approval_required' : 'allow';
  const found = degradation('bare', { ...loss, decision });
  const child = fits ? { envelope, target } : null;
  return { turn: turnOf(parentId, text, { stage: 'bare', degradation: found, child }), text };
}

/** Keeps the loss of a prompt that goes without its envelope, as a child that is closed at once. */
export async function recordBare({ delegations }: Surroundings, { child }: ChatTurn): Promise<void> {
  if (!child || !(await delegations.open(child.envelope, child.target)).ok) return;
  const { id, task } = child.envelope;
  const parts = delegations.get(id)?.prompt ?? [];
  for (const turn of parts.keys())
    orThrow(
      await delegations.advance(id, { type: 'measure', stage: 'wire', text: turn ? '' : task.goal, turn }),
    );
  orThrow(await delegations.advance(id, { type: 'close' }));
}
