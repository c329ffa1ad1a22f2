import type { Action } from '@/lib/action/action';
import { describeFileRule } from './describe';
import type { FileKind } from './envelope';
import { governing, type CompiledEnvelope } from './envelope-set';
import { STEP, STEP_OF, stricter, type Finding } from './ladder';
import type { Situation } from './situation';

/** What asks unless an envelope allows it, and why. */
export const RISKY_FILES: Partial<Record<FileKind, string>> = {
  programs: 'This file is a program: opened, it can do anything on this computer.',
  keys: 'Files with such a name usually hold keys or passwords, and an upload cannot be called back.',
};

function kindsOf({ channel, facts: { files = [] } }: Action): FileKind[] {
  if (files.length === 0) return [];
  const risky = files.some(({ risk }) => risk !== null);
  if (channel === 'download') return risky ? ['programs', 'downloads'] : ['downloads'];
  return risky ? ['keys', 'uploads'] : ['uploads'];
}

function restriction({ envelope, name }: CompiledEnvelope, kind: FileKind): Finding | null {
  const decision = envelope.files?.[kind];
  if (decision === undefined || decision === 'allow') return null;
  const text = describeFileRule(kind, decision);
  return {
    step: STEP_OF[decision],
    cause: 'rule',
    reason: `A rule of “${name}” says: ${text}.`,
    rules: [{ envelope: name, path: `files.${kind}`, text }],
  };
}

function judge(kind: FileKind, { matches, now }: Situation): Finding | null {
  const governors = governing(matches);
  const live = governors.filter(({ expiresAt }) => now < expiresAt);
  const allowed = live.some(({ envelope }) => envelope.files?.[kind] === 'allow');
  let finding: Finding | null = null;
  for (const { compiled } of matches) {
    const said = restriction(compiled, kind);
    // As with rules, the closest envelope's permission lifts a wider one's question, and never its refusal.
    const wider = !governors.includes(compiled) && !compiled.envelope.self_declared;
    if (!allowed || !wider || said?.step === STEP.deny) finding = stricter(finding, said);
  }
  const reason = RISKY_FILES[kind];
  if (finding || allowed || reason === undefined) return finding;
  const rules = [
    { envelope: null, path: `files.${kind}`, text: describeFileRule(kind, 'approval_required') },
  ];
  return governors.every((compiled) => live.includes(compiled) && compiled.envelope.extends === 'observe')
    ? { step: STEP.notify, cause: 'rule', reason, rules, wouldHave: 'approval_required' }
    : { step: STEP.confirm, cause: 'rule', reason, rules };
}

const RECORDED: Finding = {
  step: STEP.log,
  cause: 'impact',
  reason: 'A file that comes or goes is always recorded.',
  rules: [],
};

/** What the envelopes say of an action's files. It only tightens: an allowed upload's request is still judged. */
export function checkFiles(situation: Situation): Finding | null {
  const kinds = kindsOf(situation.action);
  if (kinds.length === 0) return null;
  return kinds.map((kind) => judge(kind, situation)).reduce<Finding>(stricter, RECORDED);
}
