import { create } from 'zustand';

const RETURN_KEY = 'return-to';

/** The name of the screen that shows. */
export const useScreen = create<string>(() => {
  const name = sessionStorage.getItem(RETURN_KEY);
  sessionStorage.removeItem(RETURN_KEY);
  return name ?? 'Inbox';
});

export function openScreen(name: string): void {
  useScreen.setState(name, true);
}

export function returnAfterReload(): void {
  sessionStorage.setItem(RETURN_KEY, useScreen.getState());
}
