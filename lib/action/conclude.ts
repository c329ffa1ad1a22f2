import type { Action, Modifiers } from './action';
import type { ChatSite } from './chats/chat-site';
import type { Confirmation } from './confirmation';
import type { Examination } from './examine';
import { itemsOf } from './facts/facts';
import { byGravity, declaredFinding, finding, type Judged } from './finding';
import { sizeOf } from './grammar/stakes';
import { THRESHOLDS } from './impact';
import type { Intent } from './intent';
import { layoutOf } from './layout';
import { shapeOf } from './naming';
import { call } from './operation';
import { packFinding } from './packs/apply';
import { matchPacks, type PackMatch } from './packs/match';
import type { Pack } from './packs/pack';
import { siteOf } from './site';
import { gravestFirst } from './verbs';

/** The only things that can lower a verdict. */
export interface Knowledge {
  packs?: readonly Pack[];
  chats?: readonly ChatSite[];
  shapes?: { get(shape: string): Confirmation | undefined };
}

export interface Conclusion {
  /** Gravest first. */
  findings: [Judged, ...Judged[]];
  /** The endpoint that describes the leading finding. */
  match: PackMatch | undefined;
  shape: string;
  vouchedBy: Action['vouchedBy'];
  confidence: Modifiers['confidence'];
  confidential?: boolean;
}

/** Weighs the findings against site packs and what the person has confirmed. */
export async function conclude(
  intent: Intent,
  examination: Examination,
  { packs = [], shapes }: Knowledge,
): Promise<Conclusion> {
  const { request, operations, fields, readable } = examination;
  const operation = operations[0] ?? call('', fields, 'the request');
  const matches = (request ? matchPacks(request, packs) : [])
    .map((match) => ({ match, found: { ...packFinding(match), operation } }))
    .sort((a, b) => byGravity(a.found, b.found));
  const confidential = matches.some(({ match }) => match.pack.confidential);
  const exact = readable ? matches.find(({ match }) => match.exact) : undefined;
  const raising = matches.filter(({ found }) => found.kind === 'high');
  const candidates = exact
    ? [exact.found]
    : [...raising.map(({ found }) => found), ...examination.findings, ...bulkFindings(examination)];
  const [lead = { ...finding('unknown', 'Nothing says what it does'), operation }, ...rest] =
    withLargestFirst(candidates.sort(byGravity));

  const endpoint =
    intent.type === 'tool'
      ? `${examination.endpoint} on ${siteOf(intent.pageUrl ?? '')}`
      : examination.endpoint;
  const shape = await shapeOf(
    endpoint,
    operations,
    fields,
    highVerbsOf(candidates),
    request ? layoutOf(request) : [],
  );
  const confirmation = readable ? shapes?.get(shape) : undefined;
  if (confirmation?.type === 'correction') {
    const corrected = declaredFinding(
      confirmation.kind,
      confirmation.verb ? [confirmation.verb] : [],
      'You said what requests of this shape do',
    );
    return {
      findings: [{ ...corrected, noun: lead.noun, operation: lead.operation }],
      match: undefined,
      shape,
      vouchedBy: 'confirmation',
      confidence: 'trusted_declared',
      confidential,
    };
  }
  // Facts cannot cover a part of a batch that nothing explains.
  const hasGap =
    lead.kind === 'high' &&
    rest.some(
      ({ kind, operation: other }) => kind === 'unknown' && other !== operation && other !== lead.operation,
    );
  return {
    findings: [lead, ...rest],
    match: matches.find(({ found }) => found === lead)?.match,
    shape,
    vouchedBy: exact ? 'pack' : confirmation && !hasGap ? 'confirmation' : null,
    confidence: exact ? (exact.match.pack.verified_live ? 'verified' : 'trusted_declared') : 'inferred',
    confidential,
  };
}

/** The sender orders a batch, so deleting a comment must not head the card when a repository goes with it. */
function withLargestFirst(findings: Judged[]): Judged[] {
  const [first] = findings;
  if (first?.kind !== 'high') return findings;
  const rivals = findings
    .filter((each) => byGravity(each, first) === 0 && each.says === first.says)
    .filter(({ operation }) => operation !== first.operation && operation.standing !== 'hint');
  if (rivals.length === 0) return findings;
  const parts = [first, ...rivals];
  const weights = parts.map(weightOf);
  const largest = parts[weights.indexOf(weights.reduce((a, b) => Math.max(a, b)))] ?? first;
  return [largest, ...findings.filter((each) => each !== largest)];
}

/** A part with a domain of its own comes first, since the lead's is the one that rules look at. */
function weightOf({ domain, noun, operation }: Judged): number {
  return domain ? Number.MAX_SAFE_INTEGER : sizeOf(noun) * (itemsOf(operation.fields) ?? 1);
}

export function highVerbsOf(findings: Judged[]): Action['verbs'] {
  const verbs = gravestFirst(findings.flatMap(({ kind, verbs }) => (kind === 'high' ? verbs : [])));
  // A merge also updates, but that is not what makes it grave.
  return verbs.length > 1 ? verbs.filter((verb) => verb !== 'update') : verbs;
}

function bulkFindings({ findings, fields }: Examination): Judged[] {
  const writes = findings.filter(({ kind }) => kind === 'write');
  const [write] = writes;
  if (write === undefined) return [];
  const items = Math.max(writes.length, itemsOf(fields) ?? 0);
  return items >= THRESHOLDS.bulkWrite
    ? [{ ...write, ...finding('bulk', `It changes ${items} items at once`, write.noun) }]
    : [];
}
