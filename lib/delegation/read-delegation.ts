import { ImpactClass, Verb } from '@/lib/action/action';
import { COMMIT_CLASSES } from '@/lib/policy/bounds';
import { fingerprint } from '@/lib/policy/fingerprint';
import { EnvelopeError, fail, quote, readDocuments, type Node } from '@/lib/policy/formats/document';
import {
  child,
  isEmpty,
  items,
  list,
  object,
  text,
  valid,
  word,
  type Reader,
} from '@/lib/policy/formats/fields';
import { bytes, count, date, duration, money, site } from '@/lib/policy/formats/values';
import { BudgetKey, Capability, Delegation, Termination, USUAL_IMPACT } from './delegation';

const CORE = ['task', 'state', 'authority', 'budget', 'verification', 'termination', 'output'];

/** People write `read, query` for a list of words. */
function words<T>(read: Reader<T>): Reader<T[]> {
  return (node) => {
    const parts = typeof node.value === 'string' && !isEmpty(node) ? node.value.split(/[,;]/) : null;
    const nodes = parts?.map((part) => ({ ...node, value: part.trim() })).filter((part) => !isEmpty(part));
    return [...new Set((nodes ?? items(node)).map(read))];
  };
}

/** Lets a field be written as its main key's value alone: `task: Compare printers`. */
function short(key: string, readers: Record<string, Reader>): Reader {
  return (node) => (node.value instanceof Map ? object(readers)(node) : { [key]: readers[key]!(node) });
}

const optional =
  (read: Reader): Reader =>
  (node) =>
    isEmpty(node) ? undefined : read(node);

/** YAML takes the list item `Width: 62 mm` for a key and a value. */
function sentence(node: Node): string {
  const [only, ...others] = node.value instanceof Map ? node.value.values() : [];
  return only && others.length === 0 ? `${only.key}: ${text(only)}` : text(node);
}

/** `Human review` is `human_review`. */
const term = (node: Node): string =>
  text(node)
    .toLowerCase()
    .replace(/[\s-]+/g, '_');

function target(node: Node): string {
  const [, scheme, host = '', path = ''] = /^(?:(https?):\/\/)?([^/?#]*)(.*)$/is.exec(text(node)) ?? [];
  if (/^(\/\*?)?$/.test(path)) return site(node);
  if (!scheme) fail(node, `${quote(text(node))} needs a scheme, as in https://example.com/docs/*`);
  const pattern = site({ ...node, value: `${scheme}://${host}` });
  return `${scheme.toLowerCase()}://${pattern}${path.replace(/[^\p{ASCII}]+| /gu, (part) => new URL(`http://x/${part}x`).pathname.slice(1, -1))}`;
}

function share(node: Node): number {
  const [, number, percent] = /^(\d*[.,]?\d+) ?(%?)$/.exec(text(node).normalize('NFKC')) ?? [];
  if (!number) fail(node, `${quote(text(node))} is not a share, such as 0.5 or 50%`);
  return Number(number.replace(',', '.')) / (percent ? 100 : 1);
}

const verbs = words(word(Verb.options));

const fields = object({
  ambit_delegation: (node) =>
    Number(text(node)) === 1 ? 1 : fail(node, `this Ambit reads version 1, not ${quote(text(node))}`),
  id: optional(text),
  root_id: optional(text),
  parent_id: optional(text),
  principal: optional(text),
  delegate: optional(text),
  intent: text,
  state: object({ ref: text, version: text }),
  task: short('goal', {
    goal: text,
    inputs: list(sentence),
    dependencies: list(sentence),
    constraints: list(sentence),
    success_criteria: list(sentence),
    priority: optional(text),
    deadline: optional(date),
    needs: words(word(Capability.options)),
  }),
  authority: object({
    actions: verbs,
    targets: words(target),
    credentials: list(text),
    commit_class: word(COMMIT_CLASSES),
    expires: date,
    subdelegation: short('max_depth', { max_depth: count }),
  }),
  budget: object({
    ...Object.fromEntries(BudgetKey.options.map((key) => [key, count])),
    time: (node) => (/^0+ ?[smhd]$/.test(text(node)) ? '0s' : duration(node)),
    money,
    egress: bytes,
  }),
  risk: object({ max_impact: word(ImpactClass.options), forbidden_actions: verbs }),
  verification: short('methods', { methods: words(term) }),
  output: object({ artifact_type: text, required_fields: words(text) }),
  checkpoint: object({ at_budget_used: share, interval: duration, events: words(term) }),
  escalation: object({ triggers: words(term), destination: text }),
  termination: words(word(Termination.options)),
  provenance: words(term),
});

interface Context {
  /** The id of a delegation that names none. By default it follows from the content, so two readings agree. */
  id?: string;
  /** Gives the lineage, principal and intent that a child leaves out. It gives no authority. */
  parent?: Delegation;
}

/** Reads one delegation, as YAML or JSON. Throws `EnvelopeError`, which names the line and the field. */
export function readDelegation(source: string, { id, parent }: Context = {}): Delegation {
  const [node, second] = readDocuments(source);
  if (!node) throw new EnvelopeError(null, 'it is empty');
  if (second) fail(second, 'a file holds one delegation, and a second begins here');
  if (!(node.value instanceof Map)) fail(node, 'this is not a delegation: it has no keys such as "task"');
  const read = fields(node) as Partial<Delegation>;
  const missing = CORE.filter((key) => !child(node, key)).map(quote);
  if (missing.length > 0) fail(node, `${missing.join(', ')} ${missing.length > 1 ? 'are' : 'is'} missing`);
  const own = read.id ?? id ?? `dlg-${fingerprint(read)}`;
  const parentId = read.parent_id ?? parent?.id;
  const filled = {
    ambit_delegation: 1,
    intent: parent?.intent ?? read.task?.goal,
    ...read,
    principal: read.principal ?? parent?.principal,
    id: own,
    root_id: read.root_id ?? parent?.root_id ?? parentId ?? own,
    ...(parentId !== undefined && { parent_id: parentId }),
    risk: { max_impact: USUAL_IMPACT[read.authority?.commit_class ?? 'W0'], ...read.risk },
  };
  return valid(Delegation, filled, node);
}
