import { create } from 'zustand';
import { openScreen } from '@/components/state/screen';
import type { Hesitation } from '@/lib/messages/delegations';
import type { ChatChoice } from './chat/ChatPicker';
import type { Draft } from './compose/draft';

/** How a draft is to be handed over. */
export interface Way {
  grant: boolean;
  chat: ChatChoice | null;
}

type View =
  | { type: 'list' }
  | { type: 'templates' }
  | { type: 'import'; text: string }
  | { type: 'compose'; draft: Draft }
  | { type: 'follow'; id: string; hesitation?: Hesitation; way?: Way };

/** Kept here, so that a draft outlives a visit to the Inbox. */
export const useView = create<View>(() => ({ type: 'list' }));

export function show(view: View): void {
  useView.setState(view, true);
}

export function compose(draft: Draft): void {
  show({ type: 'compose', draft });
}

export function follow(id: string): void {
  show({ type: 'follow', id });
  openScreen('Delegate');
}

/** For when the button that was pressed has gone: the focus is left on the screen as a whole. */
export function focusScreen(toTop: boolean): void {
  const screen = document.querySelector<HTMLElement>('[role=tabpanel]:not([hidden])');
  screen?.focus();
  if (toTop) screen?.scrollTo(0, 0);
}

export function showList(): void {
  show({ type: 'list' });
  focusScreen(true);
}
