import type { ImpactClass, Verb } from '@/lib/action/action';
import type { ChangeKind } from '@/lib/messages/envelopes';
import { capitalise, VERB_WORDS } from '@/lib/policy/describe';
import type { Decision } from '@/lib/policy/verdict';
import type { Tone } from '@/components/ui/tone';

export const verbLabel = (verb: Verb): string => capitalise(VERB_WORDS[verb]);

/** Short enough for a menu at 320 px. */
export const DECISIONS: Record<Decision, { label: string; tone: Tone }> = {
  allow: { label: 'Runs unasked', tone: 'good' },
  approval_required: { label: 'Asks', tone: 'accent' },
  step_up_required: { label: 'Needs step-up', tone: 'grave' },
  deny: { label: 'Is refused', tone: 'danger' },
};
export const decisionLabel = (decision: Decision): string => DECISIONS[decision].label;

const CLASSES: Record<ImpactClass, string> = {
  'IC-0': 'Reading',
  'IC-1': 'Sensitive reads',
  'IC-2': 'Can be undone',
  'IC-3': 'Reaches others',
  'IC-4': 'Grave actions',
  'IC-5': 'Critical actions',
};
export const classLabel = (impactClass: ImpactClass): string => `${impactClass} ${CLASSES[impactClass]}`;

export const CHANGES: Record<ChangeKind, { label: string; tone: Tone; meaning: string }> = {
  compatible: { label: 'Compatible', tone: 'plain', meaning: 'Agents can do the same as before.' },
  narrowing: { label: 'Narrows', tone: 'good', meaning: 'Agents can do less than before.' },
  widening: { label: 'Widens', tone: 'warn', meaning: 'Agents can do more than before.' },
  breaking: {
    label: 'Widens and narrows',
    tone: 'warn',
    meaning: 'Agents can do more in some ways, and less in others.',
  },
};
