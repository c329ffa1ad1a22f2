import { useEffect, type RefObject } from 'react';
import { create } from 'zustand';

/** Longer than a double click, and than it takes to stop a click that is under way. */
const SETTLE_MS = 600;

/** By ticket id: whether its card has stayed in one place long enough to be what the person aims at. */
const useSteadyCards = create<Record<string, boolean>>(() => ({}));
const timers = new Map<string, ReturnType<typeof setTimeout>>();
const places = new Map<HTMLElement, string>();

/** Makes a card ignore answers for a moment. */
export function unsettle(id: string): void {
  clearTimeout(timers.get(id));
  timers.set(
    id,
    setTimeout(() => useSteadyCards.setState({ [id]: true }), SETTLE_MS),
  );
  if (useSteadyCards.getState()[id]) useSteadyCards.setState({ [id]: false });
}

// A card moves only when it, another card or the scrolling area changes size. Scrolling is the person's own doing.
const observer = new ResizeObserver(() => {
  for (const [card, before] of places) {
    const { top, height } = card.getBoundingClientRect();
    const place = `${Math.round(top + scrollerOf(card).scrollTop)} ${Math.round(height)}`;
    if (place === before) continue;
    places.set(card, place);
    unsettle(card.id);
  }
});

function scrollerOf(card: HTMLElement): Element {
  return card.closest('[role=tabpanel]')!;
}

/** False while the card is new or has just moved, when a click on it was probably meant for something else. */
export function useSteady(id: string, ref: RefObject<HTMLElement | null>): boolean {
  useEffect(() => {
    const card = ref.current!;
    const scroller = scrollerOf(card);
    places.set(card, '');
    for (const element of [card, scroller, scroller.firstElementChild!]) observer.observe(element);
    return () => {
      observer.unobserve(card);
      places.delete(card);
      if (!places.size) observer.disconnect();
      clearTimeout(timers.get(id));
      timers.delete(id);
      useSteadyCards.setState(
        (cards) => Object.fromEntries(Object.entries(cards).filter(([key]) => key !== id)),
        true,
      );
    };
  }, [id, ref]);
  return useSteadyCards((cards) => cards[id] ?? false);
}
