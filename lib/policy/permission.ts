import { governing, type Match } from './envelope-set';
import { STEP, stricter, type Finding } from './ladder';
import { byDefault, riskEnvelope } from './risk-envelope';
import { applyRules } from './rules';
import type { Situation } from './situation';

function judge(
  matches: readonly Match[],
  situation: Situation,
): { refusal: Finding | null; finding: Finding } {
  const governors = governing(matches);
  const others = matches.filter(({ compiled }) => !governors.includes(compiled));
  const own = applyRules(governors, situation);
  const outer = applyRules([...new Set(others.map(({ compiled }) => compiled))], situation).finding;
  const refusal = [own.finding, outer].find((finding) => finding?.step === STEP.deny) ?? null;

  let finding = own.finding;
  if (!own.covered) {
    // A wider envelope's permissions do not count, but its questions do where the closest one has no rule.
    if (outer && outer.step >= STEP.confirm) finding = stricter(finding, outer);
    for (const compiled of governors) finding = stricter(finding, riskEnvelope(compiled, situation));
  }
  // A read-only site stays so when the other end of the request has the more specific envelope.
  for (const side of ['destination', 'page']) {
    const ofSide = matches.filter((match) => match.side === side && match.specificity > 0);
    const closest = ofSide.length > 0 ? governing(ofSide) : [];
    if (closest.length === 0 || closest.some((compiled) => governors.includes(compiled))) continue;
    if (applyRules(closest, situation).covered) continue;
    const refused = closest
      .map((compiled) => riskEnvelope(compiled, situation))
      .find(({ step }) => step === STEP.deny);
    finding = stricter(finding, refused ?? null);
  }
  if (!finding) throw new Error('no envelope governs this request');
  const explain = own.nearMiss && finding.step >= STEP.confirm;
  return {
    refusal,
    finding: explain ? { ...finding, reason: `${finding.reason} ${own.nearMiss}` } : finding,
  };
}

/** What the person's envelopes say: a `deny` rule that matches, and the result of rules and risk envelope. */
export function permission(situation: Situation): { refusal: Finding | null; finding: Finding } {
  const matches = situation.matches.filter(({ compiled }) => !compiled.envelope.self_declared);
  const result = judge(matches, situation);
  const live = matches.filter(({ compiled }) => situation.now < compiled.expiresAt);
  if (live.length === matches.length) return result;
  // Expiry ends permissions and keeps restrictions: take the stricter of having the envelope and not.
  return { ...result, finding: stricter(result.finding, judge(live, situation).finding) };
}

/** What the destination's own manifest says, where that is more than `allow`. */
export function siteManifest(situation: Situation): Finding | null {
  let strictest: Finding | null = null;
  for (const { compiled } of situation.matches) {
    if (!compiled.envelope.self_declared) continue;
    const { finding, covered } = applyRules([compiled], situation);
    strictest = stricter(
      stricter(strictest, finding),
      covered ? null : byDefault(compiled, situation.action),
    );
  }
  return strictest && strictest.step >= STEP.confirm ? strictest : null;
}
