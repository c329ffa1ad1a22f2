import { governing, otherEnd, type Match } from './envelope-set';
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
  // A wider envelope's questions count unless the closest one permits the action. Its permissions never do.
  const permitted = own.covered && (finding?.step ?? STEP.deny) < STEP.confirm;
  if (!permitted && outer && outer.step >= STEP.confirm) finding = stricter(finding, outer);
  if (!own.covered)
    for (const compiled of governors) finding = stricter(finding, riskEnvelope(compiled, situation));

  // A lenient page must not open a strict destination, nor the other way round.
  for (const compiled of otherEnd(matches)) {
    const limit = riskEnvelope(compiled, situation);
    const binds = limit.step >= (permitted ? STEP.deny : STEP.confirm);
    if (binds && !applyRules([compiled], situation).covered) finding = stricter(finding, limit);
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
  // Expiry ends permissions and keeps restrictions: take the strictest of having each envelope and not.
  const ended = matches.filter((match) => !live.includes(match));
  const without = ended
    .map(
      ({ compiled }) =>
        judge([...live, ...ended.filter((match) => match.compiled === compiled)], situation).finding,
    )
    .reduce<Finding>(stricter, judge(live, situation).finding);
  if (without.step <= result.finding.step) return result;
  const expired = ended[0]?.compiled.name;
  return {
    ...result,
    finding: { ...without, reason: `${without.reason} The permissions of “${expired}” have expired.` },
  };
}

/** What the destination's own manifest or a waiting envelope says, where that is more than `allow`. */
export function siteManifest(situation: Situation): Finding | null {
  let strictest: Finding | null = null;
  for (const { compiled } of situation.matches) {
    if (!compiled.envelope.self_declared) continue;
    const { finding, covered } = applyRules([compiled], situation);
    const otherwise = compiled.waiting
      ? riskEnvelope(compiled, situation)
      : byDefault(compiled, situation.action);
    strictest = stricter(stricter(strictest, finding), covered ? null : otherwise);
  }
  return strictest && strictest.step >= STEP.confirm ? strictest : null;
}
