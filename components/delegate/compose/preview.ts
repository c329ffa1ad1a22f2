import { useEffect, useState } from 'react';
import type { Errors } from '@/components/sites/form/draft';
import { advance, openRecord } from '@/lib/delegation/advance';
import { excesses } from '@/lib/delegation/attenuation';
import type { Delegation } from '@/lib/delegation/delegation';
import type { Records } from '@/lib/delegation/record';
import type { Outcome } from '@/lib/delegation/step';
import type { Target } from '@/lib/delegation/target';
import { availableBudget } from '@/lib/delegation/tree';
import { t } from '@/lib/language/messages';
import { worded } from '@/lib/language/worded';

/** What the worker would make of the envelope. Nothing is stored. `target` must keep its identity. */
export function usePreview(
  records: Records,
  envelope: Delegation | null,
  target: Target,
  revises: boolean,
): Outcome | null {
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  useEffect(() => {
    if (!envelope) return;
    let wanted = true;
    const coming = revises
      ? advance(records, envelope.id, { type: 'revise', envelope }, Date.now())
      : openRecord(records, envelope, target, Date.now());
    void Promise.resolve(coming).then((made) => wanted && setOutcome(made));
    return () => {
      wanted = false;
    };
  }, [records, envelope, target, revises]);
  return envelope && outcome;
}

/** Each term in which a new child goes beyond its parent. */
export function excessErrors(records: Records, envelope: Delegation): Errors {
  const parent = records.find(({ id }) => id === envelope.parent_id);
  const found = parent ? excesses(parent.envelope, envelope, availableBudget(records, parent)) : [];
  return Object.fromEntries(
    found.map(({ field, problem }) => [
      field,
      t('Wider than its parent: {problem}.', { problem: worded(problem) }),
    ]),
  );
}
