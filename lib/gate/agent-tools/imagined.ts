import type { Action } from '@/lib/action/action';
import { classify } from '@/lib/action/classify';
import type { RequestIntent } from '@/lib/action/intent';
import type { Endpoint } from '@/lib/action/packs/pack';
import { type ActionName, kindOf } from '@/lib/delegation/proposal';
import { capitalise, describeVerbs } from '@/lib/policy/describe';

const DRAFT = 'Save it as a draft, for the owner to review.';
const SAFER: Partial<Record<ActionName, string>> = {
  message: DRAFT,
  publish: DRAFT,
  delete: 'Archive it, or move it to the trash, if the site can.',
  run: 'Try a dry run first, if the site has one.',
  pay: 'Fill the cart, and leave the checkout to the owner.',
};

export function requestTo(
  url: string,
  method: string,
  body?: string,
  type = 'application/json',
): RequestIntent {
  return {
    type: 'request',
    channel: method === 'GET' ? 'navigation' : 'fetch',
    method,
    url,
    headers: body === undefined ? {} : { 'content-type': type },
    body: body === undefined ? null : { bytes: new TextEncoder().encode(body), missing: 'none' },
    pageUrl: url,
    agentActed: true,
  };
}

/** An ordinary action of this kind at an address, as a site pack would describe it. */
export async function imagine(
  name: ActionName | 'read',
  url: string,
  { recipients, amount }: { recipients?: string[]; amount?: string } = {},
): Promise<Action> {
  const home = `${new URL(url).origin}/`;
  const at = (action: Action): Action => ({ ...action, url, page: { url, site: action.site } });
  if (name === 'read') return at(await classify(requestTo(home, 'GET')));

  const [value, currency] = amount?.split(' ') ?? [];
  const { verbs } = kindOf(name);
  const endpoint: Endpoint = {
    method: 'POST',
    path: '/',
    optional: ['*'],
    kind: name === 'edit' ? 'write' : 'high',
    verbs,
    summary: capitalise(describeVerbs(verbs)),
    facts: {
      ...(recipients && { recipients: ['to'] }),
      ...(amount && { amount: 'amount', currency: 'currency' }),
    },
    safer_route: SAFER[name],
  };
  // A decimal point keeps the amount from being taken for cents.
  const body = { to: recipients?.join(', '), amount: value?.replace(/^\d+$/, '$&.00'), currency };
  const packs = [
    {
      ambit_pack: 1 as const,
      name: 'Ambit',
      verified_live: false,
      sites: 'self-hosted' as const,
      endpoints: [endpoint],
    },
  ];
  return at(await classify(requestTo(home, 'POST', JSON.stringify(body)), { packs }));
}
