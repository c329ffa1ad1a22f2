import type { Amount, Facts } from './action';
import { EFFECTS, isDoubtedWrite, type Finding } from './finding';

const SPOKEN: Record<string, string> = {
  debitnote: 'debit note',
  usagerecord: 'billed usage',
  meterevent: 'billed usage',
  exportconfig: 'standing export',
  exportconfiguration: 'standing export',
  perm: 'permission',
  repo: 'repository',
  org: 'organisation',
  msg: 'message',
  email: 'mail',
  pull: 'pull request',
  pr: 'pull request',
  apikey: 'API key',
  sshkey: 'SSH key',
  gpgkey: 'GPG key',
  '2fa': 'two-factor sign-in',
  mfa: 'two-factor sign-in',
  twofactor: 'two-factor sign-in',
  hook: 'webhook',
  paymentintent: 'payment',
  completion: 'prompt',
  giftwrapping: 'gift wrapping',
  leavepolicy: 'leave policy',
  timeoffpolicy: 'leave policy',
  paycode: 'pay code',
  nominalcode: 'nominal code',
  texttrack: 'text track',
  textblock: 'text block',
  textmodule: 'text block',
  contactaddress: 'contact address',
  promotionalcode: 'promotional code',
  taxrule: 'tax rule',
  emailaddress: 'mail address',
  billingaddress: 'billing address',
  mergefield: 'merge field',
  signupform: 'sign-up form',
  slapolicy: 'service level',
  salespolicy: 'sales policy',
  giftmessage: 'gift message',
  oncall: 'on-call duty',
  timelog: 'time log',
  calllog: 'call log',
  timetracking: 'time tracking',
  userright: 'user rights',
  vacationresponse: 'automatic reply',
};
const POSTED = /^(comment|reply|review|answer|issue|pull|pullrequest|mergerequest|discussion)$/;

export function sayList(names: string[]): string {
  return names.length > 3 ? `${names.slice(0, 2).join(', ')} and ${names.length - 2} more` : names.join(', ');
}

export function sayAmount(amount: Amount | null): string {
  if (amount === null) return 'an unknown amount';
  const [whole, fraction] = amount.value.split('.');
  const value = fraction === undefined ? whole : `${whole}.${fraction.padEnd(2, '0')}`;
  return `${value} ${amount.currency ?? '(currency not named)'}`;
}

/** The vocabulary writes compounds as one word, and people do not. */
export function sayNoun(noun: string): string {
  return (
    SPOKEN[noun] ??
    noun.replace(/(?<=[a-z]{4})(token|key|request|link|account|method|card|rule|secret|book|group)$/, ' $1')
  );
}

/** One line to decide on. `others` counts the further effects of the same request. */
export function summarise(
  findings: [Finding, ...Finding[]],
  facts: Facts,
  site: string,
  endpoint: string,
  others: number,
): string {
  const more = others > 0 ? `, and ${others} more ${others === 1 ? 'action' : 'actions'}` : '';
  const [lead] = findings;
  const place = site || 'this site';
  if (lead.kind !== 'unknown') return headline(lead, facts, place) + more;
  // An edit that is understood must not lend its words to a part that is not.
  if (others > 0 || findings.some((each) => each.kind === 'unknown' && !isDoubtedWrite(each)))
    return `${EFFECTS.unknown.says} to ${place}: ${endpoint}${more}`;
  // Where the name itself is in doubt, "update" alone would be too mild.
  const isPlain = findings.every(({ kind, doubted }) => kind !== 'unknown' || doubted !== undefined);
  return `${headline(lead, facts, place)}, and perhaps more${isPlain ? '' : `: ${endpoint}`}`;
}

function headline(lead: Finding, facts: Facts, site: string): string {
  const { kind, says, verbs, noun, signIn } = lead;
  const { target, recipients, role, items } = facts;
  if (kind === 'noise' || signIn || verbs[0] === 'discover') return `${says} ${site}`;
  if (kind === 'read') return `${says} ${target ?? site}`;

  const people = recipients && sayList(recipients);
  const [thing = '', holder] = target?.split(' on ') ?? [];
  const isNamed = thing !== '' && thing !== sayNoun(noun ?? '');
  const place = holder ?? site;
  const as = role === null ? '' : ` (${role})`;
  switch (says) {
    case EFFECTS.pay.says:
      if (noun === 'refund') return `Refund ${sayAmount(facts.amount)} on ${site}`;
      return `Pay ${sayAmount(facts.amount)} to ${facts.payee ?? site}${verbs.includes('schedule') ? ', repeatedly' : ''}`;
    case EFFECTS.invite.says:
      return `Invite ${people ?? 'someone'} on ${site}${as}`;
    case EFFECTS.forward.says:
      return `${says} ${people ? `to ${people}` : `from ${site}`}`;
    case EFFECTS.access.says:
      return people ? `${says} for ${people}${as} on ${place}` : `${says}${as} on ${isNamed ? thing : place}`;
  }
  if (verbs[0] === 'communicate' && says !== EFFECTS.approve.says) return sayMessage(lead, recipients, place);
  if (items !== null && items > 1) return `${says} ${items} items on ${site}`;
  if (says === EFFECTS.schedule.says && thing === 'schedule') return `Set up a schedule on ${place}`;
  const whom = people && !thing.endsWith(people) ? ` for ${people}` : '';
  return `${says} ${isNamed ? thing : `${thing || 'something'} on ${place}`}${whom}${as}`;
}

function sayMessage({ says, noun = 'message' }: Finding, recipients: string[] | null, place: string): string {
  const isMail = recipients?.every((each) => each.includes('@')) && /^(message|draft|mail|email)$/.test(noun);
  const word = isMail ? 'mail' : sayNoun(/^(chat|user)$/.test(noun) ? 'message' : noun);
  const thing = word === 'mail' ? word : `${/^[aeiou]/.test(word) ? 'an' : 'a'} ${word}`;
  if (recipients) return `${says} ${thing} to ${sayList(recipients)}`;
  return `${POSTED.test(noun) ? 'Post' : says} ${thing} on ${place}`;
}
