import { create } from 'zustand';
import { openScreen } from '@/components/state/screen';
import type { EnvelopeEdit, StoredEnvelope } from '@/lib/messages/envelopes';
import type { Envelope } from '@/lib/policy/envelope';
import { toAmbitYaml } from '@/lib/policy/formats/export';
import type { VerbMap } from '@/lib/policy/read-envelope';
import type { RuleRef } from '@/lib/policy/verdict';
import { type Draft, draftOf, fitsForm } from './form/draft';

export interface EditView {
  type: 'edit';
  id: string;
  /** The revision that the draft started from, 0 for a new envelope. */
  base: number;
  draft: Draft;
  /** While the person edits the text, it stands in for the draft. */
  yaml: string | null;
  /** Whether the person has changed anything. */
  touched: boolean;
  notice?: string;
}

export interface ImportView {
  type: 'import';
  text: string;
  /** The file that the text came from. */
  file: string | null;
  /** The origin that it was fetched from, if it is a site's own manifest. */
  manifestOf: string | null;
  /** What the person has mapped: a verb for an action's key, and a site for an envelope's place in the file. */
  verbs: VerbMap;
  sites: Record<number, string>;
}

export interface ReviewView {
  type: 'review';
  title: string;
  /** What the choice means, where the title does not say. */
  about?: string;
  edits: EnvelopeEdit[];
}

export type View =
  EditView | ImportView | ReviewView | { type: 'built-in' } | { type: 'elsewhere'; rule: RuleRef };

/** The views over the list, the top one last. Kept here, so that a draft outlives a visit to the Inbox. */
export const useViews = create<View[]>(() => []);

export function push(view: View): void {
  useViews.setState((views) => [...views, view], true);
}

/** The button that was pressed goes with its view, so the focus is left on the screen as a whole. */
export function back(steps = 1): void {
  useViews.setState((views) => views.slice(0, -steps), true);
  const screen = document.querySelector<HTMLElement>('[role=tabpanel]:not([hidden])');
  screen?.focus();
  screen?.scrollTo(0, 0);
}

/** Closes a review, and the form that it came from. */
export function closeAfterSave(): void {
  const from = useViews.getState().at(-2)?.type;
  back(from === 'edit' || from === 'import' ? 2 : 1);
}

export function update<V extends View>(change: Partial<V>): void {
  useViews.setState(
    (views) => views.map((view) => (view === views.at(-1) ? { ...view, ...change } : view)),
    true,
  );
}

export function edit({ id, revision, envelope }: Omit<StoredEnvelope, 'version'>, notice?: string): void {
  const yaml = fitsForm(envelope) ? null : toAmbitYaml([envelope]);
  push({ type: 'edit', id, base: revision, draft: draftOf(envelope), yaml, touched: false, notice });
}

export function editNew(envelope: Envelope): void {
  edit({ id: crypto.randomUUID(), revision: 0, envelope });
}

export function review(title: string, edits: EnvelopeEdit[], about?: string): void {
  push({ type: 'review', title, edits, about });
}

export function startImport(text = '', manifestOf: string | null = null): void {
  push({ type: 'import', text, file: null, manifestOf, verbs: new Map(), sites: {} });
}

/** The rule that a link asked for, until the Sites screen has shown it. */
export const useWantedRule = create<RuleRef | null>(() => null);

export function openRule(rule: RuleRef): void {
  useWantedRule.setState(rule, true);
  openScreen('Sites');
}
