import { parsePack } from '@/lib/action/packs/pack';
import type { PanelRequest } from '@/lib/messages/panel';
import {
  CORRECTIONS,
  describeCorrection,
  describeRaise,
  isCorrectable,
  type Terms,
} from '@/lib/messages/terms';
import type { Ticket } from '@/lib/messages/ticket';
import { describeGrant, type Grant } from '@/lib/policy/grant';
import { advanceGrant, grantFrom } from '@/lib/policy/grant-options';
import { raiseEvent } from '@/lib/policy/history';
import { readLimit } from '@/lib/policy/typed';
import { controlEntry } from '@/lib/receipts/entries';
import type { Approver, Entry } from '@/lib/receipts/receipt';
import type { Parts } from './parts';

/** Something that lets more through from now on. It needs step-up once a method is enrolled. */
interface Widening {
  text: string;
  apply: (approvers: Approver[]) => Promise<void>;
}

const receiptOf = ({ action }: Ticket, summary: string, approvers: Approver[]): Entry =>
  controlEntry('policy_changed', summary, { site: action.site, approvers });

function raising({ ledger, standing }: Parts, ticket: Ticket, id: string, typed: string): Widening {
  const budget = ticket.verdict.budgets.find((each) => each.id === id);
  if (!budget) throw new Error(`${ticket.id} no longer draws on that budget.`);
  const limit = readLimit(budget, typed);
  const text = describeRaise(budget, limit);
  const apply = async (approvers: Approver[]): Promise<void> => {
    const event = raiseEvent(budget, limit, Date.now());
    const receipt = receiptOf(
      ticket,
      `Raised a budget of ${budget.envelope ?? 'the default preset'}. ${text}`,
      approvers,
    );
    await ledger.commit({ history: [event], receipts: [receipt] });
    standing.remember(event);
  };
  return { text, apply };
}

function granting(
  { standing }: Parts,
  ticket: Ticket,
  { scope, lifetime }: NonNullable<Terms['grant']>,
): Widening {
  const grant = ticket.offer && grantFrom(ticket.action, scope, lifetime, Date.now());
  if (!grant) throw new Error(`No grant can cover requests like ${ticket.id}.`);
  return { text: describeGrant(grant), apply: (approvers) => standing.grants.add([grant], approvers) };
}

function correcting({ standing }: Parts, ticket: Ticket, correction: keyof typeof CORRECTIONS): Widening {
  if (!isCorrectable(ticket)) throw new Error(`${ticket.id} cannot be corrected.`);
  const { kind, verb } = CORRECTIONS[correction];
  const text = describeCorrection(ticket, correction);
  const apply = (approvers: Approver[]): Promise<void> =>
    standing.shapes.confirm(ticket.action, { type: 'correction', kind, verb }, [
      receiptOf(ticket, text, approvers),
    ]);
  return { text, apply };
}

/** Built here from the ticket, so that the panel can only choose among what a card offers. */
export function wideningsOf(
  parts: Parts,
  ticket: Ticket,
  { raise = {}, grant, correction }: Terms,
): Widening[] {
  return [
    ...Object.entries(raise).map(([id, typed]) => raising(parts, ticket, id, typed)),
    ...(grant ? [granting(parts, ticket, grant)] : []),
    ...(correction ? [correcting(parts, ticket, correction)] : []),
  ];
}

/** Authorises an unattended run in advance, with one grant for each verb. */
export async function authorise(
  { standing, stepUp }: Parts,
  { proofs, ...terms }: PanelRequest<'authorise'>,
): Promise<void> {
  const { sites, permissions, lifetime } = terms;
  if (permissions.some(({ verb, when }) => verb === 'transact' && !when.amount?.lte))
    throw new Error('Payments need a highest amount.');
  const grants = (): Grant[] =>
    permissions.map(({ verb, when }) => advanceGrant({ sites, verbs: [verb], when }, lifetime, Date.now()));
  const text = grants()
    .map((grant) => `${describeGrant(grant)}.`)
    .join('\n');
  const approvers = await stepUp.verify({ id: 'advance grant', text, terms }, proofs);
  await standing.grants.add(grants(), approvers);
  standing.onChange();
}

/** A pack can call any request harmless. */
export async function importPack(
  { standing, stepUp }: Parts,
  { text, proofs }: PanelRequest<'importPack'>,
): Promise<void> {
  const pack = parsePack(text);
  const subject = { id: 'site pack', text: `Import the site pack ${pack.name}`, terms: text };
  await standing.setPack(pack.name, pack, await stepUp.verify(subject, proofs));
}

/** A chat site's sends run unasked, so adding one widens what is allowed. */
export async function saveChatSite(
  { standing, stepUp }: Parts,
  { site, proofs }: PanelRequest<'saveChatSite'>,
): Promise<void> {
  if (site.hosts === 'self-hosted') throw new Error('Name the host of the chat site.');
  const text = `Treat ${site.hosts.join(', ')} as a chat, whose turns run unasked`;
  const approvers = await stepUp.verify({ id: 'chat site', text, terms: site }, proofs);
  await standing.setChatSite(site.id, { ...site, verified_live: false }, approvers);
}
