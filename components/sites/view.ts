import { create } from 'zustand';
import { openScreen } from '@/components/state/screen';
import type { RuleRef } from '@/lib/policy/verdict';

/** The rule that a link asked for, until the Sites screen has shown it. */
export const useWantedRule = create<RuleRef | null>(() => null);

export function openRule(rule: RuleRef): void {
  useWantedRule.setState(rule, true);
  openScreen('Sites');
}
