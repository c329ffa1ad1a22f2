import type { Action, Facts, ImpactClass, Verb } from './action';
import { highVerbsOf, type Conclusion } from './conclude';
import type { Examination } from './examine';
import { concernsOf } from './facts/concerns';
import { argumentsOf, cut, itemsOf, NO_ARGUMENTS } from './facts/facts';
import { EFFECTS, type Finding } from './finding';
import { isVague } from './grammar/nouns';
import { graverClass, isVeryLarge, THRESHOLDS } from './impact';
import type { Intent } from './intent';
import { resourceOf } from './naming';
import { PATH, type Operation } from './operation';
import { fillTemplate, packArguments } from './packs/apply';
import type { Field } from './parse/fields';
import { segmentsOf } from './parse/request';
import { profileOf } from './profile';
import { secretsOf } from './secrets/leaks';
import { isSecretKey, maskText, maskUrl } from './secrets/mask';
import { siteOf } from './site';
import { certainWord } from './summary/certainty';
import { ownVerbOf } from './summary/own-verb';
import { summarise } from './summary/summary';
import { sayTarget, targetOf, type Target } from './summary/target';
import { gravestFirst } from './verbs';

const MAX_URL = 2000;
const MAX_LINE = 240;
const MAX_EVIDENCE = 8;

/** Adds facts, words and names to a conclusion. It changes no kind, and may only raise the class. */
export async function describe(
  intent: Intent,
  examination: Examination,
  conclusion: Conclusion,
): Promise<Action> {
  const { findings, match, shape, vouchedBy, confidence } = conclusion;
  const [lead] = findings;
  const { kind } = lead;
  const address = intent.type === 'tool' ? (intent.pageUrl ?? '') : intent.url;
  const site = siteOf(address);
  const { host = site, hostname = '' } = examination.request?.url ?? {};

  const relevant = findings.filter(
    (found) => found.kind === kind || (kind === 'high' && found.kind === 'write'),
  );
  const highVerbs = highVerbsOf(findings);
  const verbs = [...new Set([...highVerbs, ...gravestFirst(relevant.flatMap((found) => found.verbs))])];
  const signIn = relevant.every((found) => found.signIn === true);

  const parts = match ? [] : partsOf(conclusion, examination);
  const changes = kind !== 'read' && kind !== 'noise';
  const fields = parts.length > 0 ? [...new Set(parts.flatMap((part) => part.fields))] : examination.fields;
  const inferred = changes
    ? argumentsOf(fields, kind === 'write' ? ['update'] : verbs, findings.some(isDelivery))
    : NO_ARGUMENTS;
  const given = match?.exact ? packArguments(match, fields, inferred) : inferred;
  // The summary names the gravest part of a batch, and counts the rest.
  const leading = parts.length > 1 ? lead.operation.fields : fields;
  const items = changes && parts.length > 1 ? itemsOf(leading) : given.items;
  const fill = (template: string | undefined): string | undefined =>
    match && template && fillTemplate(template, match, fields, given, site);
  const concerns = concernsOf(findings);
  const deed = deedOf(findings);
  const word = changes ? certainWord(findings) : undefined;
  const declared = fill(match?.endpoint.target);
  const target: Target =
    declared !== undefined || kind === 'noise'
      ? { thing: null, name: declared ?? null, holder: null }
      : targetOf(findings, leading, items);
  const facts: Facts = {
    ...given,
    ...(deed && { deed }),
    ...(concerns.length > 0 && { concerns }),
    // Two payments of the same amount are not one.
    ...(changes && parts.length > 1 && { amount: null, items: Math.max(parts.length, given.items ?? 0) }),
    target: sayTarget(target),
    ...(target.noun !== undefined && { nouns: nounsOf(lead, target.noun) }),
    ...(target.names && { names: target.names }),
    ...(ownVerbOf(lead, word) && { verb: word }),
    bytesOut: examination.bytesOut,
    secrets: secretsOf({
      ...examination,
      host: hostname,
      signIn: signIn || isOpaqueSignIn(examination),
      agentActed: intent.agentActed,
    }),
  };

  const packResource = fill(match?.endpoint.resource);
  const resource = await (match && packResource
    ? resourceOf(host, [...match.prefix, ...segmentsOf(packResource)], [], facts)
    : resourceOf(host, lead.operation.context ?? lead.operation.segments, changes ? fields : [], facts));
  const endpoint = examination.endpoint.replace(` ${host}/`, ' /');
  const summary =
    fill(match?.endpoint.summary) ??
    summarise(
      { findings, word, facts: { ...facts, items }, target, site, readable: examination.readable },
      endpoint,
      parts.length - 1,
    );
  const core = { verbs, highVerbs, impactClass: classOf(lead, facts), facts };
  return {
    kind,
    ...core,
    ...profileOf(lead, core, lead.operation.method, confidence),
    summary: safeLine(summary),
    evidence: evidenceOf(findings),
    saferRoute: lead.saferRoute ?? null,
    signIn: signIn && !examination.fields.some(isProse),
    channel: intent.type === 'tool' ? 'tool' : intent.channel,
    url: safeUrl(address),
    site,
    page: intent.pageUrl === null ? null : { url: safeUrl(intent.pageUrl), site: siteOf(intent.pageUrl) },
    agentActed: intent.agentActed,
    resource,
    shape,
    vouchedBy,
    ...(conclusion.confidential && { confidential: true }),
  };
}

