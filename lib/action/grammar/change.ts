import type { Place, Reading } from './judge';
import { headOf, type Step } from './path';
import type { Noun } from './phrase';

/** A change, with the words around it that could make it more than it looks. */
export interface Change extends Reading, Place {
  /** The nearest word of the path before it. */
  holder: Step | undefined;
  /** The last noun of its name, which `noun` may have passed over for saying little. */
  head: Noun | null;
  /** The nouns of its name, then the head of each step before it, nearest first. */
  around: Noun[];
  isNew: boolean;
}

export function changeOf(reading: Reading, place: Place): Change {
  const { phrase, before } = place;
  const holder = before.findLast(({ isId }) => !isId);
  // Its holder may have settled which thing a word means.
  const own = phrase.nouns.map((each, at) =>
    at === 0 && each.word === reading.noun?.word ? reading.noun : each,
  );
  return {
    ...reading,
    ...place,
    holder,
    head: phrase.nouns[0] ?? headOf(holder) ?? reading.noun,
    around: [...own, ...before.toReversed().flatMap((step) => headOf(step) ?? [])],
    isNew: /^(create|post|start)$/.test(reading.sense),
  };
}
