import { headOf, type Step } from './path';
import { nounOf, UNDOING, type Phrase } from './phrase';
import { SENSE_OF } from './senses';

/** The last noun is the object: `project_frobs` are no projects. */
export function endsInUnknown({ main, verb, container }: Phrase): boolean {
  // In `acme_add_to_cart`, the unknown word only names the tool's maker.
  if (container?.class === 'light' && main.length === 2 && main[1] === verb?.word && verb?.word === 'add')
    return false;
  const last = main.findLast((word) => word !== verb?.word);
  return (
    last !== undefined &&
    !(UNDOING.test(verb?.word ?? '') && SENSE_OF.has(last)) &&
    nounOf(last) === null &&
    !/^(ids?|new|read|unread|default|up|multiple|many|one|set|sets|multipart|viewed|seen|done|complete)$/.test(
      last,
    )
  );
}

/** In `/projects/7/frobs/add` the verb acts on frobs, whatever holds them. */
export function isUnknownThing(step: Step | undefined, path: Step[]): boolean {
  if (step === undefined || step.phrases.some(({ allNouns }) => allNouns.length > 0)) return false;
  const previous = path[path.indexOf(step) - 1];
  return step.text.endsWith('s') && headOf(previous)?.plural !== true;
}

/** `/frobs/7`, as against the name that somebody gave a project. */
export function isUnknownCollection(step: Step | undefined, path: Step[]): boolean {
  if (step === undefined) return false;
  const isUnknown = step.phrases.every((phrase) => phrase.allNouns.length === 0 || endsInUnknown(phrase));
  const at = path.indexOf(step);
  const isName = headOf(path[at - 1])?.plural === true || /^(me|my|self|[a-z])$/.test(step.text);
  return isUnknown && !isName && path[at + 1]?.isId === true;
}
