import type { Action } from '@/lib/action/action';
import { SHIPPED_PACKS } from '@/lib/action/packs/shipped';
import { patternsOf } from './catalogues';
import { Grammar, type Translation } from './grammar';
import type { Language } from './languages';
import { currentLanguage } from './messages';

/** The kinds of pattern that stand alone. `text` is any summary, or any number of sentences. */
export type Kind =
  | 'text'
  | 'target'
  | 'doubt'
  | 'standIn'
  | 'term'
  | 'label'
  | 'secret'
  | 'verbs'
  | 'step'
  | 'sites'
  | 'domain'
  | 'audience'
  | 'quantity'
  | 'amounts';

/** Countdowns draw the same text again every second. */
const MAX_REMEMBERED = 2000;
const remembered = new Map<string, Translation | null>();
const grammars = new Map<Language, Grammar>();

export function translationOf(text: string, kind: Kind = 'text'): Translation | null {
  const language = currentLanguage();
  if (language === 'en') return null;
  const key = `${language} ${kind} ${text}`;
  if (!remembered.has(key)) {
    if (remembered.size >= MAX_REMEMBERED) remembered.clear();
    if (!grammars.has(language)) grammars.set(language, new Grammar(patternsOf(language)));
    remembered.set(key, grammars.get(language)!.translate(text, kind));
  }
  return remembered.get(key) ?? null;
}

/** English that Ambit's pure layers or its worker wrote, in the person's language. In doubt it stays English. */
export function worded(text: string, kind?: Kind): string {
  return translationOf(text, kind)?.text ?? text;
}

/** An imported pack's summaries are its author's words, however much they resemble Ambit's. */
function isFromImportedPack({ evidence }: Action): boolean {
  const [, pack] = /^The (.+) site pack/s.exec(evidence[0]?.because ?? '') ?? [];
  return pack !== undefined && !SHIPPED_PACKS.some(({ name }) => name === pack);
}

/** An action says which words are the request's, so its summary is translated only if they all stay as they are. */
export function summaryOf(action: Action): string {
  const { summary, facts } = action;
  const translation = isFromImportedPack(action) ? null : translationOf(summary);
  const theirs = [
    facts.payee,
    facts.role,
    /“.*”/s.exec(facts.target ?? '')?.[0] ?? null,
    ...(facts.recipients ?? []),
    ...(facts.files ?? []).map(({ name }) => name),
  ];
  const isKept = (name: string | null): boolean =>
    !name || !summary.includes(name) || !!translation?.kept.some((kept) => kept.includes(name));
  return translation && theirs.every(isKept) ? translation.text : summary;
}