/** To remove a role's user is not to remove the user. */
function nounsOf({ noun }: Finding, head: string): string[] {
  return noun === undefined || noun === head || isVague(noun) ? [head] : [noun, head];
}

function isDelivery({ noun, verbs }: Finding): boolean {
  return noun === 'export' && verbs.includes('communicate');
}

function deedOf(findings: Finding[]): Facts['deed'] {
  const areAll = (verb: Verb, holds: (found: Finding) => boolean): boolean => {
    const doing = findings.filter(({ verbs }) => verbs.includes(verb));
    return doing.length > 0 && doing.every(holds);
  };
  if (findings.some(isDelivery)) return 'export';
  if (areAll('delete', ({ says }) => says === EFFECTS.combine.says)) return 'merge';
  if (areAll('delete', ({ word }) => word === 'reset')) return 'reset';
  return areAll('communicate', ({ says }) => says === EFFECTS.approve.says) ? 'decision' : undefined;
}

/** A sign-in page needs the password, even if nothing shows what its server action does with it. */
function isOpaqueSignIn({ findings }: Examination): boolean {
  const named = findings.filter(({ kind, operation }) => kind === 'high' || operation.standing !== 'opaque');
  return named.length > 0 && named.every(({ signIn }) => signIn === true);
}

/** A form that calls itself a sign-in has no use for sentences, so one with them gets no sign-in's exemptions. */
function isProse({ key, value }: Field): boolean {
  const expected = isSecretKey(key) || /submit|commit|button|action|agent|scope|time|query/.test(key);
  return !expected && /\S\s+\S+\s+\S/.test(value.slice(0, 500));
}

/** The separate things that the request does at its gravest kind. Two readings of the same fields are one. */
function partsOf({ findings }: Conclusion, { fields }: Examination): Operation[] {
  const operations = findings
    .filter(({ kind, operation }) => kind === findings[0].kind && operation.standing !== 'hint')
    .map(({ operation }) => operation);
  const isProcedure = (operation: Operation): boolean =>
    operation.source === PATH && operation.fields === fields;
  return [
    ...new Map(
      operations.map((operation) => [
        isProcedure(operation) ? operation.segments : operation.fields,
        operation,
      ]),
    ).values(),
  ];
}

function classOf({ kind, impactClass }: Finding, { recipients, items, amount }: Facts): ImpactClass {
  if (kind !== 'high') return impactClass;
  if (isVeryLarge(amount)) return 'IC-5';
  return Math.max(recipients?.length ?? 0, items ?? 0) >= THRESHOLDS.bulk
    ? graverClass(impactClass, 'IC-4')
    : impactClass;
}

function evidenceOf(findings: Finding[]): Action['evidence'] {
  const telling = findings.filter(({ kind }, at) => at === 0 || kind !== 'read');
  const unique = new Map(telling.map(({ because, verbs, kind }) => [because, verbs[0] ?? kind]));
  return [...unique]
    .slice(0, MAX_EVIDENCE)
    .map(([because, about]) => ({ about, because: safeLine(because) }));
}

function safeLine(text: string): string {
  return cut(maskText(text), MAX_LINE);
}

/** Masking reads past the cut, so that a secret lying across it is still recognised. */
function safeUrl(url: string): string {
  return cut(maskUrl(url.slice(0, MAX_URL * 4)), MAX_URL);
}
