import type { Finding } from '@/lib/action/finding';
import { EFFECTS } from '@/lib/action/finding';
import type { Operation } from '@/lib/action/operation';
import { singular } from '@/lib/action/parse/words';
import { isAlarming } from './grave-words';
import { isDescriptive } from './keys';
import { headOf, namesOne, stepsOf, type Step } from './path';
import { nounOf } from './phrase';
import { PERSON } from './stakes';

const GUARDED =
  /^(access|credential|control|hook|forwarding|recurring|subscription|delegate|invitation|session)$/;
/** "Update" may mean "install the latest" for these, or "answer" for those. */
const NOT_EDITED =
  /^(plugin|extension|addon|firmware|system|package|app|backup|snapshot|request|approval|verification|action|env|envvar|script|scripttag)$/;

/**
 * An edit of one existing thing that sets only its name, description or look is a write, even if the thing is
 * unknown, a machine or a payment. Such an edit with no fields does nothing, so adding a field can only raise it.
 */
export function asDescriptiveEdit(found: Finding, operation: Operation): Finding | null {
  const isMild = found.kind === 'unknown' || found.doubt !== undefined;
  const isUpkeep =
    found.kind === 'high' && found.says.startsWith(EFFECTS.bill.says) && found.verbs.length === 1;
  if (!(isMild || isUpkeep) || operation.standing === 'hint' || operation.context || operation.isBinary)
    return null;
  const steps = stepsOf(operation.segments);
  const phrases = steps.flatMap((step) => step.phrases);
  const isGuarded = phrases.some(
    (phrase) =>
      isAlarming(phrase) ||
      phrase.allNouns.some((noun) => GUARDED.test(noun.class)) ||
      found.verbs.includes('change_privilege'),
  );
  const thing = editedThing(steps, operation, isMild);
  const words = thing?.phrases.flatMap((phrase) => phrase.words.map(singular)) ?? [];
  const edited = headOf(thing)?.word ?? '';
  const isRenamedApp = edited === 'app' && operation.method === 'PATCH';
  if (isGuarded || !thing || (NOT_EDITED.test(edited) && !isRenamedApp)) return null;
  const ownWords = new Set(words);
  return operation.fields.every((field) => isDescriptive(field, ownWords))
    ? {
        ...EFFECTS.update,
        noun: found.noun,
        because: 'It edits one thing, and sets only how that is described',
      }
    : null;
}

/** The step that names what is edited, if the request has the form of an edit. */
function editedThing(steps: Step[], { method, standing }: Operation, isMild: boolean): Step | undefined {
  const [last, previous] = steps.toReversed();
  const verb = last?.phrases.length === 1 ? last.phrases[0]?.verb : null;
  if (last && verb && /^(update|edit|modify|rename)$/.test(verb.word)) {
    if (last.phrases[0]?.words.length !== 1)
      return standing === 'changes' || (isMild && method === 'CALL') ? last : undefined;
    return previous?.isId ? steps.at(-3) : previous?.text.endsWith('s') && isMild ? previous : undefined;
  }
  if (method === 'PATCH' && steps.length === 1 && /^(account|user|org|organization)$/.test(last?.text ?? ''))
    return last;
  if (!last || !namesOne(last)) return undefined;
  const thing = previous ?? last;
  if (thing.isId || thing.phrases.some((phrase) => phrase.verb?.alsoNoun === false)) return undefined;
  // `PUT /block_logs/7` gives an order.
  if (thing.phrases.some(({ verb, words }) => words.length > 1 && verb?.sense === 'access')) return undefined;
  // `PUT /teams/7/frobs/9` may add 9 to the team.
  const mayAdd =
    steps.at(-3)?.isId === true && !/^(org|workspace|project|account|site)/i.test(steps.at(-4)?.text ?? '');
  const joinsPeople =
    thing.phrases.some(({ words }) => /^(user|group|team)s?$/.test(words.at(-1) ?? '')) && steps.length > 2;
  const isPerson = PERSON.has(headOf(thing)?.word ?? '');
  // `PUT /purchase/7` may be an order to buy.
  if (!isMild && !thing.text.endsWith('s')) return undefined;
  if (method === 'PATCH') return mayAdd && isPerson ? undefined : thing;
  // Even with no fields, other methods may act on a thing that Ambit does not know.
  const isKnown = !previous || nounOf(thing.phrases[0]?.words.at(-1) ?? '') !== null;
  return method === 'PUT' && isKnown && !mayAdd && !joinsPeople ? thing : undefined;
}
