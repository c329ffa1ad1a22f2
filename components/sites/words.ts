import type { ImpactClass, Verb } from '@/lib/action/action';
import { t } from '@/lib/language/messages';
import { worded } from '@/lib/language/worded';
import type { ChangeKind } from '@/lib/messages/envelopes';
import { capitalise, VERB_WORDS } from '@/lib/policy/describe';
import type { Decision } from '@/lib/policy/verdict';
import type { Tone } from '@/components/ui/tone';

export const verbLabel = (verb: Verb): string => capitalise(worded(VERB_WORDS[verb], 'verbs'));

/** Short enough for a menu at 320 px. */
export const DECISIONS: Record<Decision, { label: string; tone: Tone }> = {
  allow: { label: t('Runs unasked'), tone: 'good' },
  approval_required: { label: t('Asks'), tone: 'accent' },
  step_up_required: { label: t('Needs step-up'), tone: 'grave' },
  deny: { label: t('Is refused'), tone: 'danger' },
};
export const decisionLabel = (decision: Decision): string => DECISIONS[decision].label;

const CLASSES: Record<ImpactClass, string> = {
  'IC-0': t('Reading'),
  'IC-1': t('Sensitive reads'),
  'IC-2': t('Can be undone'),
  'IC-3': t('Reaches others'),
  'IC-4': t('Grave actions'),
  'IC-5': t('Critical actions'),
};
export const classLabel = (impactClass: ImpactClass): string => `${impactClass} ${CLASSES[impactClass]}`;

export const CHANGES: Record<ChangeKind, { label: string; tone: Tone; meaning: string }> = {
  compatible: { label: t('Compatible'), tone: 'plain', meaning: t('Agents can do the same as before.') },
  narrowing: { label: t('Narrows'), tone: 'good', meaning: t('Agents can do less than before.') },
  widening: { label: t('Widens'), tone: 'warn', meaning: t('Agents can do more than before.') },
  breaking: {
    label: t('Widens and narrows'),
    tone: 'warn',
    meaning: t('Agents can do more in some ways, and less in others.'),
  },
};
