import { create } from 'zustand';

/** One clock for every countdown. Select the text to show, and only a changed text renders again. */
export const useClock = create<{ now: number }>((set) => {
  setInterval(() => set({ now: Date.now() }), 1000);
  return { now: Date.now() };
});
