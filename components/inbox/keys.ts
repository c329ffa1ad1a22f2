import type { KeyboardEvent } from 'react';

const STEPS: Record<string, number> = { j: 1, ArrowDown: 1, k: -1, ArrowUp: -1 };

/** The open card that is `step` places from this one. */
export function neighbour(card: HTMLElement, step: number): HTMLElement | undefined {
  const cards = [...document.querySelectorAll<HTMLElement>('article:not([inert])')];
  return cards[cards.indexOf(card) + step];
}

/** A letter presses the card's button that names it in `aria-keyshortcuts`, so both obey the same guards. */
export function onCardKey(event: KeyboardEvent<HTMLElement>): void {
  const { currentTarget: card, target, key, repeat } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || event.nativeEvent.isComposing) return;
  if (key === 'Escape') return card.focus();
  if (!(target instanceof HTMLElement) || target.matches('textarea, input, select')) return;
  // A held Enter would press "Approve" and then "Confirm".
  if (key === 'Enter' && repeat) return event.preventDefault();
  // Inside a card, the arrows scroll its text.
  if (key.startsWith('Arrow') && target.matches('[role=group]')) return;

  const step = STEPS[key];
  const button = card.querySelector<HTMLElement>(`[aria-keyshortcuts="${CSS.escape(key)}"]`);
  if (step || button) event.preventDefault();
  if (step) neighbour(card, step)?.focus();
  else if (!repeat) button?.click();
}
