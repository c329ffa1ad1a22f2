import { openRecord } from '@/lib/delegation/advance';
import { narrow } from '@/lib/delegation/attenuation';
import { type Budget, BudgetKey, type Delegation } from '@/lib/delegation/delegation';
import { OPEN, WORKING } from '@/lib/delegation/lifecycle';
import { describeLoss, Stage } from '@/lib/delegation/loss';
import { TURNS_PER_TASK } from '@/lib/delegation/proposal';
import { limitOf } from '@/lib/delegation/quantities';
import { type DelegationRecord, lapse, type Records } from '@/lib/delegation/record';
import { chatTarget } from '@/lib/delegation/target';
import { fromTemplate } from '@/lib/delegation/templates';
import { availableBudget } from '@/lib/delegation/tree';
import type { ToolInput, ToolOutput } from '@/lib/messages/agent-tools';
import type { Destination } from '@/lib/messages/chat';
import { withinTargets } from '@/lib/policy/targets';
import { webTabs } from '@/lib/webai/tabs';
import { orThrow } from '@/lib/webai/turns';
import { bindingOf, type Caller, handedOn, pick, watch } from './caller';
import { nextUnder } from './reporting';
import { newDelegationId } from './proposing';

type Progress = ToolOutput<'wait_for_web_ai'>;

/** For a parent that sets no `agent_slots` or turns of its own. */
const MAX_TASKS = 20;

/** A chat changes nothing, so it takes none of the parent's counts, and only its share of the time. */
function shareOf(available: Budget): Budget {
  const turns = Math.min(available.turns ?? Infinity, TURNS_PER_TASK);
  const ms = limitOf(available, 'time')?.toNumber() ?? 3_600_000;
  const share = turns / (available.turns || 2 * TURNS_PER_TASK);
  const counts = BudgetKey.options.filter((key) => typeof available[key] === 'number' && key !== 'tokens');
  return {
    ...Object.fromEntries(counts.map((key) => [key, 0])),
    ...(available.money && { money: available.money.replace(/^\S+/, '0') }),
    ...(available.prompts !== undefined && { prompts: Math.min(turns, available.prompts) }),
    turns,
    time: `${Math.floor((ms * share) / 1000)}s`,
  };
}

function childOf(
  records: Records,
  parent: DelegationRecord,
  { goal, inputs, fields }: ToolInput<'delegate_to_web_ai'>,
): Delegation {
  const draft = fromTemplate('draft', goal, newDelegationId(), Date.now(), []);
  const available = availableBudget(records, parent);
  const wanted = {
    ...draft,
    task: { ...draft.task, inputs },
    state: parent.envelope.state,
    budget: shareOf(available),
    output: { ...draft.output, required_fields: fields },
  };
  return narrow(parent.envelope, wanted, available);
}

/** The gate takes a prompt that Ambit types for the person's own, so the agent's limits are checked here. */
async function reachableTabs(
  { parts }: Caller,
  { envelope }: DelegationRecord,
): Promise<{ id: string; url: string }[]> {
  return (await webTabs()).filter(
    ({ id, url }) =>
      withinTargets(envelope.authority.targets, url) && !parts.driving.passes.some(({ tab }) => tab === id),
  );
}

async function findChat(
  caller: Caller,
  parent: DelegationRecord,
  address?: string,
): Promise<Destination & { via: 'chat' }> {
  const reachable = (await reachableTabs(caller, parent)).filter(
    ({ url }) => !address || new URL(url).origin === new URL(address).origin,
  );
  const chats = (await caller.parts.chats.tabs()).filter(
    ({ tab, site }) => site && reachable.some(({ id }) => id === tab),
  );
  const hosts = [...new Set(chats.map(({ host }) => host))];
  if (hosts.length > 1)
    throw new Error(`Chats are open on ${hosts.join(' and ')}. Give "chat", the address of one.`);
  const chat = chats.at(-1);
  if (!chat?.site)
    throw new Error(
      `No tab shows a known web AI chat within ${parent.envelope.authority.targets.join(', ')}. Open one with your browser tools, let it load, and call again.`,
    );
  return { via: 'chat', tab: chat.tab, site: chat.site };
}

function workingParent(caller: Caller, id: string): DelegationRecord {
  const parent = pick(bindingOf(caller), id);
  if (!WORKING.includes(parent.state) || lapse(caller.parts.delegations.all(), parent, Date.now()))
    throw new Error(`Nothing is sent under ${id} now. ${nextUnder(caller, parent)}`);
  return parent;
}

