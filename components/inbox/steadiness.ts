import { useEffect, type RefObject } from 'react';
import { create } from 'zustand';

/** Longer than a double click, and than it takes to stop a click that is under way. */
const SETTLE_MS = 600;

/** The tickets whose cards have stayed in one place long enough to be what the person aims at. */
const useSteadyCards = create<ReadonlySet<string>>(() => new Set());
const timers = new Map<string, ReturnType<typeof setTimeout>>();

function setSteady(id: string, steady: boolean): void {
  clearTimeout(timers.get(id));
  timers.delete(id);
  if (useSteadyCards.getState().has(id) === steady) return;
  const ids = new Set(useSteadyCards.getState());
  if (steady) ids.add(id);
  else ids.delete(id);
  useSteadyCards.setState(ids, true);
}

/** Makes a card ignore answers for a moment. */
export function unsettle(id: string): void {
  setSteady(id, false);
  timers.set(
    id,
    setTimeout(() => setSteady(id, true), SETTLE_MS),
  );
}

/** False while the card is new or has just moved, when a click on it was probably meant for something else. */
export function useSteady(id: string): boolean {
  useEffect(() => () => setSteady(id, false), [id]);
  return useSteadyCards((ids) => ids.has(id));
}

/** Unsettles each card of the list that appears, or moves on the screen other than by the person's scrolling. */
export function useShiftWatch(ref: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const list = ref.current!;
    const scroller = list.closest('[role=tabpanel]')!;
    const cards = list.getElementsByTagName('article');
    const places = new WeakMap<Element, { top: number; height: number }>();
    // The person's scrolling is reported before sizes are. Scrolling that a change of size forces comes after.
    let scrolled = scroller.scrollTop;
    const onScroll = (): void => void (scrolled = scroller.scrollTop);

    const sizes = new ResizeObserver(() => {
      for (const card of cards) {
        const { top, height } = card.getBoundingClientRect();
        const before = places.get(card);
        if (!before || Math.hypot(top + scrolled - before.top, height - before.height) > 1) unsettle(card.id);
        places.set(card, { top: top + scroller.scrollTop, height });
      }
      onScroll();
    });
    function observe(): void {
      sizes.disconnect();
      for (const element of [scroller, scroller.firstElementChild!, ...cards]) sizes.observe(element);
    }
    const arrivals = new MutationObserver(observe);
    arrivals.observe(list, { childList: true });
    observe();
    scroller.addEventListener('scroll', onScroll);
    return () => {
      sizes.disconnect();
      arrivals.disconnect();
      scroller.removeEventListener('scroll', onScroll);
    };
  }, [ref]);
}
