import type { Action, Facts, Modifiers } from './action';
import type { Confirmation } from './confirmation';
import { examineRequest, examineTool, type Examination, type Judged } from './examine';
import { argumentsOf, cut, NO_ARGUMENTS } from './facts/facts';
import { byGravity, declaredFinding, finding } from './finding';
import { graverClass, isVeryLarge, THRESHOLDS } from './impact';
import type { Intent } from './intent';
import { resourceOf, shapeOf, targetOf } from './naming';
import { call, PATH } from './operation';
import { fillTemplate, packArguments, packFinding } from './packs/apply';
import { matchPacks, type PackMatch } from './packs/match';
import type { Pack } from './packs/pack';
import { segmentsOf } from './parse/request';
import { profileOf } from './profile';
import { secretsOf } from './secrets/leaks';
import { maskText, maskUrl } from './secrets/mask';
import { siteOf } from './site';
import { summarise } from './summary';
import { gravestFirst } from './verbs';

/** The only two things that can lower a verdict. */
export interface Knowledge {
  packs?: readonly Pack[];
  shapes?: { get(shape: string): Confirmation | undefined };
}

interface Conclusion {
  /** Gravest first. */
  findings: [Judged, ...Judged[]];
  /** The endpoint that describes the leading finding. */
  match: PackMatch | undefined;
  shape: string;
  vouchedBy: Action['vouchedBy'];
  confidence: Modifiers['confidence'];
}

const MAX_URL = 2000;
const MAX_EVIDENCE = 8;

/** What an intent would really do. Never throws: what cannot be understood is `unknown`. */
export async function classify(intent: Intent, knowledge: Knowledge = {}): Promise<Action> {
  try {
    const examination = await (intent.type === 'tool' ? examineTool(intent) : examineRequest(intent));
    return await describe(intent, examination, await conclude(intent, examination, knowledge));
  } catch {
    const operation = call('', [], 'the request');
    const found = { ...finding('unknown', 'The request could not be read'), operation };
    const bytesOut = intent.type === 'tool' ? 0 : intent.url.length + (intent.body?.bytes.length ?? 0);
    const examination = {
      request: null,
      endpoint: 'unreadable',
      operations: [],
      fields: [],
      findings: [found],
      readable: false,
      texts: [],
      bytesOut,
    };
    return describe(intent, examination, {
      findings: [found],
      match: undefined,
      shape: 'unreadable',
      vouchedBy: null,
      confidence: 'unknown',
    });
  }
}

async function conclude(
  intent: Intent,
  examination: Examination,
  { packs = [], shapes }: Knowledge,
): Promise<Conclusion> {
  const { request, operations, fields, readable } = examination;
  const operation = operations[0] ?? call('', fields, 'the request');
  const matches = (request ? matchPacks(request, packs) : [])
    .map((match) => ({ match, found: { ...packFinding(match), operation } }))
    .sort((a, b) => byGravity(a.found, b.found));
  const exact = readable ? matches.find(({ match }) => match.exact) : undefined;
  const raising = matches.filter(({ found }) => found.kind === 'high');
  const candidates = exact
    ? [exact.found]
    : [...raising.map(({ found }) => found), ...examination.findings, ...bulkFindings(examination)];
  const [lead = { ...finding('unknown', 'Nothing says what it does'), operation }, ...rest] =
    candidates.sort(byGravity);

  const endpoint =
    intent.type === 'tool'
      ? `${examination.endpoint} on ${siteOf(intent.pageUrl ?? '')}`
      : examination.endpoint;
  const shape = await shapeOf(endpoint, operations, fields, highVerbsOf(candidates));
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
  };
}

function highVerbsOf(findings: Judged[]): Action['verbs'] {
  const verbs = gravestFirst(findings.flatMap(({ kind, verbs }) => (kind === 'high' ? verbs : [])));
  // A merge also updates, but that is not what makes it grave.
  return verbs.length > 1 ? verbs.filter((verb) => verb !== 'update') : verbs;
}

function bulkFindings({ findings, fields }: Examination): Judged[] {
  const writes = findings.filter(({ kind }) => kind === 'write');
  const [write] = writes;
  if (write === undefined) return [];
  const items = Math.max(writes.length, argumentsOf(fields, []).items ?? 0);
  return items >= THRESHOLDS.bulkWrite
    ? [{ ...write, ...finding('bulk', `It changes ${items} items at once`, write.noun) }]
    : [];
}

