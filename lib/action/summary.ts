import type { Amount, Facts } from './action';
import { EFFECTS, type Finding } from './finding';

export function sayList(names: string[]): string {
  return names.length > 3 ? `${names.slice(0, 2).join(', ')} and ${names.length - 2} more` : names.join(', ');
}

export function sayAmount(amount: Amount | null): string {
  if (amount === null) return 'an unknown amount';
  const [whole, fraction] = amount.value.split('.');
  const value = fraction === undefined ? whole : `${whole}.${fraction.padEnd(2, '0')}`;
  return `${value} ${amount.currency ?? '(currency not named)'}`;
}

const SPOKEN: Record<string, string> = {
  ...{
    repo: 'repository',
    org: 'organisation',
    msg: 'message',
    email: 'mail',
    me: 'account',
    pwd: 'password',
  },
  ...{ pull: 'pull request', pr: 'pull request', pullrequest: 'pull request', mergerequest: 'merge request' },
  ...{
    apikey: 'API key',
    sshkey: 'SSH key',
    gpgkey: 'GPG key',
    deploykey: 'deploy key',
    accesskey: 'access key',
  },
  ...{
    '2fa': 'two-factor sign-in',
    mfa: 'two-factor sign-in',
    twofactor: 'two-factor sign-in',
    hook: 'webhook',
  },
  ...{
    paymentmethod: 'payment method',
    paymentintent: 'payment',
    bankaccount: 'bank account',
    completion: 'prompt',
  },
};

export function sayNoun(noun: string): string {
  return SPOKEN[noun] ?? noun;
}

/** One line to decide on. `others` counts the further effects of the same request. */
export function summarise(
  lead: Finding,
  facts: Facts,
  site: string,
  endpoint: string,
  others: number,
): string {
  return (
    headline(lead, facts, site, endpoint) +
    (others > 0 ? `, and ${others} more ${others === 1 ? 'action' : 'actions'}` : '')
  );
}

function headline(
  { kind, says, verbs, noun, signIn }: Finding,
  facts: Facts,
  site: string,
  endpoint: string,
): string {
  const { target, recipients, role, items } = facts;
  if (kind === 'unknown') return `${says} to ${site}: ${endpoint}`;
  if (kind === 'noise' || signIn || verbs[0] === 'discover') return `${says} ${site}`;
  if (kind === 'read') return `${says} ${target ?? site}`;
  if (says === EFFECTS.pay.says) {
    const again = verbs.includes('schedule') ? ', repeatedly' : '';
    if (noun === 'refund') return `Refund ${sayAmount(facts.amount)} on ${site}`;
    return `Pay ${sayAmount(facts.amount)} to ${facts.payee ?? site}${again}`;
  }
  const people = recipients && sayList(recipients);
  if (verbs[0] === 'communicate' && says !== EFFECTS.approve.says) {
    const isMail =
      recipients?.every((each) => each.includes('@')) && /^(message|draft|mail|email|)$/.test(noun ?? '');
    const thing = isMail
      ? 'mail'
      : withArticle(sayNoun(noun === undefined || noun === 'chat' ? 'message' : noun));
    const place =
      target !== null && target.includes(' on ') ? target.slice(target.indexOf(' on ')) : ` on ${site}`;
    const isPosted =
      !people &&
      /^(comment|reply|review|answer|issue|pull|pullrequest|mergerequest|discussion)$/.test(noun ?? '');
    return `${isPosted ? 'Post' : says} ${thing}${people ? ` to ${people}` : place}`;
  }
  const as = role === null ? '' : ` (${role})`;
  if (says === EFFECTS.invite.says) return `Invite ${people ?? 'someone'} on ${site}${as}`;
  const many = items !== null && items > 1 ? `${items} items` : null;
  const object = many ? `${many} on ${site}` : (target ?? `something on ${site}`);
  const where =
    target !== null && !many && noun !== undefined && target === sayNoun(noun) ? ` on ${site}` : '';
  return `${says} ${object}${where}${people ? ` for ${people}` : ''}${as}`;
}

function withArticle(noun: string): string {
  return noun === 'mail' ? noun : `${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}`;
}