export async function delegateToWebAi(
  caller: Caller,
  input: ToolInput<'delegate_to_web_ai'>,
): Promise<Progress> {
  const { delegations, chats, standing } = caller.parts;
  const parent = workingParent(caller, input.delegation);
  const { authority } = parent.envelope;
  if (!authority.actions.includes('delegate') || authority.subdelegation.max_depth === 0)
    throw new Error(
      `${parent.id} gives no right to delegate. Call propose_delegation with "web_ai": {"chat": "the chat's address"}.`,
    );
  const destination = await findChat(caller, parent, input.chat);
  const target = chatTarget(standing.chats.find(({ id }) => id === destination.site)!);
  const envelope = childOf(delegations.all(), parent, input);
  if (
    envelope.budget.turns === 0 ||
    handedOn(caller).filter((each) => each.envelope.parent_id === parent.id).length >= MAX_TASKS
  )
    throw new Error(`${parent.id} has no web AI tasks left. Do it yourself, or call propose_delegation.`);

  const trial = await openRecord(delegations.all(), envelope, target, Date.now());
  if (!trial.ok) throw new Error(trial.reason);
  const { loss, prompt } = trial.record;
  if (loss.rendered && loss.rendered.decision !== 'allow')
    throw new Error(
      `Nothing was sent, since part of the task would be lost. Ambit withholds anything that looks like a credential, so leave that out. ${describeLoss(loss.rendered)}`,
    );
  if (prompt.length > (envelope.budget.turns ?? Infinity))
    throw new Error(
      `It would take ${prompt.length} turns, and has ${envelope.budget.turns}. Shorten the inputs.`,
    );

  orThrow(await delegations.open(envelope, target, true));
  try {
    orThrow(await delegations.advance(envelope.id, { type: 'offer' }));
    await chats.start(envelope.id, destination);
  } catch (error) {
    // So that it gives its share of the budget back.
    await delegations.advance(envelope.id, { type: 'revoke' });
    throw error;
  }
  return progressOf(caller, envelope.id);
}

export async function answerWebAi(
  caller: Caller,
  { delegation, text }: ToolInput<'answer_web_ai'>,
): Promise<Progress> {
  const { envelope } = pick(handedOn(caller), delegation);
  const tabs = await reachableTabs(caller, workingParent(caller, envelope.parent_id!));
  const conversation = caller.parts.chats.conversation(delegation);
  if (!conversation?.site || !tabs.some(({ id }) => id === conversation.tab))
    throw new Error('Its chat is no longer open to you. Call delegate_to_web_ai for a new one.');
  if (progressOf(caller, delegation).status === 'waiting')
    throw new Error('The web AI has not replied yet. Call wait_for_web_ai first.');
  await caller.parts.chats.send(delegation, text);
  return progressOf(caller, delegation);
}

const AFTER_REPLY: Record<string, string> = {
  deliver: 'Check the result before you use it. Only the owner can verify and commit it.',
  accept: 'It has accepted, and not delivered yet. Call answer_web_ai with "Go ahead, and deliver."',
  reject: 'It has refused the task.',
};

function progressOf(caller: Caller, id: string): Progress {
  const { state, target, envelope, replies, loss, spent } = pick(handedOn(caller), id);
  const { phase, problem, sent } = caller.parts.chats.conversation(id) ?? {};
  const last = replies.at(-1);
  const underWay =
    OPEN.includes(state) && phase !== undefined && phase !== 'listening' && phase !== 'stopped';
  const reply = !underWay && last && last.at >= (sent?.at ?? 0) ? last : null;
  const status = reply
    ? 'replied'
    : underWay || (phase === 'listening' && !problem && OPEN.includes(state))
      ? 'waiting'
      : 'stopped';
  const held = caller.parts.book.all().some(({ chat }) => chat?.delegation === id);
  const next = {
    replied: AFTER_REPLY[reply?.kind ?? ''] ?? 'Read the reply. You can follow it up with answer_web_ai.',
    waiting: `${held ? 'The prompt waits for the owner. ' : ''}Still waiting. Call wait_for_web_ai.`,
    stopped: problem ?? `The task is ${state}, and no reply will come.`,
  }[status];
  return {
    delegation: id,
    status,
    state,
    chat: target.name,
    reply: reply && {
      kind: reply.kind,
      text: reply.text,
      fields: Object.fromEntries(reply.output.map(({ name, value }) => [name, value])),
      missing: envelope.output.required_fields.filter(
        (field) => !reply.output.some(({ name }) => name === field),
      ),
    },
    loss: Stage.options.flatMap((stage) => {
      const report = loss[stage];
      return report
        ? [{ ...report, stage, lost: Object.values(report.fields).flatMap(({ lost }) => lost) }]
        : [];
    }),
    turns_left: Math.max((envelope.budget.turns ?? 0) - spent.turns, 0),
    next: reply && problem ? `${problem} This is its earlier reply.` : next,
  };
}

export function waitForWebAi(
  caller: Caller,
  { delegation, seconds }: ToolInput<'wait_for_web_ai'>,
): Promise<Progress> {
  return watch(
    seconds,
    () => progressOf(caller, delegation),
    ({ status }) => status !== 'waiting',
  );
}
