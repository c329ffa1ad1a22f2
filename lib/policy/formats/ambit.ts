import { stringify } from 'yaml';
import { Audience, Domain, ImpactClass, Verb } from '@/lib/action/action';
import { Envelope, FileKind, Marking, Preset, SocketRule, Term } from '@/lib/policy/envelope';
import { Counter, Decision } from '@/lib/policy/verdict';
import { fail, quote, type Node } from './document';
import { child, items, list, object, text, valid, word, type Reader } from './fields';
import { bytes, count, date, duration, flag, mailDomain, money, site } from './values';

const range = (bound: Reader): Reader => object({ lte: bound, gt: bound });
const choice = (item: Reader): Reader => object({ in: list(item), not_in: list(item) });

function ceiling(node: Node): ImpactClass {
  const impactClass = word(ImpactClass.options)(node);
  return impactClass === 'IC-5'
    ? fail(node, 'IC-5 always needs two people, so IC-4 is the highest')
    : impactClass;
}

function restriction(node: Node): Decision {
  const decision = word(Decision.options)(node);
  return decision === 'allow' ? fail(node, 'it can only restrict, so it cannot be "allow"') : decision;
}

function urlPattern(node: Node): string {
  return text(node).includes('://')
    ? text(node)
    : fail(node, `${quote(text(node))} needs a scheme and host, as in https://example.com/docs/*`);
}

export const CONDITION_READERS: Record<string, Reader> = {
  amount: range(money),
  recipients: range(count),
  items: range(count),
  bytes: range(bytes),
  recipient_domains: choice(mailDomain),
  payee: choice(text),
  audience: choice(word(Audience.exclude(['unknown']).options)),
  url: choice(urlPattern),
  recipients_known: flag,
  payee_known: flag,
};

function rule(node: Node): unknown {
  const fields = object({
    verb: word(Verb.options),
    when: object(CONDITION_READERS),
    decision: word(Decision.options),
    otherwise: restriction,
    up_to: ceiling,
  })(node);
  return fields.otherwise && !fields.when ? fail(node, '"otherwise" needs a "when"') : fields;
}

const counter = word(Counter.options);

function budget(node: Node): unknown {
  const limit: Reader = (value) => {
    const counts = counter(child(node, 'counts') ?? fail(node, '"counts" is missing'));
    return (counts === 'money' ? money : counts === 'egress' ? bytes : count)(value);
  };
  return object({ counts: counter, limit, per: duration })(node);
}

function version(node: Node): 1 {
  return Number(text(node)) === 1 ? 1 : fail(node, `this Ambit reads version 1, not ${quote(text(node))}`);
}

const NO_SITES = 'name at least one site, or "*" for every site';

const fields = object({
  ambit: version,
  name: text,
  sites: (node) => (items(node).length > 0 ? list(site)(node) : fail(node, NO_SITES)),
  extends: word(Preset.options),
  sensitivity: word(Marking.options),
  expires: date,
  auto_up_to: (node) =>
    typeof node.value === 'string'
      ? { default: ceiling(node) }
      : object(Object.fromEntries(Domain.options.map((domain) => [domain, ceiling])))(node),
  default_decision: restriction,
  rules: list(rule),
  budgets: list(budget),
  composition: list(object({ if: list(word(Term.options)), decision: restriction })),
  files: object(Object.fromEntries(FileKind.options.map((kind) => [kind, word(Decision.options)]))),
  websockets: word(SocketRule.options),
  trust: flag,
  passkey_only: flag,
  self_declared: flag,
});

export function readAmbit(node: Node): Envelope {
  const read = fields(node);
  const [name] = (read.sites as string[] | undefined) ?? fail(node, `"sites" is missing: ${NO_SITES}`);
  return valid(Envelope, { ambit: 1, name: name?.slice(0, 100), ...read }, node);
}

/** Ambit's own format, which carries everything. */
export function toAmbitYaml(envelopes: readonly Envelope[]): string {
  const documents = envelopes.map((envelope) => {
    const filled = Object.entries(envelope).filter(
      ([, value]) => typeof value !== 'object' || Object.keys(value).length > 0,
    );
    return stringify(Object.fromEntries(filled), { aliasDuplicateObjects: false });
  });
  return documents.join('---\n');
}