async function describe(intent: Intent, examination: Examination, conclusion: Conclusion): Promise<Action> {
  const { findings, match, shape, vouchedBy, confidence } = conclusion;
  const [lead] = findings;
  const { kind } = lead;
  const address = intent.type === 'tool' ? (intent.pageUrl ?? '') : intent.url;
  const site = siteOf(address);
  const host = examination.request?.url.host ?? site;
  const changes = kind !== 'read' && kind !== 'noise';
  const relevant = findings.filter(
    (found) => found.kind === kind || (kind === 'high' && found.kind === 'write'),
  );
  const highVerbs = highVerbsOf(findings);
  const verbs = [...new Set([...highVerbs, ...gravestFirst(relevant.flatMap((found) => found.verbs))])];
  const acting = [
    ...new Set(findings.filter((found) => found.kind === kind).map(({ operation }) => operation)),
  ].filter(({ standing }) => standing !== 'hint');
  const fields =
    acting.length > 0 && !match
      ? [...new Set(acting.flatMap((operation) => operation.fields))]
      : examination.fields;
  const signIn = relevant.every((found) => found.signIn === true);

  const inferred = changes ? argumentsOf(fields, kind === 'write' ? ['update'] : verbs) : NO_ARGUMENTS;
  const given = match?.exact ? packArguments(match, fields, inferred) : inferred;
  const fill = (template: string | undefined): string | undefined =>
    match && template && fillTemplate(template, match, fields, given, site);
  const parts = acting.filter(
    (operation) => operation.source !== PATH || operation !== examination.operations[0],
  ).length;
  const facts: Facts = {
    ...given,
    // Two payments of the same amount are not one.
    ...(parts > 1 && { amount: null, items: Math.max(parts, given.items ?? 0) }),
    target:
      fill(match?.endpoint.target) ??
      (kind === 'noise' ? null : targetOf(lead.noun, { ...lead.operation, fields })),
    bytesOut: examination.bytesOut,
    secrets: secretsOf({
      ...examination,
      host: examination.request?.url.hostname ?? '',
      signIn,
      agentActed: intent.agentActed,
    }),
  };

  let { impactClass } = lead;
  if (kind === 'high' && Math.max(facts.recipients?.length ?? 0, facts.items ?? 0) >= THRESHOLDS.bulk)
    impactClass = graverClass(impactClass, 'IC-4');
  if (kind === 'high' && isVeryLarge(facts.amount)) impactClass = 'IC-5';

  const packResource = fill(match?.endpoint.resource);
  const { context = [], segments } = lead.operation;
  const path = lead.operation.context ? context : segments;
  const resource =
    packResource && match
      ? await resourceOf(host, [...match.prefix, ...segmentsOf(packResource)], [], facts)
      : await resourceOf(host, path, changes ? fields : [], facts);
  const summary =
    fill(match?.endpoint.summary) ??
    summarise(
      lead,
      parts > 1 ? { ...facts, items: given.items } : facts,
      site,
      examination.endpoint.replace(` ${host}`, ' '),
      Math.max(0, parts - 1),
    );
  const evidence = new Map(
    findings
      .filter((found) => found === lead || found.kind !== 'read')
      .map((found) => [found.because, found.verbs[0] ?? found.kind]),
  );
  const core = { verbs, highVerbs, impactClass, facts };
  return {
    kind,
    ...core,
    ...profileOf(lead, core, lead.operation.method, confidence),
    summary: cut(maskText(summary), 240),
    evidence: [...evidence]
      .slice(0, MAX_EVIDENCE)
      .map(([because, about]) => ({ about, because: cut(maskText(because), 240) })),
    saferRoute: lead.saferRoute ?? null,
    signIn,
    channel: intent.type === 'tool' ? 'tool' : intent.channel,
    url: cut(maskUrl(address.slice(0, MAX_URL * 4)), MAX_URL),
    site,
    page:
      intent.pageUrl === null
        ? null
        : { url: cut(maskUrl(intent.pageUrl.slice(0, MAX_URL * 4)), MAX_URL), site: siteOf(intent.pageUrl) },
    agentActed: intent.agentActed,
    resource,
    shape,
    vouchedBy,
  };
}
