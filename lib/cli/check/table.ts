import type { Decision } from '@/lib/policy/verdict';
import type { Result } from './replay';

const DECISIONS: Record<Decision, string> = {
  allow: 'allow',
  approval_required: 'ask',
  step_up_required: 'step-up',
  deny: 'deny',
};
const MAX_ID = 24;

/** Writes control and direction-changing characters as escapes, which a terminal shows and JSON reads back. */
export function neutralise(text: string): string {
  return text.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, (character) =>
    character.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`),
  );
}

function reasonsOf({ decision, cause, reasons }: Result): string[] {
  if (decision === 'allow') return [];
  return cause === 'unknown' ? reasons : reasons.slice(0, 1);
}

/** The lines of the table. A row that is stopped has its reason beneath it. */
export function tableOf(results: Result[]): string[] {
  const idOf = ({ id }: Result): string => neutralise(String(id));
  const width = results.reduce(
    (widest, result) => Math.max(widest, Math.min(idOf(result).length, MAX_ID)),
    2,
  );
  const line = (id: string, decision: string, kind: string, impactClass: string, text: string): string =>
    [id.padEnd(width), decision.padEnd(8), kind.padEnd(7), impactClass.padEnd(5), neutralise(text)].join(
      '  ',
    );
  const counts = Object.entries(DECISIONS).map(
    ([decision, word]) => `${results.filter((result) => result.decision === decision).length} ${word}`,
  );
  return [
    line('ID', 'DECISION', 'KIND', 'CLASS', 'ACTION'),
    ...results.flatMap((result) => [
      line(idOf(result), DECISIONS[result.decision], result.kind, result.impactClass, result.summary),
      ...reasonsOf(result).map((reason) => line('', '', '', '', `  ${reason}`)),
    ]),
    '',
    `${results.length} judged, none sent: ${counts.join(', ')}.`,
  ];
}
