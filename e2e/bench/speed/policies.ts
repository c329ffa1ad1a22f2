import { setFlagsFromString } from 'node:v8';
import { preparsePolicySet, statefulIsAuthorized } from '@cedar-policy/cedar-wasm/nodejs';
import type { Action } from '@/lib/action/action';
import { action } from '@/lib/policy/testing/actions';

// Node 20 can crash when it deoptimises a function into which a call to Cedar's WebAssembly was inlined.
setFlagsFromString('--no-turbo-inline-js-wasm-calls');

/** One rule, in both languages. */
interface Twin {
  ambit: object;
  cedar: string;
}

const twin = (verb: string, decision: 'allow' | 'deny', when: object, condition: string): Twin => ({
  ambit: { verb, decision, when },
  cedar: `${decision === 'allow' ? 'permit' : 'forbid'}(principal, action == Action::"${verb}", resource) when { ${condition} };`,
});

/** Ten rules about one team, over five verbs and six kinds of condition. */
function rulesFor(host: string, team: number): Twin[] {
  const [domain, rival, payee] = [`team${team}.example`, `rival${team}.example`, `shop ${team}`];
  const [people, dollars, items] = [2 + (team % 4), 20 + 5 * (team % 10), 3 + (team % 5)];
  const under = (path: string) => `https://${host}/teams/${team}/${path}*`;
  const at = (path: string) => ({ url: { in: [under(path)] } });
  const like = (path: string) => `context.url like "${under(path)}"`;
  return [
    twin(
      'communicate',
      'allow',
      { recipients: { lte: people }, recipient_domains: { in: [domain, 'example.com'] } },
      `context.recipients <= ${people} && ["${domain}", "example.com"].containsAll(context.domains)`,
    ),
    twin(
      'communicate',
      'deny',
      { recipient_domains: { in: [rival] } },
      `context.domains.contains("${rival}")`,
    ),
    twin(
      'transact',
      'allow',
      { amount: { lte: `${dollars} USD` }, payee: { in: [payee] } },
      `context.cents <= ${dollars * 100} && context.payee == "${payee}"`,
    ),
    twin('transact', 'deny', at('payroll/'), like('payroll/')),
    twin('delete', 'allow', { items: { lte: items }, ...at('') }, `context.items <= ${items} && ${like('')}`),
    twin('delete', 'deny', at('archive/'), like('archive/')),
    twin(
      'publish',
      'allow',
      { audience: { not_in: ['public'] }, ...at('') },
      `context.audience != "public" && ${like('')}`,
    ),
    twin('publish', 'deny', { bytes: { gt: 9000 + team } }, `context.bytes > ${9000 + team}`),
    twin('update', 'allow', at(''), like('')),
    twin('update', 'deny', at('payroll/'), like('payroll/')),
  ];
}

const twins = (host: string, teams: number) =>
  Array.from({ length: teams }, (_, team) => rulesFor(host, team)).flat();

/** Ten rules a team. Like Cedar, it refuses what no rule permits. */
export const envelopeOf = (host: string, teams: number): string =>
  JSON.stringify({
    ambit: 1,
    sites: [host],
    default_decision: 'deny',
    rules: twins(host, teams).map(({ ambit }) => ambit),
  });

/** Parses the same rules once, and returns a function that says whether Cedar allows a request. */
export function cedarFor(host: string, teams: number) {
  const id = `${host} ${teams}`;
  const staticPolicies = twins(host, teams)
    .map(({ cedar }) => cedar)
    .join('\n');
  const parsed = preparsePolicySet(id, { staticPolicies });
  if (parsed.type === 'failure') throw new Error(parsed.errors[0].message);
  return (request: ReturnType<typeof cedarRequest>): boolean => {
    const answer = statefulIsAuthorized({ ...request, preparsedPolicySetId: id });
    // Cedar skips a policy that errors, which would be both faster and wrong.
    if (answer.type === 'failure' || answer.response.diagnostics.errors.length > 0)
      throw new Error(JSON.stringify(answer));
    return answer.response.decision === 'allow';
  };
}

export function cedarRequest({ verbs, url, site, facts }: Action) {
  const { recipients, amount, payee, items, audience, bytesOut } = facts;
  return {
    principal: { type: 'Agent', id: 'agent' },
    action: { type: 'Action', id: verbs[0] },
    resource: { type: 'Site', id: site },
    entities: [],
    context: {
      url,
      ...(recipients && { recipients: recipients.length, domains: recipients.map((to) => to.split('@')[1]) }),
      ...(amount && { cents: Math.round(Number(amount.value) * 100), payee }),
      ...(items !== null && { items }),
      ...(verbs[0] === 'publish' && { audience, bytes: bytesOut }),
    },
  };
}

/** The same requests for the same seed. No address occurs twice, in one list or across seeds. */
export function requests(count: number, hosts: string[], teams: number, seed: number): Action[] {
  let state = seed + 1;
  const below = (limit: number) => (state = (state * 48271) % 2147483647) % limit;
  const pick = <T>(list: readonly T[]) => list[below(list.length)];
  return Array.from({ length: count }, (_, index) => {
    // One team has no rules.
    const team = below(teams + 1);
    const origin = `https://${pick(hosts)}`;
    const url = `${origin}/teams/${team}/${pick(['notes', 'files', 'archive', 'payroll'])}/${seed}-${index}`;
    const domains = [`team${team}.example`, `team${team}.example`, 'example.com', `rival${team}.example`];
    const facts = {
      communicate: {
        recipients: Array.from({ length: 1 + below(5) }, (_, to) => `user${index}.${to}@${pick(domains)}`),
      },
      transact: {
        amount: { value: (1 + below(8000) / 100).toFixed(2), currency: 'USD' },
        payee: `shop ${team}`,
      },
      delete: { items: 1 + below(8) },
      publish: { audience: pick(['self', 'public'] as const), bytesOut: below(10_000) },
      update: {},
    };
    const verb = pick(Object.keys(facts) as (keyof typeof facts)[]);
    return action(verb, url, { facts: facts[verb], page: `${origin}/teams/${team}?view=${seed}-${index}` });
  });
}
