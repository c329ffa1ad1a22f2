import { Field } from '@/lib/delegation/delegation';
import { describeLoss, type LossReport, measureLoss } from '@/lib/delegation/loss';
import { squeeze } from '@/lib/delegation/markers';
import { type DelegationRecord, latestLoss, parentOf, type Records } from '@/lib/delegation/record';
import type { Degradation } from '@/lib/messages/chat';

/** Shorter than this, the start of a prompt could be the start of anything. */
const TELLING_CHARS = 40;

const OPENINGS = {
  composer: 'The chat’s editor changed the prompt.',
  wire: 'The page changed the prompt as it sent it.',
  bare: 'The agent is writing to a chat without its delegation’s envelope.',
};

export function degradation(
  stage: keyof typeof OPENINGS,
  loss: LossReport,
  before?: LossReport,
): Degradation {
  const lost = Field.options.filter((field) =>
    loss.fields[field].lost.some((leaf) => !before?.fields[field].lost.includes(leaf)),
  );
  const refusal = loss.decision === 'deny' ? ' Work that cannot be undone is not sent with such a loss.' : '';
  return {
    decision: loss.decision,
    reasons: [OPENINGS[stage], describeLoss(loss) + refusal],
    loss,
    lost,
  };
}

/** What one part of the prompt loses at a stage, if that is over the threshold. An earlier loss was answered for. */
export function degradationOf(
  records: Records,
  record: DelegationRecord,
  stage: 'composer' | 'wire',
  part: number,
  text: string,
): Degradation | null {
  const parent = parentOf(records, record);
  const inherited = (parent && latestLoss(parent)?.accumulated) ?? 0;
  const intact = record.prompt.map((turn, at) => (at < part ? (record.seen[stage]?.[at] ?? turn) : turn));
  const measure = (turns: string[]): LossReport =>
    measureLoss(record.envelope, turns.join('\n'), 'chat', { inherited });
  const found = degradation(stage, measure(intact.with(part, text)), measure(intact));
  return found.decision !== 'allow' && found.lost.length > 0 ? found : null;
}

/** The part of the prompt that a text is a copy of, however it was cut or changed; `null` if it is of none. */
export function partIn({ prompt }: DelegationRecord, marker: string, text: string): number | null {
  const sent = squeeze(text);
  const start =
    sent.length >= TELLING_CHARS ? prompt.findIndex((turn) => squeeze(turn).startsWith(sent)) : -1;
  if (start >= 0) return start;
  if (!sent.includes(marker)) return null;
  const shared = prompt.map((turn) => turn.split('\n').filter((line) => sent.includes(squeeze(line))).length);
  return shared.indexOf(Math.max(...shared));
}
