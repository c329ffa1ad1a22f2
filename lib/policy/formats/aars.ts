import { Verb } from '@/lib/action/action';
import { CompositionRule, Envelope, Restriction, Term, type Rule } from '@/lib/policy/envelope';
import { STEP_OF } from '@/lib/policy/ladder';
import { STEP_UP_VERBS } from '@/lib/policy/presets';
import { Decision } from '@/lib/policy/verdict';
import {
  fieldsOf,
  note,
  readConstraints,
  readLocations,
  type Imported,
  type Unmapped,
  type VerbMap,
} from './constraints';
import { fail, quote, type Node } from './document';
import { child, items, lookUp, text, valid, word } from './fields';

const state = word([...Decision.options, 'conditional', 'unavailable', 'unknown']);
type State = ReturnType<typeof state>;

const APPROVALS = {
  none: 'allow',
  user_confirmation: 'approval_required',
  principal_confirmation: 'approval_required',
  reviewer_confirmation: 'approval_required',
  step_up_authentication: 'step_up_required',
  multi_party_approval: 'step_up_required',
  external_authority: 'step_up_required',
} as const;
const approvalClass = word(Object.keys(APPROVALS) as (keyof typeof APPROVALS)[]);

/** These describe an action. Ambit works that out from each request, and takes no site's word for it. */
const DESCRIPTIVE = ['decision', 'approval', 'level', 'effects', 'modifiers', 'description'];
const TOP_KEYS = [
  'aars_version',
  'policy_version',
  'resource',
  'default_decision',
  'actions',
  'composition_rules',
  'metadata',
  '$schema',
];

const required = (node: Node, key: string): Node => child(node, key) ?? fail(node, `"${key}" is missing`);
const strictest = <T extends Decision>(a: T, b: T): T => (STEP_OF[b] > STEP_OF[a] ? b : a);

function decisionOf(value: State): Decision {
  if (value === 'unavailable') return 'deny';
  return value === 'conditional' || value === 'unknown' ? 'approval_required' : value;
}

function readAction(verb: Verb, node: Node, denyByDefault: boolean, unmapped: Unmapped[]): Rule {
  const bare = typeof node.value === 'string';
  const stated = state(bare ? node : required(node, 'decision'));
  const limits = (bare ? [] : fieldsOf(node))
    .filter(({ key }) => !lookUp(key, DESCRIPTIVE))
    .flatMap((field) => (lookUp(field.key, ['constraints', 'conditions']) ? fieldsOf(field) : [field]));
  const { when, untestable } = readConstraints(limits);
  unmapped.push(...untestable);

  // Asking must not weaken the step-up that these verbs get anyway.
  const ask = STEP_UP_VERBS.includes(verb) ? 'step_up_required' : 'approval_required';
  let decision = stated === 'conditional' ? 'allow' : stated === 'unknown' ? ask : decisionOf(stated);
  if (decision === 'allow' && (untestable.length > 0 || (stated === 'conditional' && !when))) decision = ask;

  const approval = child(node, 'approval');
  if (approval) {
    const name = approvalClass(approval);
    decision = strictest<Decision>(decision, APPROVALS[name]);
    if (name === 'multi_party_approval' || name === 'external_authority') {
      unmapped.push(note(approval, `a rule cannot demand ${name}, so it demands step-up`));
    }
  }
  if (!when) return { verb, decision };
  // What exceeds the constraints gets the manifest's default, and at least asks (AARS §30).
  if (decision === 'deny') return { verb, when, decision };
  if (denyByDefault) return { verb, when, decision, otherwise: 'deny' };
  const selects = decision !== 'allow' && !child(node, 'constraints') && stated !== 'conditional';
  return selects
    ? { verb, when, decision }
    : { verb, when, decision, otherwise: Restriction.parse(strictest<Decision>(ask, decision)) };
}

function readComposition(node: Node, verbs: VerbMap, unmapped: Unmapped[]): CompositionRule[] {
  const typed = items(required(node, 'if')).map(text);
  const terms = typed.map((term) => lookUp(term, Term.options) ?? verbs.get(term));
  const decision = decisionOf(state(required(node, 'decision')));
  const unknown = typed.filter((_, index) => !terms[index]).slice(0, 8);
  if (unknown.length > 0)
    unmapped.push(note(node, `Ambit has no step called ${unknown.map(quote).join(' or ')}`));
  else if (decision === 'allow') unmapped.push(note(node, 'a composition rule can only restrict'));
  else return [valid(CompositionRule, { if: terms, decision }, node)];
  return [];
}

/** An AARS 0.1 manifest as an envelope. */
export function readAars(node: Node, verbs: VerbMap): Imported {
  const unmapped: Unmapped[] = [];
  const version = required(node, 'aars_version');
  if (text(version) !== '0.1') fail(version, `Ambit reads AARS 0.1, not ${quote(text(version))}`);
  const resource = required(node, 'resource');
  const sites = readLocations([resource], unmapped);

  const fallback = required(node, 'default_decision');
  const byDefault = decisionOf(state(fallback));
  if (byDefault === 'allow')
    unmapped.push(note(fallback, 'nothing is allowed by default, so the balanced preset applies'));

  const rules = fieldsOf(required(node, 'actions')).flatMap((action) => {
    const verb = lookUp(action.key, Verb.options) ?? verbs.get(action.key);
    if (verb) return readAction(verb, action, byDefault === 'deny', unmapped);
    const decision = state(typeof action.value === 'string' ? action : required(action, 'decision'));
    const reason = `${quote(action.key)} (${decision}) is not an AARS verb: add a rule for the verb that it means`;
    unmapped.push({ ...note(action, reason), action: action.key });
    return [];
  });
  const listed = child(node, 'composition_rules');
  const composition = (listed ? items(listed) : []).flatMap((rule) => readComposition(rule, verbs, unmapped));
  for (const field of fieldsOf(node)) {
    if (!lookUp(field.key, TOP_KEYS)) unmapped.push(note(field, 'an AARS 0.1 manifest has no such key'));
  }

  const name = (sites[0] ?? text(resource)).slice(0, 100);
  const defaults = byDefault === 'allow' ? {} : { default_decision: byDefault };
  return {
    envelopes: [Envelope.parse({ ambit: 1, name, sites, ...defaults, rules, composition })],
    unmapped,
  };
}
