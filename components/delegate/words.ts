import type { Tone } from '@/components/ui/tone';
import { term } from '@/components/ui/format';
import { t } from '@/lib/language/messages';
import { worded } from '@/lib/language/worded';
import { capitalise } from '@/lib/policy/describe';
import type { Field } from '@/lib/delegation/delegation';
import type { State } from '@/lib/delegation/lifecycle';
import type { Target } from '@/lib/delegation/target';

export function sentenceCase(name: string): string {
  return capitalise(term(name));
}

export function fieldName(field: Field): string {
  return field === 'id' ? 'ID' : field === 'root_id' ? t('Root ID') : sentenceCase(field);
}

export const formatLoss = (loss: number): string => loss.toFixed(3);

export const STATE_TONES: Record<State, Tone> = {
  draft: 'plain',
  offered: 'accent',
  inspected: 'accent',
  accepted: 'accent',
  executing: 'accent',
  countered: 'warn',
  suspended: 'warn',
  escalated: 'warn',
  delivered: 'warn',
  verified: 'good',
  committed: 'good',
  rejected: 'danger',
  revoked: 'danger',
  closed: 'plain',
};

/** The states in which the next step is the person's. */
export const WAITING: readonly State[] = ['countered', 'escalated', 'delivered', 'verified'];

/** Whether Ambit can count this part of a budget: a chat's turns, or what an agent sends through the gate. */
export function isCounted(key: string, kind: Target['kind']): boolean {
  if (key === 'time' || key === 'agent_slots') return true;
  return (key === 'turns' || key === 'tokens') === (kind === 'chat');
}

/** Only what Ambit itself fills in, such as "Any unnamed agent", is translated. */
export const valueName = (value: string): string => worded(value, 'standIn');
