import { create } from 'zustand';

/** The name of the screen that shows. */
export const useScreen = create<string>(() => 'Inbox');

export function openScreen(name: string): void {
  useScreen.setState(name, true);
}
