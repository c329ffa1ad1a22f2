import { finding, type Finding } from '@/lib/action/finding';
import type { Operation } from '@/lib/action/operation';
import { judgeName } from './judge';
import { CLASS_OF } from './nouns';
import { phrasesOf } from './phrase';
import { HANDED_IN } from './stakes';

/** A name in a field takes its object from the path, and never its verb. */
export function judgeInContext(operation: Operation): Finding {
  const { context, segments, isVerbOnly, standing } = operation;
  if (context === undefined) return judgeName(operation);
  if (standing === 'hint' && onlySubmits(operation)) return finding('unknown', '');
  const phrases = segments.flatMap((segment) => segment.split('.', 8)).flatMap(phrasesOf);
  const hasVerb = phrases.some(({ verb }) => verb !== null && !(verb.alsoNoun && isVerbOnly));
  if (hasVerb) return judgeName({ ...operation, segments: [...context, ...segments] });
  return standing === 'hint' && (isVerbOnly || !operation.source.endsWith(' action'))
    ? finding('unknown', '')
    : judgeName(operation);
}

/** Any form's button may say "Submit". That adds nothing where the path says what the form is for. */
function onlySubmits(operation: Operation): boolean {
  const { context = [], segments, source } = operation;
  if (!/^submit$/i.test(segments.join('/')) || !/^the field (submit|commit|button)$/.test(source))
    return false;
  const {
    kind,
    word,
    noun = '',
    signIn,
    isTentative,
  } = judgeName({ ...operation, method: 'POST', segments: context });
  if (signIn || (kind === 'read' && !isTentative)) return true;
  if (kind !== 'write') return false;
  if (/^(setting|preference|pref|profile)$/.test(noun)) return true;
  return word !== undefined && CLASS_OF.get(noun) === 'ordinary' && !HANDED_IN.has(noun);
}
