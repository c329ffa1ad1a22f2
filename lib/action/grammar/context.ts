import { finding, type Finding } from '@/lib/action/finding';
import type { Operation } from '@/lib/action/operation';
import { judgeName } from './judge';
import { phrasesOf } from './phrase';

/** A name in a field takes its object from the path, and never its verb. */
export function judgeInContext(operation: Operation): Finding {
  const { context, segments, isVerbOnly, standing } = operation;
  if (context === undefined) return judgeName(operation);
  const phrases = segments.flatMap((segment) => segment.split('.', 8)).flatMap(phrasesOf);
  const hasVerb = phrases.some(({ verb }) => verb !== null && !(verb.alsoNoun && isVerbOnly));
  if (hasVerb) return judgeName({ ...operation, segments: [...context, ...segments] });
  return standing === 'hint' && (isVerbOnly || !operation.source.endsWith(' action'))
    ? finding('unknown', '')
    : judgeName(operation);
}
