import { useEffect } from 'react';
import { t } from '@/lib/language/messages';
import { worded } from '@/lib/language/worded';
import type { StoredEnvelope } from '@/lib/messages/envelopes';
import { describeBudget, describeComposition, describeRule } from '@/lib/policy/describe';
import type { Envelope } from '@/lib/policy/envelope';
import type { RuleRef } from '@/lib/policy/verdict';
import { edit, push, useViews, useWantedRule } from './view';

/** How long a link waits for its rule to be drawn. */
const DRAW_MS = 3000;

/** Where the rule is now. Its number may have changed since the verdict, so it is found by its words. */
function placeOf({ path, text }: RuleRef, envelope: Envelope): string | null {
  const [, list, number] = /^(\w+)\[(\d+)\]$/.exec(path) ?? [];
  const texts = {
    rules: envelope.rules.map(describeRule),
    budgets: envelope.budgets.map(describeBudget),
    composition: envelope.composition.map(describeComposition),
  }[list as 'rules' | 'budgets' | 'composition'] as string[] | undefined;
  if (!texts) return path;
  const index = texts[Number(number)] === text ? Number(number) : texts.indexOf(text);
  return index < 0 ? null : `${list}[${index}]`;
}

/** Opens the view that holds the rule, over whatever the person was doing, and returns its place there. */
function open(rule: RuleRef, stored: StoredEnvelope[]): string | null {
  const isGrant = rule.envelope === null && rule.path.startsWith('grants/');
  const owner = stored.find(({ envelope }) => envelope.name === rule.envelope);
  const place = owner ? placeOf(rule, owner.envelope) : rule.path;
  const top = useViews.getState().at(-1);
  if (owner)
    edit(
      owner,
      place === null
        ? t('This rule has since been changed or removed: {text}.', { text: worded(rule.text) })
        : undefined,
    );
  else if (rule.envelope !== null || isGrant) push({ type: 'elsewhere', rule });
  else if (top?.type !== 'built-in') push({ type: 'built-in' });
  return owner || rule.envelope === null ? place : null;
}

function focusWhenDrawn(place: string, until: number): void {
  const element = document.querySelector<HTMLElement>(`[data-rule="${CSS.escape(place)}"]`);
  element?.focus();
  element?.scrollIntoView({ block: 'center' });
  if (!element && Date.now() < until) setTimeout(() => focusWhenDrawn(place, until), 50);
}

/** Follows a link to a rule. */
export function useRuleLinks(stored: StoredEnvelope[] | undefined): void {
  const wanted = useWantedRule();
  useEffect(() => {
    if (!wanted || !stored) return;
    useWantedRule.setState(null, true);
    const place = open(wanted, stored);
    if (place !== null) setTimeout(() => focusWhenDrawn(place, Date.now() + DRAW_MS), 50);
  }, [wanted, stored]);
}
